#include "runtime/script/modules.h"

#include "runtime/base/text.h"
#include "runtime/world/world.h"

namespace retake::script {

std::string pathOfScript(const std::string& script) {
    return AssetKey{AssetKind::Script, script}.path();
}

void Modules::open(lua_State* lua) {
    lua_newtable(lua);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushboolean(lua, false);
    lua_setfield(lua, -2, "__metatable");
    shared_ = luaL_ref(lua, LUA_REGISTRYINDEX);
}

int Modules::require(lua_State* lua) {
    std::string script(checkText(lua, 1));
    spend(lua, static_cast<std::int64_t>(script.size()));
    if (!world_.project().slot(AssetKind::Script, script)) {
        std::replace(script.begin(), script.end(), '.', '/');
    }
    if (!assetNameFault(script.substr(script.rfind('/') + 1)).empty()) {
        return raise(lua, "no script can be named " + inQuotes(script));
    }
    // Noted first, so that mending or adding the script also restarts those that failed to load it.
    lua_Debug frame;
    for (int level = 1; lua_getstack(lua, level, &frame); ++level) {
        lua_getinfo(lua, "S", &frame);
        if (const auto user = frame.source[0] == '@' ? AssetKey::ofPath(frame.source + 1) : std::nullopt) {
            modules_[script].users.insert(user->name);
            break;
        }
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, load(lua, script).result);
    return 1;
}

const Modules::Module& Modules::load(lua_State* lua, const std::string& script) {
    Module& module = modules_[script];
    if (module.globals != LUA_NOREF) {
        return module;
    }
    if (module.loading) {
        raise(lua, "the script " + inQuotes(script) + " is required again while it is still loading");
    }
    const Ptr<Script> source = world_.project().get<Script>(script);
    if (!source) {
        spend(lua, 10'000);
        raise(lua, world_.project().whyMissing({AssetKind::Script, script}).message);
    }
    spend(lua, static_cast<std::int64_t>(source->bytes.size()));
    lua_newtable(lua);
    const int globals = lua_gettop(lua);
    lua_pushvalue(lua, globals);
    lua_setfield(lua, globals, "_G");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, shared_);
    lua_setmetatable(lua, globals);
    Sandbox::of(lua).compile(lua, pathOfScript(script), source->bytes);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);

    module.loading = true;
    try {
        lua_call(lua, 0, 1);
    } catch (...) {
        module.loading = false;
        throw;
    }
    module.loading = false;
    if (lua_isnil(lua, -1)) {
        lua_copy(lua, globals, -1);
    }
    module.result = luaL_ref(lua, LUA_REGISTRYINDEX);
    module.globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    return module;
}

void Modules::pushGlobals(lua_State* lua, const std::string& script) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, load(lua, script).globals);
}

bool Modules::isLoaded(const std::string& script) const {
    const auto found = modules_.find(script);
    return found != modules_.end() && found->second.globals != LUA_NOREF;
}

std::set<std::string> Modules::forget(lua_State* lua, const std::string& script) {
    std::set<std::string> forgotten;
    for (std::set<std::string> waiting{script}; !waiting.empty();) {
        const std::string name = waiting.extract(waiting.begin()).value();
        forgotten.insert(name);
        if (auto entry = modules_.extract(name)) {
            luaL_unref(lua, LUA_REGISTRYINDEX, entry.mapped().globals);
            luaL_unref(lua, LUA_REGISTRYINDEX, entry.mapped().result);
            waiting.merge(entry.mapped().users);
        }
    }
    return forgotten;
}

} // namespace retake::script
