#include "runtime/script/modules.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/editor_scripts.h"
#include "runtime/world/world.h"

#include <utility>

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
        return raise(lua, phrase("no script can be named %1", inQuotes(script)));
    }
    // Noted first, so that mending or adding the script also restarts those that failed to load it.
    lua_Debug frame;
    for (int level = 1; level < deepestLevel && lua_getstack(lua, level, &frame); ++level) {
        lua_getinfo(lua, "S", &frame);
        if (const auto user = frame.source[0] == '@' ? AssetKey::ofPath(frame.source + 1) : std::nullopt) {
            modules_[script].users.insert(user->name);
            break;
        }
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, load(lua, script).result);
    return 1;
}

/// Code that began before an edit still sees this table, and so calls the new functions.
void Modules::pushClearedGlobals(lua_State* lua, Module& module) const {
    if (module.globals == LUA_NOREF) {
        lua_newtable(lua);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, -2, "_G");
        lua_rawgeti(lua, LUA_REGISTRYINDEX, shared_);
        lua_setmetatable(lua, -2);
        module.globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, module.globals);
    for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
        spend(lua, 4);
        if (lua_isfunction(lua, -1)) {
            lua_pushvalue(lua, -2);
            lua_pushnil(lua);
            lua_rawset(lua, -5);
        }
    }
}

const Modules::Module& Modules::load(lua_State* lua, const std::string& script) {
    auto& [name, module] = *modules_.try_emplace(script).first;
    if (module.result != LUA_NOREF) {
        return module;
    }
    if (module.loading) {
        raise(lua, phrase("the script %1 is required again while it is still loading", inQuotes(script)));
    }
    if (isEditorScript({AssetKind::Script, script})) {
        raise(lua, phrase("a game cannot run %1, as scripts/editor holds editor scripts", inQuotes(script)));
    }
    const Ptr<Script> source = world_.project().get<Script>(script);
    if (!source) {
        spend(lua, 10'000);
        raise(lua, world_.project().whyMissing({AssetKind::Script, script}).message);
    }
    spend(lua, static_cast<std::int64_t>(source->bytes.size()));
    pushClearedGlobals(lua, module);
    const int globals = lua_gettop(lua);
    Sandbox::of(lua).compile(lua, pathOfScript(script), source->bytes);
    lua_pushvalue(lua, globals);
    lua_setupvalue(lua, -2, 1);

    module.loading = true;
    const std::string_view outer = std::exchange(loading_, name);
    try {
        lua_call(lua, 0, 1);
    } catch (...) {
        module.loading = false;
        loading_ = outer;
        throw;
    }
    module.loading = false;
    loading_ = outer;
    if (lua_isnil(lua, -1)) {
        lua_copy(lua, globals, -1);
    }
    module.result = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_pop(lua, 1);
    return module;
}

void Modules::pushGlobals(lua_State* lua, const std::string& script) {
    lua_rawgeti(lua, LUA_REGISTRYINDEX, load(lua, script).globals);
}

bool Modules::isLoaded(const std::string& script) const {
    const auto found = modules_.find(script);
    return found != modules_.end() && found->second.result != LUA_NOREF;
}

std::set<std::string> Modules::withUsers(const std::string& script) const {
    std::set<std::string> found{script};
    for (std::vector<std::string> waiting{script}; !waiting.empty();) {
        const auto module = modules_.find(waiting.back());
        waiting.pop_back();
        for (const std::string& user :
             module == modules_.end() ? std::set<std::string>() : module->second.users) {
            if (found.insert(user).second) {
                waiting.push_back(user);
            }
        }
    }
    return found;
}

void Modules::unload(lua_State* lua, const std::string& script) {
    Module& module = modules_[script];
    luaL_unref(lua, LUA_REGISTRYINDEX, std::exchange(module.result, LUA_NOREF));
    module.users.clear();
}

void Modules::dropGlobals(lua_State* lua, const std::string& script) {
    luaL_unref(lua, LUA_REGISTRYINDEX, std::exchange(modules_[script].globals, LUA_NOREF));
}

} // namespace retake::script
