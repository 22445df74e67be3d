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
    /// Forgets the script and all that required it, so that they run again. Returns their names.
    std::set<std::string> forget(lua_State* lua, const std::string& script);

private:
    struct Module {
        int globals = LUA_NOREF;
        int result = LUA_NOREF;
        bool loading = false;
        std::set<std::string> users;
    };

    const Module& load(lua_State* lua, const std::string& script);

    const World& world_;
    int shared_ = LUA_NOREF; ///< The metatable through which scripts reach the shared globals.
    std::map<std::string, Module> modules_;
};

std::string pathOfScript(const std::string& script);

} // namespace retake::script
