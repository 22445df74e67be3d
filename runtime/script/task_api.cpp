#include "runtime/base/phrase.h"
#include "runtime/script/tasks.h"

namespace retake::script {

namespace {

constexpr std::size_t longestSignal = 256;

std::string signalAt(Call& call, int index) {
    std::string name = call.text(index);
    if (name.empty() || name.size() > longestSignal) {
        raise(call.lua, phrase("a signal's name has 1 to %1 bytes", longestSignal));
    }
    return name;
}

TaskId taskAt(Call& call, int index) {
    return luaL_optinteger(call.lua, index, 0);
}

int waitUntil(Call& call) {
    luaL_checktype(call.lua, 1, LUA_TFUNCTION);
    const auto ticks = call.has(2) ? std::optional(ticksIn(call.number(2))) : std::nullopt;
    call.context.tasks.allowWait(call.lua);
    lua_pushvalue(call.lua, 1);
    lua_call(call.lua, 0, 1);
    if (call.flag(-1)) {
        return call.give(true);
    }
    lua_pushvalue(call.lua, 1);
    return call.context.tasks.wait(call.lua, {ticks, luaL_ref(call.lua, LUA_REGISTRYINDEX)});
}

int waitFor(Call& call) {
    Tasks& tasks = call.context.tasks;
    const TaskId id = taskAt(call, 1);
    tasks.allowWait(call.lua);
    return tasks.isRunning(id) ? tasks.wait(call.lua, {.task = id}) : 0;
}

constexpr Function waitFunctions[] = {
    {"wait(seconds: number)",
     "Pauses the callback, timer or task that calls it, for at least a tick. The game goes on.", 10,
     [](Call& call) { return call.context.tasks.wait(call.lua, {ticksIn(call.number(1))}); }},
    {"wait_ticks(ticks?: integer)", "Waits for that many ticks, or for one.", 10,
     [](Call& call) {
         return call.context.tasks.wait(call.lua, {call.has(1) ? std::max(1, call.whole(1)) : 1});
     }},
    {"wait_until(condition: function, timeout?: number): boolean",
     "Waits until the function gives true, asking it at once and then in every tick. Gives false if "
     "`timeout` seconds pass first.",
     10, waitUntil},
    {"wait_signal(name: SignalName): any, Entity?",
     "Waits for the signal, and gives its value and its sender.", 10,
     [](Call& call) { return call.context.tasks.wait(call.lua, {.signal = signalAt(call, 1)}); }},
    {"wait_for(task: Task)", "Waits until a task, timer or tween has ended or is cancelled.", 10, waitFor},
};

int cancel(Call& call) {
    call.context.tasks.cancel(call.lua, taskAt(call, 1));
    return 0;
}

int startTask(Call& call) {
    luaL_checktype(call.lua, 1, LUA_TFUNCTION);
    return call.give(call.context.tasks.start(call.lua, lua_gettop(call.lua) - 1));
}

constexpr Function taskFunctions[] = {
    {"start(action: function, ...: any): Task",
     "Calls the function with the other arguments. Once that waits the caller goes on, and the two run side "
     "by side.",
     50, startTask},
    {"cancel(task: Task?)",
     "Ends a task, timer, tween or listener. One that cancels itself stops where it next waits.", 20, cancel},
    {"running(task: Task?): boolean", "Whether it has yet to end.", 10,
     [](Call& call) { return call.give(call.context.tasks.isRunning(taskAt(call, 1))); }},
};

template <bool Repeats>
int addTimer(Call& call) {
    const double seconds = call.number(1);
    luaL_checktype(call.lua, 2, LUA_TFUNCTION);
    return call.give(call.context.tasks.addTimer(call.lua, 2, seconds, Repeats));
}

constexpr Function timerFunctions[] = {
    {"after(seconds: number, action: function, ...: any): Task",
     "Calls the function once, later, with the other arguments.", 100, addTimer<false>},
    {"every(seconds: number, action: function, ...: any): Task",
     "Calls it again and again, at most once a tick. The first call comes after one period.", 100,
     addTimer<true>},
    {"cancel(timer: Task?)", "The same as `task.cancel`.", 20, cancel},
};

int sendSignal(Call& call) {
    std::string name = signalAt(call, 1);
    call.world.signal(std::move(name), call.context.running, call.value(2));
    return 0;
}

int hearSignal(Call& call) {
    std::string name = signalAt(call, 1);
    luaL_checktype(call.lua, 2, LUA_TFUNCTION);
    return call.give(call.context.tasks.addListener(call.lua, 2, std::move(name)));
}

constexpr Function signalFunctions[] = {
    {"send(name: SignalName, value?: any)",
     "Scripts and triggers hear it later in this tick, or in the next. The value is anything that a variable "
     "can hold.",
     100, sendSignal},
    {"on(name: SignalName, action: function, ...: any): Task",
     "Calls the function each time, with the other arguments, then the signal's value, then the entity that "
     "sent it.",
     100, hearSignal},
};

constexpr Description types[] = {{"Task: integer", "Stands for a task, timer, tween or listener."}};

} // namespace

Api waitApi() {
    return {.functions = waitFunctions};
}

Api taskApi() {
    return {.module = "task",
            .help = "Tasks, timers, tweens and listeners end with the entity whose script began them.",
            .functions = taskFunctions,
            .types = types};
}

Api timerApi() {
    return {.module = "timer", .functions = timerFunctions};
}

Api signalApi() {
    return {.module = "signal", .functions = signalFunctions};
}

} // namespace retake::script
