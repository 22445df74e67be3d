#include "runtime/script/debug_stack.h"

#include "runtime/base/phrase.h"

#include <cstring>

namespace retake::script {

namespace {

/// Leaves room for one value on the thread.
bool find(const Activation& activation, lua_Debug& frame) {
    return lua_getstack(activation.thread, activation.level, &frame) && lua_checkstack(activation.thread, 1);
}

} // namespace

std::vector<Activation> activationsOf(const Sandbox& sandbox, std::size_t most) {
    std::vector<Activation> found;
    const std::vector<lua_State*>& threads = sandbox.threads();
    for (std::size_t index = threads.size(); index-- > 0;) {
        const std::size_t before = found.size();
        lua_Debug frame;
        for (int level = 0; level < deepestLevel && lua_getstack(threads[index], level, &frame); ++level) {
            lua_getinfo(threads[index], "Sln", &frame);
            if (frame.source[0] != '@') {
                continue;
            }
            if (found.size() == most) {
                return found;
            }
            const char* name = frame.linedefined == 0 ? phrase("top of the file")
                               : frame.name           ? frame.name
                                                      : "";
            found.push_back({threads[index], level, {name, frame.source + 1, frame.currentline}});
        }
        if (index > 0 && found.size() > before) {
            found.back().shown.beginsCoroutine = true;
        }
    }
    return found;
}

int depthOf(lua_State* thread) {
    lua_Debug frame;
    int low = 0;
    int high = 1;
    while (lua_getstack(thread, high - 1, &frame)) {
        low = high;
        high *= 2;
    }
    while (high - low > 1) {
        const int middle = (low + high) / 2;
        (lua_getstack(thread, middle - 1, &frame) ? low : high) = middle;
    }
    return low;
}

void pushFunctionOf(lua_State* lua, const Activation& activation) {
    if (lua_Debug frame; find(activation, frame)) {
        lua_getinfo(activation.thread, "f", &frame);
        lua_xmove(activation.thread, lua, 1);
    } else {
        lua_pushnil(lua);
    }
}

void forEachLocal(lua_State* lua, const Activation& activation, const VariableVisitor& visit) {
    lua_Debug frame;
    if (!find(activation, frame)) {
        return;
    }
    const int top = lua_gettop(lua);
    for (int number = 1; const char* name = lua_getlocal(activation.thread, &frame, number); ++number) {
        lua_xmove(activation.thread, lua, 1);
        // Lua's own, such as the state of a loop, have names in brackets.
        if (name[0] != '(') {
            visit(name, number);
        }
        lua_settop(lua, top);
    }
}

void forEachUpvalue(lua_State* lua, int function, const VariableVisitor& visit) {
    if (!lua_isfunction(lua, function) || lua_iscfunction(lua, function)) {
        return;
    }
    function = lua_absindex(lua, function);
    const int top = lua_gettop(lua);
    for (int number = 1; const char* name = lua_getupvalue(lua, function, number); ++number) {
        if (std::strcmp(name, "_ENV") != 0) {
            visit(name, number);
        }
        lua_settop(lua, top);
    }
}

void setLocal(lua_State* lua, const Activation& activation, int number) {
    if (lua_Debug frame; find(activation, frame)) {
        lua_xmove(lua, activation.thread, 1);
        lua_setlocal(activation.thread, &frame, number);
    } else {
        lua_pop(lua, 1);
    }
}

} // namespace retake::script
