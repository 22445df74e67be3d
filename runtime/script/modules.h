#pragma once

#include "runtime/script/sandbox.h"

#include <map>

namespace retake {
class World;
}

namespace retake::script {

/// The project's scripts as loaded into one Lua state. Each runs once, with globals of its own.
class Modules {
public:
    explicit Modules(const World& world) : world_(world) {}

    /// Pops the table of globals that every script sees.
    void open(lua_State* lua);
    /// Pushes the script's own globals, running it first if it has not run.
    void pushGlobals(lua_State* lua, const std::string& script);
    /// The registry's reference to the metatable whose `__index` holds the globals that every script sees.
    int sharedMetatable() const { return shared_; }
    /// As Lua's `require`.
    int require(lua_State* lua);
    bool isLoaded(const std::string& script) const;
    /// The script whose file is running, or empty. The text lasts as long as this does.
    std::string_view loading() const { return loading_; }
    /// The script and all that have required it.
    std::set<std::string> withUsers(const std::string& script) const;
    /// Has the script run again when it is next needed. Its globals then stay, other than functions.
    void unload(lua_State* lua, const std::string& script);
    /// For one that is unloaded.
    void dropGlobals(lua_State* lua, const std::string& script);

private:
    struct Module {
        int globals = LUA_NOREF;
        int result = LUA_NOREF; ///< Set while it is loaded.
        bool loading = false;
        std::set<std::string> users;
    };

    void pushClearedGlobals(lua_State* lua, Module& module) const;
    const Module& load(lua_State* lua, const std::string& script);

    const World& world_;
    int shared_ = LUA_NOREF; ///< The metatable through which scripts reach the shared globals.
    std::map<std::string, Module> modules_;
    std::string_view loading_;
};

std::string pathOfScript(const std::string& script);

} // namespace retake::script
