#include "runtime/script/tasks.h"

#include "runtime/base/phrase.h"
#include "runtime/script/modules.h"

#include <utility>

// Keeping and scheduling tasks. task_threads.cpp runs their coroutines.
namespace retake::script {

namespace {

constexpr std::size_t mostTasks = 200'000;
constexpr std::size_t mostTasksOfOne = 10'000;
constexpr double mostTicks = 1e15;

Diagnostic callingLine(lua_State* lua) {
    lua_Debug frame;
    const bool found = lua_getstack(lua, 1, &frame) && lua_getinfo(lua, "Sl", &frame);
    return found && frame.source[0] == '@' ? Diagnostic{frame.source + 1, frame.currentline} : Diagnostic{};
}

/// Of the function on top, in the table under it. Of two names the first in order counts.
std::string globalName(lua_State* lua) {
    std::string name;
    for (lua_pushnil(lua); lua_next(lua, -3); lua_pop(lua, 1)) {
        if (lua_rawequal(lua, -1, -3) && lua_type(lua, -2) == LUA_TSTRING &&
            (name.empty() || checkText(lua, -2) < name)) {
            name = checkText(lua, -2);
        }
    }
    return name;
}

} // namespace

std::int64_t ticksIn(double seconds) {
    return std::llround(std::clamp(seconds * ticksPerSecond, 1.0, mostTicks));
}

void Tasks::allowAnother(lua_State* lua) const {
    if (refusal) {
        raise(lua, refusal);
    }
    const auto own = owned_.find(context_.running);
    if (tasks_.size() >= mostTasks || (own != owned_.end() && own->second.size() >= mostTasksOfOne)) {
        raise(lua, phrase("too many timers, tweens, listeners and waiting tasks: an entity may have %1 and a "
                          "game %2; look for one that is started in every tick",
                          mostTasksOfOne, mostTasks));
    }
}

TaskId Tasks::add() {
    const std::string_view loading = context_.modules.loading();
    const Owner owner = loading.empty() ? Owner{context_.running, context_.script, context_.fromTop}
                                        : Owner{{}, loading, true};
    tasks_[++lastId_].owner = owner;
    owned_[owner.entity].insert(lastId_);
    return lastId_;
}

TaskId Tasks::addWithValues(lua_State* lua, int first) {
    allowAnother(lua);
    const int count = lua_gettop(lua) - first + 1;
    spend(lua, count);
    lua_createtable(lua, count, 0);
    for (int index = 0; index < count; ++index) {
        lua_pushvalue(lua, first + index);
        lua_rawseti(lua, -2, index + 1);
    }
    const int values = luaL_ref(lua, LUA_REGISTRYINDEX);
    const TaskId id = add();
    Task& task = tasks_.at(id);
    task.origin = callingLine(lua);
    task.values = values;
    task.valueCount = count;
    return id;
}

TaskId Tasks::addTimer(lua_State* lua, int first, double seconds, bool repeats) {
    const TaskId id = addWithValues(lua, first);
    Task& task = tasks_.at(id);
    task.repeats = repeats;
    task.period = std::clamp(seconds * ticksPerSecond, 1.0, mostTicks);
    task.nextTick = static_cast<double>(context_.world.tick()) + task.period;
    schedule(id, std::llround(task.nextTick));
    return id;
}

TaskId Tasks::addListener(lua_State* lua, int first, std::string signal) {
    const TaskId id = addWithValues(lua, first);
    tasks_.at(id).repeats = true;
    listen(id, std::move(signal));
    return id;
}

TaskId Tasks::addStepper(lua_State* lua, int first, Stepper step) {
    const TaskId id = addWithValues(lua, first);
    tasks_.at(id).step = std::move(step);
    putOff(id);
    return id;
}

void Tasks::schedule(TaskId id, std::optional<std::int64_t> tick) {
    if (const auto before = std::exchange(tasks_.at(id).due, tick)) {
        due_.erase({*before, id});
    }
    if (tick) {
        due_.emplace(*tick, id);
    }
}

void Tasks::listen(TaskId id, std::string signal) {
    if (!signal.empty()) {
        listeners_.emplace(signal, id);
    }
    if (std::string before = std::exchange(tasks_.at(id).signal, std::move(signal)); !before.empty()) {
        listeners_.erase({std::move(before), id});
    }
}

void Tasks::cancel(lua_State* lua, TaskId id) {
    if (!isRunning(id)) {
        return;
    }
    schedule(id, std::nullopt);
    listen(id, "");
    const Task task = std::move(tasks_.extract(id).mapped());
    const auto own = owned_.find(task.owner.entity);
    own->second.erase(id);
    if (own->second.empty()) {
        owned_.erase(own);
    }
    for (const TaskId waiter : task.waiters) {
        if (isRunning(waiter)) {
            schedule(waiter, context_.world.tick());
        }
    }
    for (const int reference : {task.thread.reference, task.condition, task.values}) {
        luaL_unref(lua, LUA_REGISTRYINDEX, reference);
    }
}

void Tasks::cancelAllOf(lua_State* lua, Handle entity) {
    for (auto own = owned_.find(entity); own != owned_.end(); own = owned_.find(entity)) {
        cancel(lua, *own->second.begin());
    }
}

void Tasks::cancelIf(lua_State* lua, const std::function<bool(const Owner&)>& matches) {
    for (auto next = tasks_.begin(); next != tasks_.end();) {
        if (const auto& [id, task] = *next++; matches(task.owner)) {
            cancel(lua, id);
        }
    }
}

const Tasks::Facts* Tasks::find(TaskId id) const {
    const auto found = tasks_.find(id);
    return found == tasks_.end() ? nullptr : &found->second;
}

TaskId Tasks::takeDue() {
    if (due_.empty() || due_.begin()->first > context_.world.tick()) {
        return 0;
    }
    const TaskId id = due_.begin()->second;
    schedule(id, std::nullopt);
    return id;
}

std::vector<TaskId> Tasks::listenersOf(const std::string& signal) const {
    std::vector<TaskId> ids;
    for (auto at = listeners_.lower_bound({signal, 0}); at != listeners_.end() && at->first == signal; ++at) {
        ids.push_back(at->second);
    }
    return ids;
}

int Tasks::pushValues(lua_State* lua, const Task& task) const {
    spend(lua, task.valueCount);
    luaL_checkstack(lua, task.valueCount + LUA_MINSTACK, nullptr);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, task.values);
    const int list = lua_gettop(lua);
    for (int index = 1; index <= task.valueCount; ++index) {
        lua_rawgeti(lua, list, index);
    }
    lua_remove(lua, list);
    return list;
}

/// The script's globals are on the stack, under `extras` more arguments.
void Tasks::startFunctionOf(lua_State* lua, TaskId id, int extras) {
    const Task& task = tasks_.at(id);
    const int globals = lua_gettop(lua) - extras;
    const int function = pushValues(lua, task);
    if (!task.global.empty()) {
        pushText(lua, task.global);
        lua_rawget(lua, globals) == LUA_TFUNCTION ? lua_replace(lua, function) : lua_pop(lua, 1);
    }
    lua_rotate(lua, globals + 1, -extras);
    if (!task.repeats) {
        cancel(lua, id);
    }
    start(lua, lua_gettop(lua) - globals - 1);
}

void Tasks::advance(lua_State* lua, TaskId id) {
    Task& task = tasks_.at(id);
    const std::int64_t now = context_.world.tick();
    spend(lua, 20);
    if (task.step) {
        lua_settop(lua, 0);
        pushValues(lua, task);
        Call call(lua, context_);
        // The step may run code that cancels it.
        const Stepper step = task.step;
        if (step(call)) {
            cancel(lua, id);
        } else if (isRunning(id)) {
            putOff(id);
        }
    } else if (!task.thread.state) {
        task.nextTick += task.period;
        if (std::llround(task.nextTick) <= now) {
            task.nextTick = static_cast<double>(now) + task.period;
        }
        schedule(id, std::llround(task.nextTick));
        startFunctionOf(lua, id, 0);
    } else if (task.condition == LUA_NOREF) {
        proceed(lua, id, 0);
    } else {
        const bool isLate = task.deadline && now >= *task.deadline;
        putOff(id);
        lua_rawgeti(lua, LUA_REGISTRYINDEX, task.condition);
        lua_call(lua, 0, 1);
        if (const bool holds = lua_toboolean(lua, -1); (holds || isLate) && isRunning(id)) {
            lua_pushboolean(lua, holds);
            proceed(lua, id, 1);
        }
    }
}

void Tasks::tell(lua_State* lua, TaskId id) {
    tasks_.at(id).thread.state ? proceed(lua, id, 2) : startFunctionOf(lua, id, 2);
}

bool Tasks::followGlobals(lua_State* lua, std::string_view script) {
    bool keepsOldCode = false;
    for (auto& [id, task] : tasks_) {
        if (task.owner.script != script || task.step || !task.global.empty()) {
            continue;
        }
        if (task.values != LUA_NOREF) {
            lua_rawgeti(lua, LUA_REGISTRYINDEX, task.values);
            lua_rawgeti(lua, -1, 1);
            lua_remove(lua, -2);
            task.global = globalName(lua);
            lua_pop(lua, 1);
        }
        keepsOldCode = keepsOldCode || task.global.empty();
    }
    return keepsOldCode;
}

} // namespace retake::script
