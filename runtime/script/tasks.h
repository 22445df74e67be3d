#pragma once

#include "runtime/script/call.h"

#include <map>

namespace retake::script {

/// Counts up from 1, and is never used again.
using TaskId = std::int64_t;

/// Whom a task ends with.
struct Owner {
    Handle entity;           ///< None when it is the script's own.
    std::string_view script; ///< Lasts as long as the host.
    bool fromTop = false;    ///< Begun as the file ran, and so begun again when it next does.
};

/// What a coroutine waits for: whichever comes first.
struct Wait {
    std::optional<std::int64_t> ticks;
    int condition = LUA_NOREF; ///< A function in the registry, which the task takes over.
    std::string signal;
    TaskId task = 0;
};

/// All that scripts have left to happen later: waiting coroutines, timers, listeners and tweens. Tasks that
/// are due together run in the order of their making. Calls that take a Lua state may raise errors.
class Tasks {
public:
    /// Does one tick's work, with the task's values on the stack. True when it has finished.
    using Stepper = std::function<bool(Call&)>;

    explicit Tasks(Context& context) : context_(context) {}

    /// Pops a function and its arguments, and runs it until it ends, which gives 0, or waits.
    TaskId start(lua_State* lua, int arguments);
    /// For a binding to return: suspends the task that called it.
    int wait(lua_State* lua, Wait wait);
    /// Raises an error unless the running code may wait.
    void allowWait(lua_State* lua) const;

    // Each of these takes the values on the stack from `first` on: a function and its arguments.
    TaskId addTimer(lua_State* lua, int first, double seconds, bool repeats);
    TaskId addListener(lua_State* lua, int first, std::string signal);
    /// Here the values are whatever `step` needs.
    TaskId addStepper(lua_State* lua, int first, Stepper step);

    bool isRunning(TaskId id) const { return tasks_.contains(id); }
    /// A task that is running goes on until it next waits.
    void cancel(lua_State* lua, TaskId id);
    void cancelAllOf(lua_State* lua, Handle entity);
    void cancelIf(lua_State* lua, const std::function<bool(const Owner&)>& matches);

    // For the host.

    struct Facts {
        Owner owner;
        Diagnostic origin; ///< Where it was made, for errors that have no line of their own.
        bool repeats = false;
    };

    /// Null once it has ended.
    const Facts* find(TaskId id) const;
    /// The next whose tick has come, or 0. It must be advanced, put off or cancelled.
    TaskId takeDue();
    void putOff(TaskId id) { schedule(id, context_.world.tick() + 1); }
    /// The globals of its script are on top.
    void advance(lua_State* lua, TaskId id);
    std::vector<TaskId> listenersOf(const std::string& signal) const;
    /// The globals of its script are on the stack, under the signal's value and source.
    void tell(lua_State* lua, TaskId id);
    /// Before `script`, whose globals are on top, runs again: those that were given one of its global
    /// functions will use the new one. Says whether any others keep the old code.
    bool followGlobals(lua_State* lua, std::string_view script);

    /// While this is set, starting to wait is an error, and it says why.
    const char* refusal = nullptr;

private:
    struct Thread {
        lua_State* state = nullptr;
        int reference = LUA_NOREF;
    };

    struct Task : Facts {
        std::optional<std::int64_t> due;
        std::string signal;
        std::vector<TaskId> waiters;

        Thread thread; ///< While it waits.
        int condition = LUA_NOREF;
        std::optional<std::int64_t> deadline;

        int values = LUA_NOREF; ///< A list.
        int valueCount = 0;
        std::string global; ///< Stands in for the first value.
        Stepper step;
        double nextTick = 0; ///< Not rounded, so that a timer does not drift.
        double period = 0;
    };

    Thread takeThread(lua_State* lua);
    std::optional<Wait> resume(lua_State* lua, Thread thread, int arguments);
    void proceed(lua_State* lua, TaskId id, int results);
    void suspend(TaskId id, Thread thread, Wait wait);
    void startFunctionOf(lua_State* lua, TaskId id, int extras);
    int pushValues(lua_State* lua, const Task& task) const;

    void allowAnother(lua_State* lua) const;
    TaskId add();
    TaskId addWithValues(lua_State* lua, int first);
    void schedule(TaskId id, std::optional<std::int64_t> tick);
    void listen(TaskId id, std::string signal);

    Context& context_;
    std::map<TaskId, Task> tasks_;
    std::set<std::pair<std::int64_t, TaskId>> due_;
    std::set<std::pair<std::string, TaskId>> listeners_;
    std::map<Handle, std::set<TaskId>> owned_;
    TaskId lastId_ = 0;

    std::vector<Thread> idle_; ///< Most callbacks never wait, and so share a few coroutines.
    lua_State* current_ = nullptr;
    std::optional<Wait> asked_; ///< By the coroutine that is yielding.
};

/// At least one.
std::int64_t ticksIn(double seconds);

} // namespace retake::script
