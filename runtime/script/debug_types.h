#pragma once

#include "runtime/content/project.h"
#include "runtime/world/handle.h"

#include <set>
#include <string>
#include <vector>

// What a script debugger is told, and what it tells.
namespace retake {

struct Breakpoint {
    std::string file; ///< Its path in the project.
    int line = 0;
    std::string condition; ///< A Lua expression. Empty stops every time.
    bool enabled = true;

    friend bool operator==(const Breakpoint&, const Breakpoint&) = default;
};

enum class Resume { Continue, StepIn, StepOver, StepOut };

struct StackFrame {
    std::string function;
    std::string file;
    int line = 0;
    bool beginsCoroutine = false;
};

/// Where scripts are held up, and why.
struct ScriptStop {
    enum class Cause { Breakpoint, Step, Error };

    Cause cause = Cause::Breakpoint;
    std::string message;           ///< Of the error.
    std::vector<StackFrame> stack; ///< Innermost first, never empty.
    Project project;               ///< As the game has it, for the text that the lines are of.
};

/// Where names are looked up: in a frame of the stack while scripts are stopped, else in an entity's script.
struct DebugScope {
    int frame = -1; ///< Counts from the innermost; -1 for none.
    Handle self;    ///< May be none.
};

/// A Lua value as text, with the parts that were asked for.
struct DebugValue {
    enum class Kind { Nil, Boolean, Number, Text, Table, Entity, Other, Group, Error };

    std::string name;
    std::string text;
    Kind kind = Kind::Nil;
    std::string path;   ///< Names its row from one look to the next.
    std::string target; ///< The Lua expression to assign to in order to change it; may be empty.
    bool hasParts = false;
    std::vector<DebugValue> parts;
};

/// The paths of the values whose parts are wanted.
using OpenedValues = std::set<std::string>;

} // namespace retake
