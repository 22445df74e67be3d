#pragma once

#include "runtime/script/debug_types.h"
#include "runtime/script/sandbox.h"

// Reads the stacks of threads that are held up, from another thread of the same state.
namespace retake::script {

/// One running Lua function.
struct Activation {
    lua_State* thread = nullptr;
    int level = 0;
    StackFrame shown;
};

/// The functions of scripts, innermost first; at most `most`.
std::vector<Activation> activationsOf(const Sandbox& sandbox, std::size_t most);
/// Counts C functions too.
int depthOf(lua_State* thread);

/// Pushes nil if it no longer runs.
void pushFunctionOf(lua_State* lua, const Activation& activation);

/// Gets a variable's name and number, with its value on top of the stack.
using VariableVisitor = std::function<void(const char* name, int number)>;
/// In the order of their declaration, so one hides those of its name before it.
void forEachLocal(lua_State* lua, const Activation& activation, const VariableVisitor& visit);
/// Leaves out `_ENV`.
void forEachUpvalue(lua_State* lua, int function, const VariableVisitor& visit);
/// Pops the value.
void setLocal(lua_State* lua, const Activation& activation, int number);

} // namespace retake::script
