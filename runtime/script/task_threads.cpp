#include "runtime/base/phrase.h"
#include "runtime/script/tasks.h"

#include <utility>

// Running the coroutines of tasks.
namespace retake::script {

namespace {

constexpr std::size_t mostIdleThreads = 8;
/// Yielding from a binding takes as long as this many instructions.
constexpr int stepsPerWait = 200;

/// Gives an error the line that it came from, before the coroutine's stack is gone.
int placeError(lua_State* lua) {
    const std::string message = lua_isstring(lua, 1)
                                    ? std::string(checkText(lua, 1))
                                    : phrase("a %1 was raised as an error", luaL_typename(lua, 1));
    std::string place;
    lua_Debug frame;
    for (int level = 0; place.empty() && level < deepestLevel && lua_getstack(lua, level, &frame); ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.source[0] == '@') {
            place = std::string(frame.source + 1) + ':' + std::to_string(frame.currentline) + ": ";
        }
    }
    pushText(lua, message.find(".lua:") == std::string::npos ? place + message : message);
    Sandbox::of(lua).traceError(lua);
    return 1;
}

int finishBody(lua_State* lua, int status, lua_KContext) {
    return status == LUA_OK || status == LUA_YIELD ? 0 : lua_error(lua);
}

/// Its arguments are `placeError`, a function and that function's arguments.
int body(lua_State* lua) {
    return finishBody(lua, lua_pcallk(lua, lua_gettop(lua) - 2, 0, 1, 0, finishBody), 0);
}

struct Resumption {
    lua_State* thread;
    int arguments;
    int status = LUA_OK;
};

/// Pops a Resumption, and leaves the rest of the stack as it is.
int resumeThread(lua_State* lua) {
    auto& asked = *static_cast<Resumption*>(lua_touserdata(lua, -1));
    lua_pop(lua, 1);
    int results = 0;
    asked.status = lua_resume(asked.thread, lua, asked.arguments, &results);
    if (asked.status > LUA_YIELD) {
        lua_xmove(asked.thread, lua, 1);
        return lua_error(lua);
    }
    lua_pop(asked.thread, results);
    return lua_gettop(lua);
}

void moveTo(lua_State* lua, lua_State* thread, int count) {
    if (!lua_checkstack(thread, count)) {
        raise(lua, phrase("too many arguments"));
    }
    lua_xmove(lua, thread, count);
}

} // namespace

Tasks::Thread Tasks::takeThread(lua_State* lua) {
    if (idle_.empty()) {
        lua_State* made = lua_newthread(lua);
        return {made, luaL_ref(lua, LUA_REGISTRYINDEX)};
    }
    const Thread thread = idle_.back();
    idle_.pop_back();
    return thread;
}

/// Pops the arguments. Keeps the thread only if it gives what that waits for.
std::optional<Wait> Tasks::resume(lua_State* lua, Thread thread, int arguments) {
    // A new coroutine's function lies under its arguments.
    Resumption resumption{thread.state, arguments - int(lua_status(thread.state) == LUA_OK)};
    lua_State* const outer = std::exchange(current_, thread.state);
    try {
        moveTo(lua, thread.state, arguments);
        luaL_checkstack(lua, 4, nullptr);
        lua_pushlightuserdata(lua, &resumption);
        Sandbox::of(lua).enter(lua, thread.state, resumeThread);
    } catch (...) {
        current_ = outer;
        asked_.reset();
        luaL_unref(lua, LUA_REGISTRYINDEX, thread.reference);
        throw;
    }
    current_ = outer;
    if (resumption.status == LUA_YIELD) {
        // A bare coroutine.yield() waits for a tick.
        return std::exchange(asked_, std::nullopt).value_or(Wait{1});
    }
    if (idle_.size() < mostIdleThreads) {
        idle_.push_back(thread);
    } else {
        luaL_unref(lua, LUA_REGISTRYINDEX, thread.reference);
    }
    return std::nullopt;
}

TaskId Tasks::start(lua_State* lua, int arguments) {
    luaL_checkstack(lua, 4, nullptr);
    const Thread thread = takeThread(lua);
    lua_pushcfunction(lua, body);
    lua_pushcfunction(lua, placeError);
    lua_rotate(lua, -arguments - 3, 2);
    std::optional<Wait> wait = resume(lua, thread, arguments + 3);
    if (!wait) {
        return 0;
    }
    try {
        allowAnother(lua);
    } catch (...) {
        luaL_unref(lua, LUA_REGISTRYINDEX, thread.reference);
        luaL_unref(lua, LUA_REGISTRYINDEX, wait->condition);
        throw;
    }
    const TaskId id = add();
    suspend(id, thread, std::move(*wait));
    return id;
}

/// The results of its wait are on top.
void Tasks::proceed(lua_State* lua, TaskId id, int results) {
    Task& task = tasks_.at(id);
    // A script may have got hold of the coroutine, and finished or closed it.
    if (lua_status(task.thread.state) != LUA_YIELD) {
        cancel(lua, id);
        return;
    }
    schedule(id, std::nullopt);
    listen(id, "");
    luaL_unref(lua, LUA_REGISTRYINDEX, std::exchange(task.condition, LUA_NOREF));
    const Thread thread = std::exchange(task.thread, {});
    std::optional<Wait> wait = resume(lua, thread, results);
    if (!wait) {
        cancel(lua, id);
    } else if (isRunning(id)) {
        suspend(id, thread, std::move(*wait));
    } else {
        luaL_unref(lua, LUA_REGISTRYINDEX, thread.reference);
        luaL_unref(lua, LUA_REGISTRYINDEX, wait->condition);
    }
}

void Tasks::suspend(TaskId id, Thread thread, Wait wait) {
    Task& task = tasks_.at(id);
    task.thread = thread;
    task.condition = wait.condition;
    task.deadline = wait.ticks ? std::optional(context_.world.tick() + *wait.ticks) : std::nullopt;
    schedule(id, task.condition == LUA_NOREF ? task.deadline : context_.world.tick() + 1);
    listen(id, std::move(wait.signal));
    if (wait.task != 0) {
        tasks_.at(wait.task).waiters.push_back(id);
    }
}

void Tasks::allowWait(lua_State* lua) const {
    if (refusal) {
        raise(lua, refusal);
    }
    if (lua != current_ || !lua_isyieldable(lua)) {
        raise(lua,
              phrase("only a callback, a timer or a task can wait; use task.start(function() ... end) here"));
    }
}

int Tasks::wait(lua_State* lua, Wait wait) {
    allowWait(lua);
    spend(lua, stepsPerWait);
    asked_ = std::move(wait);
    return lua_yield(lua, 0);
}

} // namespace retake::script
