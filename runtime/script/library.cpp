#include "runtime/script/library.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <cmath>

namespace retake::script {

namespace {

int toText(lua_State* lua) {
    luaL_checkany(lua, 1);
    spend(lua, 10);
    pushDisplayText(lua, 1);
    return 1;
}

int setMetatable(lua_State* lua) {
    if (lua_istable(lua, 2)) {
        for (const char* key : {"__gc", "__mode"}) {
            lua_pushstring(lua, key);
            if (lua_rawget(lua, 2) != LUA_TNIL) {
                return luaL_error(lua, "%s is not available, as it would make each run differ", key);
            }
            lua_pop(lua, 1);
        }
        Sandbox::of(lua).noteMetatable(lua, 2);
    }
    return callStock(lua);
}

/// Raising and catching an error takes as long as this many instructions.
constexpr int stepsPerError = 200;

/// In a coroutine Lua comes straight here after an error or a yield, and never returns to the call.
int finishProtectedCall(lua_State* lua, int status, lua_KContext beneath) {
    luaL_checkstack(lua, 4, nullptr);
    if (status == LUA_OK || status == LUA_YIELD) {
        spend(lua, 4 + lua_gettop(lua));
        return lua_gettop(lua) - static_cast<int>(beneath);
    }
    spend(lua, stepsPerError);
    lua_pushboolean(lua, false);
    lua_insert(lua, -2);
    return 2;
}

/// The function and its arguments are above the message handler, which is at 1 or, as 0, absent.
int callProtected(lua_State* lua, int handler) {
    const int arguments = lua_gettop(lua) - handler - 1;
    spend(lua, arguments);
    lua_pushboolean(lua, true);
    lua_insert(lua, handler + 1);
    return finishProtectedCall(
        lua, lua_pcallk(lua, arguments, LUA_MULTRET, handler, handler, finishProtectedCall), handler);
}

int protectedCall(lua_State* lua) {
    luaL_checkany(lua, 1);
    return callProtected(lua, 0);
}

// Lua counts no instructions in a handler for the error that the counting raised.
int handleUnlessPastLimit(lua_State* lua) {
    if (!Sandbox::of(lua).isPastLimit()) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_insert(lua, 1);
        lua_call(lua, lua_gettop(lua) - 1, 1);
    }
    return 1;
}

int protectedCallWithHandler(lua_State* lua) {
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_pushcclosure(lua, handleUnlessPastLimit, 1);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    return callProtected(lua, 1);
}

int enterCoroutine(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTHREAD);
    lua_State* coroutine = lua_tothread(lua, 1);
    if (Sandbox::wasAborted(coroutine)) {
        lua_pushboolean(lua, false);
        lua_pushstring(lua, phrase("the coroutine was stopped at a limit"));
        return 2;
    }
    return Sandbox::of(lua).enter(lua, coroutine, lua_tocfunction(lua, lua_upvalueindex(1)));
}

/// Its upvalues are the stock `resume`, the stock `close` and the coroutine.
int resumeWrapped(lua_State* lua) {
    lua_pushvalue(lua, lua_upvalueindex(3));
    lua_insert(lua, 1);
    const int results = enterCoroutine(lua);
    if (lua_toboolean(lua, -results)) {
        return results - 1;
    }
    lua_State* coroutine = lua_tothread(lua, lua_upvalueindex(3));
    if (lua_status(coroutine) > LUA_YIELD && !Sandbox::wasAborted(coroutine)) {
        // Closing gives the error back, unless a `__close` handler raises another.
        lua_settop(lua, 0);
        lua_pushvalue(lua, lua_upvalueindex(3));
        Sandbox::of(lua).enter(lua, coroutine, lua_tocfunction(lua, lua_upvalueindex(2)));
    }
    return lua_error(lua);
}

int wrapCoroutine(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_State* coroutine = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 1);
    lua_pushcclosure(lua, resumeWrapped, 3);
    return 1;
}

void pushCoroutineLibrary(lua_State* lua) {
    pushLibrary(lua, luaopen_coroutine, "create isyieldable running status yield",
                {{"resume", enterCoroutine}, {"close", enterCoroutine}});
    const int library = lua_gettop(lua);
    for (const char* name : {"resume", "close"}) {
        lua_getfield(lua, library, name);
        lua_getupvalue(lua, -1, 1);
        lua_remove(lua, -2);
    }
    lua_pushcclosure(lua, wrapCoroutine, 2);
    lua_setfield(lua, library, "wrap");
}

} // namespace

std::string_view pushDisplayText(lua_State* lua, int index) {
    index = lua_absindex(lua, index);
    const int type = lua_type(lua, index);
    if (luaL_callmeta(lua, index, "__tostring")) {
        if (!lua_isstring(lua, -1)) {
            raise(lua, phrase("'__tostring' must return a string"));
        }
    } else if (type == LUA_TNUMBER && std::isnan(lua_tonumber(lua, index))) {
        // Its sign depends on the processor.
        lua_pushliteral(lua, "nan");
    } else if (type >= LUA_TTABLE) {
        lua_pushfstring(lua, "%s: %I", lua_typename(lua, type), lua_Integer(Sandbox::identity(lua, index)));
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
    return checkText(lua, -1);
}

int callStock(lua_State* lua) {
    std::int64_t steps = 2;
    for (int index = lua_gettop(lua); index > 0; --index) {
        const bool isText = lua_type(lua, index) == LUA_TSTRING;
        steps += 1 + (isText ? static_cast<std::int64_t>(lua_rawlen(lua, index) / 256) : 0);
    }
    spend(lua, steps);
    const int results = lua_tocfunction(lua, lua_upvalueindex(1))(lua);
    luaL_checkstack(lua, 2, nullptr);
    spend(lua, results);
    return results;
}

void pushLibrary(lua_State* lua, lua_CFunction open, std::string_view kept,
                 std::initializer_list<luaL_Reg> replaced) {
    lua_newtable(lua);
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    const auto add = [lua](const char* name, lua_CFunction function) {
        const int type = lua_getfield(lua, -1, name);
        if (type == LUA_TFUNCTION || type == LUA_TNIL) {
            lua_pushcclosure(lua, function, 1);
        }
        lua_setfield(lua, -3, name);
    };
    for (const std::string_view name : words(kept)) {
        add(std::string(name).c_str(), callStock);
    }
    for (const luaL_Reg& entry : replaced) {
        add(entry.name, entry.func);
    }
    lua_pop(lua, 1);
}

void pushStandardLibrary(lua_State* lua, Random& random) {
    pushLibrary(
        lua, luaopen_base,
        "_VERSION assert error getmetatable ipairs rawequal rawget rawlen rawset select tonumber type",
        {{"tostring", toText},
         {"setmetatable", setMetatable},
         {"pcall", protectedCall},
         {"xpcall", protectedCallWithHandler}});
    addOrderedTraversal(lua);
    pushCoroutineLibrary(lua);
    lua_setfield(lua, -2, "coroutine");
    pushMathLibrary(lua, random);
    lua_setfield(lua, -2, "math");
    pushStringLibrary(lua);
    lua_setfield(lua, -2, "string");
    pushTableLibrary(lua);
    lua_setfield(lua, -2, "table");
    pushLibrary(lua, luaopen_utf8, "char charpattern codepoint codes len offset", {});
    lua_setfield(lua, -2, "utf8");
}

} // namespace retake::script
