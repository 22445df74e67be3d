#include "runtime/script/debug_scope.h"

#include "runtime/script/call.h"
#include "runtime/script/modules.h"

#include <cstring>

namespace retake::script {

namespace {

constexpr int mostGlobalsRead = 1000;
constexpr const char* ownVariables = "debugger's variables";

// The upvalues of an environment's metamethods. They hold nothing of C++, as code can keep its environment.
enum Upvalue { Values = 1, Numbers, Assigned, Globals, UpvalueCount = Globals };

bool holdsKey(lua_State* lua, int table) {
    lua_pushvalue(lua, 2);
    const bool holds = lua_rawget(lua, table) != LUA_TNIL;
    lua_pop(lua, 1);
    return holds;
}

/// The table that has the name at 2, or else that of the debugger's own variables.
int homeOfName(lua_State* lua) {
    if (holdsKey(lua, lua_upvalueindex(Numbers))) {
        return lua_upvalueindex(Values);
    }
    if (holdsKey(lua, lua_upvalueindex(Globals))) {
        return lua_upvalueindex(Globals);
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, ownVariables);
    return lua_gettop(lua);
}

int readName(lua_State* lua) {
    const int home = homeOfName(lua);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, home) == LUA_TNIL && home != lua_upvalueindex(Values)) {
        lua_pushvalue(lua, 2);
        lua_gettable(lua, lua_upvalueindex(Globals));
    }
    return 1;
}

int writeName(lua_State* lua) {
    const int home = homeOfName(lua);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, 3);
    lua_rawset(lua, home);
    if (home == lua_upvalueindex(Values)) {
        lua_pushvalue(lua, 2);
        lua_pushboolean(lua, true);
        lua_rawset(lua, lua_upvalueindex(Assigned));
    }
    return 0;
}

bool pushEnvironmentOf(lua_State* lua, int function) {
    for (int number = 1; const char* name = lua_getupvalue(lua, function, number); ++number) {
        if (std::strcmp(name, "_ENV") == 0 && lua_istable(lua, -1)) {
            return true;
        }
        lua_pop(lua, 1);
    }
    return false;
}

bool load(lua_State* lua, const std::string& source) {
    spend(lua, static_cast<std::int64_t>(source.size()));
    return luaL_loadbufferx(lua, source.data(), source.size(), "=console", "t") == LUA_OK;
}

} // namespace

NameScope::NameScope(lua_State* lua, const HostParts& host, const Activation* activation, Handle self)
    : lua_(lua), activation_(activation) {
    luaL_checkstack(lua, 2 * LUA_MINSTACK, nullptr);
    spend(lua, 300);
    for (int* table : {&values_, &numbers_, &owners_, &assigned_}) {
        lua_newtable(lua);
        *table = lua_gettop(lua);
    }
    activation ? pushFunctionOf(lua, *activation) : lua_pushnil(lua);
    const int function = lua_gettop(lua);
    if (!pushEnvironmentOf(lua, function)) {
        pushGlobals(host, self);
    }
    globals_ = lua_gettop(lua);

    // A function holds only those locals of its file that it uses. The file's other functions have the rest.
    lua_pushnil(lua);
    for (int count = 0; count < mostGlobalsRead && lua_next(lua, globals_); ++count, lua_pop(lua, 1)) {
        spend(lua, 4);
        addUpvalues(lua_gettop(lua));
    }
    lua_settop(lua, globals_);
    addUpvalues(function);
    if (activation) {
        forEachLocal(lua, *activation, [this](const char* name, int number) { add(name, number, 0); });
    } else if (host.context.world.exists(self)) {
        Call(lua, host.context).push(self);
        add("self", 0, 0);
        lua_pop(lua, 1);
    }
}

void NameScope::pushGlobals(const HostParts& host, Handle self) {
    const World& world = host.context.world;
    std::string script;
    if (activation_) {
        script = AssetKey::ofPath(activation_->shown.file).value_or(AssetKey{}).name;
    } else if (world.exists(self) && world.components(self).script) {
        script = world.components(self).script->script;
    }
    if (host.modules.isLoaded(script)) {
        host.modules.pushGlobals(lua_, script);
    } else {
        lua_newtable(lua_);
        lua_rawgeti(lua_, LUA_REGISTRYINDEX, host.modules.sharedMetatable());
        lua_setmetatable(lua_, -2);
    }
}

void NameScope::addUpvalues(int function) {
    forEachUpvalue(lua_, function, [&](const char* name, int number) { add(name, number, function); });
}

/// Its value is on top. `function` is 0 for a local.
void NameScope::add(const char* name, int number, int function) {
    spend(lua_, 10);
    lua_pushvalue(lua_, -1);
    lua_setfield(lua_, values_, name);
    lua_pushinteger(lua_, number);
    lua_setfield(lua_, numbers_, name);
    function ? lua_pushvalue(lua_, function) : lua_pushnil(lua_);
    lua_setfield(lua_, owners_, name);
}

std::string NameScope::nameOfFunction(int function) const {
    const int top = lua_gettop(lua_);
    std::string name;
    lua_pushnil(lua_);
    for (int count = 0; count < mostGlobalsRead && lua_next(lua_, globals_); ++count, lua_pop(lua_, 1)) {
        if (lua_type(lua_, -2) == LUA_TSTRING && lua_rawequal(lua_, -1, function)) {
            name = checkText(lua_, -2);
        }
    }
    lua_settop(lua_, top);
    return name;
}

void NameScope::pushEnvironment() {
    lua_newtable(lua_);
    lua_newtable(lua_);
    for (const int table : {values_, numbers_, assigned_, globals_}) {
        lua_pushvalue(lua_, table);
    }
    constexpr luaL_Reg events[] = {{"__index", readName}, {"__newindex", writeName}, {nullptr, nullptr}};
    luaL_setfuncs(lua_, events, UpvalueCount);
    lua_pushboolean(lua_, false);
    lua_setfield(lua_, -2, "__metatable");
    lua_setmetatable(lua_, -2);
}

int NameScope::run(const std::string& source, bool allowsStatements) {
    const int top = lua_gettop(lua_);
    if (!load(lua_, "return " + source)) {
        if (allowsStatements) {
            lua_pop(lua_, 1);
        }
        if (!allowsStatements || !load(lua_, source)) {
            lua_error(lua_);
        }
    }
    pushEnvironment();
    lua_setupvalue(lua_, -2, 1);
    lua_call(lua_, 0, LUA_MULTRET);
    luaL_checkstack(lua_, LUA_MINSTACK, nullptr);
    writeBack();
    return lua_gettop(lua_) - top;
}

void NameScope::writeBack() {
    const int name = lua_gettop(lua_) + 1;
    const auto pushEntry = [&](int table) {
        lua_pushvalue(lua_, name);
        return lua_rawget(lua_, table);
    };
    for (lua_pushnil(lua_); lua_next(lua_, assigned_); lua_settop(lua_, name)) {
        pushEntry(numbers_);
        const int number = int(lua_tointeger(lua_, -1));
        const bool isUpvalue = pushEntry(owners_) != LUA_TNIL;
        pushEntry(values_);
        if (isUpvalue) {
            lua_setupvalue(lua_, -2, number);
        } else if (activation_) {
            setLocal(lua_, *activation_, number);
        }
    }
}

void NameScope::forgetOwnVariables(lua_State* lua) {
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, ownVariables);
}

} // namespace retake::script
