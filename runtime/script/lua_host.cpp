#include "runtime/script/lua_host.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/script/debug_parts.h"
#include "runtime/script/handle_map.h"
#include "runtime/script/hints.h"
#include "runtime/script/library.h"
#include "runtime/script/modules.h"
#include "runtime/script/prefetch.h"
#include "runtime/script/sketch.h"
#include "runtime/script/tasks.h"
#include "runtime/world/world_state.h"

#include <span>
#include <utility>

namespace retake {

namespace {

using namespace script;

constexpr Description callbacks[] = {
    {"start(self: Entity)", "Once, before the others, when all the level's entities exist. For a spawned "
                            "entity, later in the same tick."},
    {"tick(self: Entity)", "Every tick, before anything moves, unless its last call is still waiting. "
                           "Entities take turns in the order of their making."},
    {"touch(self: Entity, other: Entity)", "When its collider begins to touch another."},
    {"leave(self: Entity, other: Entity)",
     "Once for each `touch`, also when `other` is destroyed; it can still be read then."},
    {"frame_event(self: Entity, event: FrameEventName)", "When its clip reaches a frame that has an event."},
    {"clip_ended(self: Entity, clip: ClipName)", "When its clip has been through its frames once."},
    {"died(self: Entity)", "When a player is killed, just before it is put back."},
    {"destroyed(self: Entity)",
     "At the end of the tick in which it was destroyed. Not when its level is left. It cannot wait."},
};

/// What a callback is given after `self`: one of these, or neither.
struct Detail {
    Handle other;
    const std::string* name = nullptr;
};

class LuaHost final : public ScriptHost {
public:
    explicit LuaHost(World& world)
        : modules_(world), context_{world, modules_, tasks_, sketch_}, tasks_(context_) {
        maintain([this](lua_State* lua) {
            openEntities(lua, context_);
            lua_rawgeti(lua, LUA_REGISTRYINDEX, context_.references);
            references_ = lua_topointer(lua, -1);
            lua_pop(lua, 1);
            pushStandardLibrary(lua, context_.world.random());
            addApi(lua, context_);
            modules_.open(lua);
        });
    }

    void beginTick() override {
        sandbox_.renewBudget();
        sketch_.marks.clear();
        if (context_.statesMade > statesKept_ + 64) {
            maintain([this](lua_State* lua) { sweepStates(lua); });
        }
        for (const std::string& script : std::exchange(edited_, {})) {
            if (Source& source = sourceOf(script); context_.world.project().find<Script>(script)) {
                attempt({{}, source.name}, source, nullptr, [](lua_State*) {});
            }
        }
        while (const TaskId id = tasks_.takeDue()) {
            if (!runTask(id, [&](lua_State* lua) { tasks_.advance(lua, id); })) {
                tasks_.putOff(id);
            }
        }
    }

    void start(Handle self, const std::string& script) override {
        instances_.put(self, {&sourceOf(script)});
        maintain([&](lua_State* lua) { anchor(lua, self); });
        notify(self, nullptr);
    }

    void tick(Handle self) override {
        prefetchFrom(self);
        notify(self, "tick", {}, &Instance::ticking);
    }

    void touch(Handle self, Handle other) override { notify(self, "touch", {other}); }
    void leave(Handle self, Handle other) override { notify(self, "leave", {other}); }
    void frameEvent(Handle self, const std::string& event) override {
        notify(self, "frame_event", {{}, &event});
    }
    void clipEnded(Handle self, const std::string& clip) override { notify(self, "clip_ended", {{}, &clip}); }
    void died(Handle self) override { notify(self, "died"); }

    void destroyed(Handle self) override {
        tasks_.refusal =
            phrase("nothing can wait in destroyed, as tasks end with their entity; send a signal to a "
                   "script that stays");
        notify(self, "destroyed");
        tasks_.refusal = nullptr;
    }

    void stop(Handle self) override {
        maintain([&](lua_State* lua) {
            if (const Instance* instance = instances_.find(self)) {
                luaL_unref(lua, LUA_REGISTRYINDEX, instance->value);
            }
            instances_.erase(self);
            forgetState(lua, self);
            tasks_.cancelAllOf(lua, self);
        });
    }

    void signal(const std::string& name, Handle source, const Value& value) override {
        for (const TaskId id : tasks_.listenersOf(name)) {
            runTask(id, [&](lua_State* lua) {
                Call(lua, context_).give(value, source);
                tasks_.tell(lua, id);
            });
        }
    }

    void call(const std::string& script, const std::string& function, Handle self, Handle other) override {
        Source& source = sourceOf(script);
        attempt({self, source.name}, source, nullptr, [&](lua_State* lua) {
            pushText(lua, function);
            if (lua_rawget(lua, -2) != LUA_TFUNCTION) {
                raise(lua, phrase("a trigger calls %1, but the script has no global function of that name",
                                  inQuotes(function)));
            }
            tasks_.start(lua, Call(lua, context_).give(self, other));
        });
    }

    void reload(const std::string& script) override {
        maintain([&](lua_State* lua) {
            for (const std::string& name : modules_.withUsers(script)) {
                takeUpEdit(lua, sourceOf(name));
            }
        });
    }

    const Diagnostic* runaway() const override {
        return runaways_.empty() ? nullptr : &runaways_.begin()->second;
    }

    void draw(DrawList& list) const override { sketch_.draw(list, context_.world.state()); }

    HostParts parts() { return {sandbox_, context_, modules_}; }

private:
    struct Source {
        std::string name;
        std::string file;
        bool halted = false;
        bool toldOfOldCode = false;
    };

    struct Instance {
        Source* source = nullptr;
        bool started = false;
        bool failed = false;
        TaskId starting = 0; ///< The call of `start`, if it waited.
        TaskId ticking = 0;
        int value = LUA_NOREF; ///< Keeps `self` from being collected and made again.
        // For `prefetchFrom`. The state's is null unless that table is alive.
        const char* valueAddress = nullptr;
        const void* stateAddress = nullptr;
    };

    Source& sourceOf(std::string_view script) {
        auto found = sources_.find(script);
        if (found == sources_.end()) {
            const std::string name(script);
            found = sources_.emplace(name, Source{name, pathOfScript(name)}).first;
        }
        return found->second;
    }

    /// What this entity's turn and the next two are likely to read. Each stage reads only what an earlier one
    /// asked for.
    void prefetchFrom(Handle self) {
        if (const LiveEntity* entity = references_ ? context_.world.state().entities.find(self) : nullptr) {
            const TableParts references(references_);
            references.prefetchElement(self.serial + 4);
            for (const LiveEntity* other :
                 std::span(entity->touching).first(std::min<std::size_t>(entity->touching.size(), 4))) {
                references.prefetchElement(other->handle.serial);
            }
        }
        if (const Instance* next = instances_.find({self.serial + 1}); next && next->stateAddress) {
            TableParts(next->stateAddress).prefetchFields();
        }
        if (const Instance* later = instances_.find({self.serial + 2})) {
            __builtin_prefetch(later->valueAddress - 2 * sizeof(Reference));
            __builtin_prefetch(later->valueAddress);
            TableParts::prefetchHead(later->stateAddress);
        }
    }

    void anchor(lua_State* lua, Handle self) {
        Instance& instance = *instances_.find(self);
        Call(lua, context_).push(self);
        instance.valueAddress = static_cast<const char*>(lua_touserdata(lua, -1));
        instance.value = luaL_ref(lua, LUA_REGISTRYINDEX);
    }

    const void* stateAddress(lua_State* lua, Handle self) const {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, context_.states);
        lua_rawgeti(lua, -1, self.serial);
        const void* address = lua_topointer(lua, -1);
        lua_pop(lua, 2);
        return address;
    }

    /// For the host's own work, which fails only when the machine is out of memory.
    void maintain(const std::function<void(lua_State*)>& work) {
        if (const auto error = sandbox_.run("scripts", work)) {
            context_.world.reportScriptError(error->diagnostic);
        }
    }

    /// Runs `work` with the script's globals on top, and says whether it went well. An error stops
    /// `instance`, which may be null.
    template <class Work>
    bool attempt(const Owner& owner, Source& source, Instance* instance, const Work& work,
                 const Diagnostic* origin = nullptr) {
        if (source.halted) {
            return false;
        }
        context_.running = owner.entity;
        context_.script = source.name;
        context_.fromTop = owner.fromTop;
        const auto withGlobals = [&](lua_State* lua) {
            modules_.pushGlobals(lua, source.name);
            work(lua);
        };
        std::optional<ScriptError> error = sandbox_.run(source.file, std::ref(withGlobals));
        if (error && error->diagnostic.line == 0 && origin && origin->line > 0) {
            error->diagnostic = {origin->file, origin->line, error->diagnostic.message};
        }
        if (error) {
            fail(source, instance, *error);
        }
        return !error;
    }

    /// Runs `start` first if it has yet to finish, as after a reload that mended it. With `waiting`, which
    /// is where the callback's task is kept, calls never overlap.
    void notify(Handle self, const char* callback, Detail detail = {}, TaskId Instance::*waiting = nullptr) {
        Instance* found = instances_.find(self);
        if (!found || found->failed || (waiting && tasks_.isRunning(found->*waiting))) {
            return;
        }
        Instance& instance = *found;
        attempt({self}, *instance.source, &instance, [&](lua_State* lua) {
            if (!instance.started) {
                warnIfIdle(lua, instance.source->file);
                // What a start that failed had begun would otherwise be there twice.
                tasks_.cancelAllOf(lua, self);
                instance.starting = invoke(lua, "start", self, {});
                instance.started = true;
                instance.stateAddress = stateAddress(lua, self);
            }
            const TaskId task = callback ? invoke(lua, callback, self, detail) : 0;
            if (waiting) {
                instance.*waiting = task;
            }
        });
    }

    /// False when an error has stopped its owner, so that it has to wait for an edit.
    template <class Work>
    bool runTask(TaskId id, const Work& work) {
        if (!tasks_.isRunning(id)) {
            return true;
        }
        const Tasks::Facts task = *tasks_.find(id);
        Source& source = sourceOf(task.owner.script);
        Instance* found = instances_.find(task.owner.entity);
        Instance* instance = found && found->source == &source ? found : nullptr;
        const bool isOrphan = task.owner.entity && !context_.world.exists(task.owner.entity);
        if (!isOrphan && (source.halted || (instance && instance->failed))) {
            return false;
        }
        const auto unlessCancelled = [&](lua_State* lua) {
            if (tasks_.isRunning(id)) {
                work(lua);
            }
        };
        if (!isOrphan && attempt(task.owner, source, instance, unlessCancelled, &task.origin)) {
            return true;
        }
        if (instance && !isOrphan && instance->starting == id) {
            instance->started = false;
        }
        if (isOrphan || !task.repeats || !instance) {
            maintain([&](lua_State* lua) { tasks_.cancel(lua, id); });
        }
        return !tasks_.isRunning(id);
    }

    /// The script's globals are on top. A local or misnamed callback would otherwise fail in silence.
    void warnIfIdle(lua_State* lua, const std::string& file) {
        std::string names;
        for (const Description& callback : callbacks) {
            pushText(lua, nameIn(callback.signature));
            const bool defined = lua_rawget(lua, -2) == LUA_TFUNCTION;
            lua_pop(lua, 1);
            if (defined) {
                return;
            }
            names.append(names.empty() ? "" : ", ").append(nameIn(callback.signature));
        }
        context_.world.report(
            {file, 0,
             phrase("the script defines none of the global functions %1, so its entities do nothing", names),
             Severity::Warning});
    }

    /// The script's globals are on top.
    TaskId invoke(lua_State* lua, const char* callback, Handle self, Detail detail) {
        lua_pushstring(lua, callback);
        if (lua_rawget(lua, -2) != LUA_TFUNCTION) {
            lua_pop(lua, 1);
            return 0;
        }
        const Call arguments(lua, context_);
        return tasks_.start(lua, detail.other  ? arguments.give(self, detail.other)
                                 : detail.name ? arguments.give(self, *detail.name)
                                               : arguments.give(self));
    }

    void fail(Source& source, Instance* instance, const ScriptError& error) {
        context_.world.reportScriptError(withHint(error.diagnostic));
        if (instance) {
            instance->failed = true;
        }
        const bool ranAway = error.limit != Limit::None ||
                             error.diagnostic.message.find("stack overflow") != std::string::npos;
        if (ranAway) {
            runaways_.emplace(source.name, error.diagnostic);
        }
        // Each of its other instances would only spend a whole budget on the same fault.
        source.halted = ranAway || !modules_.isLoaded(source.name);
        if (error.limit == Limit::Memory) {
            maintain([&](lua_State* lua) { releaseMemory(lua, source); });
        }
    }

    void takeUpEdit(lua_State* lua, Source& source) {
        source.halted = false;
        runaways_.erase(source.name);
        instances_.forEach([&](Handle, Instance& instance) {
            if (instance.source == &source) {
                instance.failed = false;
                tasks_.cancel(lua, instance.ticking);
            }
        });
        const bool isGone = !context_.world.project().find<Script>(source.name);
        tasks_.cancelIf(lua, [&](const Owner& owner) {
            return owner.script == source.name && (owner.fromTop || isGone);
        });
        if (modules_.isLoaded(source.name)) {
            edited_.insert(source.name);
            modules_.pushGlobals(lua, source.name);
            if (tasks_.followGlobals(lua, source.name) && !std::exchange(source.toldOfOldCode, true)) {
                context_.world.log(phrase("%1 was edited. What is waiting goes on with its old text; edits "
                                          "reach the global functions that it calls.",
                                          source.file));
            }
            lua_pop(lua, 1);
        }
        modules_.unload(lua, source.name);
    }

    void releaseMemory(lua_State* lua, const Source& source) {
        for (const std::string& name : modules_.withUsers(source.name)) {
            tasks_.cancelIf(lua, [&](const Owner& owner) {
                return owner.script == name && (owner.fromTop || name == source.name);
            });
            modules_.unload(lua, name);
        }
        modules_.dropGlobals(lua, source.name);
        instances_.forEach([&](Handle entity, Instance& instance) {
            if (instance.source == &source) {
                instance.started = false;
                forgetState(lua, entity);
            }
        });
    }

    void forgetState(lua_State* lua, Handle entity) {
        if (Instance* instance = instances_.find(entity)) {
            instance->stateAddress = nullptr;
        }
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
    Sketch sketch_;
    Context context_;
    Tasks tasks_;
    std::map<std::string, Source, std::less<>> sources_;
    std::map<std::string, Diagnostic> runaways_; ///< By script.
    HandleMap<Instance> instances_;
    std::set<std::string> edited_; ///< These run again as the next tick begins.
    std::int64_t statesKept_ = 0;
    const void* references_ = nullptr; ///< The table of that name.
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
