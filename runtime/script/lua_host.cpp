#include "runtime/script/lua_host.h"

#include "runtime/script/call.h"
#include "runtime/script/debug_parts.h"
#include "runtime/script/hints.h"
#include "runtime/script/library.h"
#include "runtime/script/modules.h"

namespace retake {

namespace {

using namespace script;

constexpr Description callbacks[] = {
    {"start(self: Entity)", "Once, before the others, when all the level's entities exist. For a spawned "
                            "entity, later in the same tick."},
    {"tick(self: Entity)",
     "Every tick, before anything moves. Entities take turns in the order of their making."},
    {"touch(self: Entity, other: Entity)", "When its collider begins to touch another."},
    {"leave(self: Entity, other: Entity)",
     "Once for each `touch`, also when `other` is destroyed; it can still be read then."},
    {"died(self: Entity)", "When a player is killed, just before it is put back."},
    {"destroyed(self: Entity)",
     "At the end of the tick in which it was destroyed. Not when its level is left."},
};

class LuaHost final : public ScriptHost {
public:
    explicit LuaHost(World& world) : modules_(world), context_{world, modules_} {
        maintain([this](lua_State* lua) {
            openEntities(lua, context_);
            pushStandardLibrary(lua, context_.world.random());
            addApi(lua, context_);
            modules_.open(lua);
        });
    }

    void beginTick() override {
        sandbox_.renewBudget();
        if (context_.statesMade > statesKept_ + 64) {
            maintain([this](lua_State* lua) { sweepStates(lua); });
        }
    }

    void start(Handle self, const std::string& script) override {
        instances_[self] = {script, pathOfScript(script)};
        call(self, nullptr);
    }

    void tick(Handle self) override { call(self, "tick"); }
    void touch(Handle self, Handle other) override { call(self, "touch", other); }
    void leave(Handle self, Handle other) override { call(self, "leave", other); }
    void died(Handle self) override { call(self, "died"); }
    void destroyed(Handle self) override { call(self, "destroyed"); }

    void stop(Handle self) override {
        instances_.erase(self);
        maintain([&](lua_State* lua) { forgetState(lua, self); });
    }

    void reload(const std::string& script) override {
        std::set<std::string> affected;
        maintain([&](lua_State* lua) { affected = modules_.forget(lua, script); });
        std::erase_if(halted_, [&](const std::string& name) { return affected.contains(name); });
        for (auto& [entity, instance] : instances_) {
            instance.failed = instance.failed && !affected.contains(instance.script);
        }
    }

    HostParts parts() { return {sandbox_, context_, modules_}; }

private:
    struct Instance {
        std::string script;
        std::string file;
        bool started = false;
        bool failed = false;
    };

    /// For the host's own work, which fails only when the machine is out of memory.
    void maintain(const std::function<void(lua_State*)>& work) {
        if (const auto error = sandbox_.run("scripts", work)) {
            context_.world.reportScriptError(error->diagnostic);
        }
    }

    /// Runs `start` first if it has yet to finish, as after a reload that mended it.
    void call(Handle self, const char* callback, Handle other = {}) {
        const auto found = instances_.find(self);
        if (found == instances_.end() || found->second.failed || halted_.contains(found->second.script)) {
            return;
        }
        Instance& instance = found->second;
        const auto work = [&](lua_State* lua) {
            modules_.pushGlobals(lua, instance.script);
            if (!instance.started) {
                warnIfIdle(lua, instance.file);
                invoke(lua, "start", self, {});
                instance.started = true;
            }
            if (callback) {
                invoke(lua, callback, self, other);
            }
        };
        context_.running = self;
        if (const auto error = sandbox_.run(instance.file, std::ref(work))) {
            fail(instance, *error);
        }
    }

    /// The script's globals are on top. A local or misnamed callback would otherwise fail in silence.
    void warnIfIdle(lua_State* lua, const std::string& file) {
        for (const Description& callback : callbacks) {
            pushText(lua, nameIn(callback.signature));
            const bool defined = lua_rawget(lua, -2) == LUA_TFUNCTION;
            lua_pop(lua, 1);
            if (defined) {
                return;
            }
        }
        context_.world.report({file, 0,
                               "the script defines none of the global functions start, tick, touch, leave, "
                               "died and destroyed, so its entities do nothing",
                               Severity::Warning});
    }

    /// The script's globals are on top.
    void invoke(lua_State* lua, const char* callback, Handle self, Handle other) {
        lua_pushstring(lua, callback);
        if (lua_rawget(lua, -2) != LUA_TFUNCTION) {
            lua_pop(lua, 1);
            return;
        }
        const Call arguments(lua, context_);
        lua_call(lua, other ? arguments.give(self, other) : arguments.give(self), 0);
    }

    void fail(Instance& instance, const ScriptError& error) {
        context_.world.reportScriptError(withHint(error.diagnostic));
        instance.failed = true;
        // Each of its other instances would only spend a whole budget on the same fault.
        if (error.limit != Limit::None || !modules_.isLoaded(instance.script)) {
            halted_.insert(instance.script);
        }
        if (error.limit == Limit::Memory) {
            maintain([&](lua_State* lua) { releaseMemory(lua, instance.script); });
        }
    }

    void releaseMemory(lua_State* lua, const std::string& script) {
        modules_.forget(lua, script);
        for (auto& [entity, instance] : instances_) {
            if (instance.script == script) {
                instance.started = false;
                forgetState(lua, entity);
            }
        }
    }

    void forgetState(lua_State* lua, Handle entity) const {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, context_.states);
        lua_pushnil(lua);
        lua_rawseti(lua, -2, entity.serial);
        lua_pop(lua, 1);
    }

    /// Scripts also store things on entities that have no script, of whose end the host is not told.
    void sweepStates(lua_State* lua) {
        context_.statesMade = 0;
        statesKept_ = 0;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, context_.states);
        for (lua_pushnil(lua); lua_next(lua, -2); lua_pop(lua, 1)) {
            if (const Handle entity{lua_tointeger(lua, -2)}; context_.world.exists(entity)) {
                ++statesKept_;
            } else {
                forgetState(lua, entity);
            }
        }
    }

    Modules modules_;
    Context context_;
    std::map<Handle, Instance> instances_;
    std::set<std::string> halted_;
    std::int64_t statesKept_ = 0;
    Sandbox sandbox_;
};

} // namespace

namespace script {

Api callbackApi() {
    return {.callbacks = callbacks};
}

} // namespace script

std::unique_ptr<ScriptHost> makeLuaHost(World& world) {
    return std::make_unique<LuaHost>(world);
}

script::HostParts script::partsOf(ScriptHost& host) {
    return static_cast<LuaHost&>(host).parts();
}

Diagnostics checkScript(const std::string& file, std::string_view source) {
    Sandbox sandbox;
    const auto error = sandbox.run(file, [&](lua_State* lua) { sandbox.compile(lua, file, source); });
    return error ? Diagnostics{error->diagnostic} : Diagnostics{};
}

} // namespace retake
