#pragma once

#include "runtime/script/debug_types.h"

#include <functional>
#include <memory>

namespace retake {

class TickObserver;
class World;

/// Stops and inspects the scripts of one world, on that world's thread. It changes the game only through
/// `execute`, or by a function that an expression calls. With no breakpoint and no step, scripts run at full
/// speed.
class ScriptDebugger {
public:
    /// The game waits inside this call, which may use the debugger and do what a script may. It must not
    /// throw.
    using StopHandler = std::function<Resume(const ScriptStop&)>;

    /// `world` runs Lua scripts, and outlives the debugger.
    ScriptDebugger(World& world, StopHandler onStop);
    ScriptDebugger(const ScriptDebugger&) = delete;
    ScriptDebugger& operator=(const ScriptDebugger&) = delete;
    ~ScriptDebugger();

    /// Their lines are those of the scripts in `written`, which the game may not have yet.
    void setBreakpoints(std::vector<Breakpoint> breakpoints, const Project& written);
    /// Call it after the world has taken up an edit.
    void followProject();
    /// The same error stops the game once, until the next edit.
    void setStopsOnErrors(bool stops);
    void stopAtNextLine();
    /// Never stops again.
    void letGo();
    /// Tells it of the world's physics and scripts. May be null.
    void setObserver(TickObserver* observer);

    // Each of these has a budget of its own, and gives a fault as a value of the kind Error.

    /// The frame's locals, then a group each for its upvalues and its script's globals.
    std::vector<DebugValue> variables(int frame, const OpenedValues& opened);
    /// What scripts have stored on the entity, with targets that begin with `self`.
    std::vector<DebugValue> storedOn(Handle entity, const OpenedValues& opened);
    /// The value of an expression. It draws no number from the game's random generator.
    DebugValue watch(DebugScope scope, const std::string& expression, const OpenedValues& opened = {});
    /// Runs an expression or statements, and gives what they return. Assigning to a name that the scope lacks
    /// makes a variable that only the debugger sees.
    std::vector<DebugValue> execute(DebugScope scope, const std::string& source);

private:
    class Session;
    std::unique_ptr<Session> session_;
};

} // namespace retake
