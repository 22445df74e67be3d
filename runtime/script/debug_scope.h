#pragma once

#include "runtime/script/debug_parts.h"
#include "runtime/script/debug_stack.h"

namespace retake::script {

/// The names that an expression of the debugger sees. It keeps its tables on the stack, so it lives inside
/// one `Sandbox::runAside`.
class NameScope {
public:
    /// Of a running function if there is one, else of the entity and its script.
    NameScope(lua_State* lua, const HostParts& host, const Activation* activation, Handle self);

    /// Leaves what the code returns on top of the stack, and says how many values that is.
    int run(const std::string& source, bool allowsStatements);
    /// The stack index of the script's own globals.
    int globals() const { return globals_; }
    /// The name of a global that holds the function at that index; else empty.
    std::string nameOfFunction(int function) const;

    /// Drops the variables that only the debugger sees.
    static void forgetOwnVariables(lua_State* lua);

private:
    void pushGlobals(const HostParts& host, Handle self);
    void addUpvalues(int function);
    void add(const char* name, int number, int function);
    void pushEnvironment();
    void writeBack();

    lua_State* lua_;
    const Activation* activation_;
    int globals_ = 0;
    int values_ = 0;   ///< Copies of locals and upvalues, by name.
    int numbers_ = 0;  ///< The number of each, as Lua counts them.
    int owners_ = 0;   ///< The function of each upvalue.
    int assigned_ = 0; ///< The names that the code has assigned to.
};

} // namespace retake::script
