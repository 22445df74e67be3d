#pragma once

#include "runtime/world/handle.h"

#include <functional>
#include <memory>
#include <string>

namespace retake {

class DrawList;
struct Diagnostic;
class Value;
class World;

/// Runs the scripts of one world's entities.
///
/// The world calls it only from `World::step` and `World::apply`, never from inside a call that a script made
/// to the world, so no call is re-entrant. No call throws: the host gives a script's error to
/// `World::reportScriptError`, stops that script, and ignores further calls for it until `reload` or `stop`.
class ScriptHost {
public:
    ScriptHost() = default;
    ScriptHost(const ScriptHost&) = delete;
    ScriptHost& operator=(const ScriptHost&) = delete;
    virtual ~ScriptHost() = default;

    /// Comes first in every tick: renews budgets, and runs the timers and tasks that are due.
    virtual void beginTick() = 0;

    /// Gives the entity an instance of `script`, which the project has, and runs its start. Comes before any
    /// other call for the entity, once all the entities of its level exist.
    virtual void start(Handle self, const std::string& script) = 0;
    /// Once a tick, before anything moves.
    virtual void tick(Handle self) = 0;

    /// Its collider began to touch another. Exactly one `leave` follows, unless `stop` comes first.
    virtual void touch(Handle self, Handle other) = 0;
    /// When this comes because `other` is being destroyed, `other` can still be read during the call.
    virtual void leave(Handle self, Handle other) = 0;

    /// Its clip has reached a frame that has this event.
    virtual void frameEvent(Handle self, const std::string& event) = 0;
    /// Its clip has been through its frames for the first time.
    virtual void clipEnded(Handle self, const std::string& clip) = 0;

    /// The player was killed, and is put back at its start right after the call.
    virtual void died(Handle self) = 0;
    /// It is being destroyed, and can still be read during the call. `stop` follows.
    virtual void destroyed(Handle self) = 0;
    /// Forgets the entity's instance and runs nothing: it is gone, its level was left, or its script changed.
    virtual void stop(Handle self) = 0;

    /// A signal was sent, by a script, a trigger or a component. Comes once, for all that listen.
    virtual void signal(const std::string& name, Handle source, const Value& value) = 0;
    /// A trigger calls a global function of `script`, with its own entity and the one that set it off. Either
    /// may be none.
    virtual void call(const std::string& script, const std::string& function, Handle self, Handle other) = 0;

    /// The project's `script` has new text, or was removed. Its instances keep their state and use the new
    /// code from now on; those that an error stopped run again.
    virtual void reload(const std::string& script) = 0;

    /// Not null while a script that ran away, with a loop, recursion or memory, awaits an edit. The world
    /// stands still until then.
    virtual const Diagnostic* runaway() const = 0;

    /// Adds what scripts drew in the last tick. It runs none of them, and so is called from `World::draw`.
    virtual void draw(DrawList& list) const = 0;
};

/// The host may keep the reference, and is destroyed before the world is.
using ScriptHostFactory = std::function<std::unique_ptr<ScriptHost>(World&)>;

} // namespace retake
