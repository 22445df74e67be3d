#pragma once

#include "runtime/world/live_entity.h"

#include <unordered_map>

namespace retake {

/// Some of the entities, in the order of making.
class Roster {
public:
    void set(LiveEntity& entity, bool member);
    bool empty() const { return members_.empty(); }
    /// The first that is not destroyed, or null.
    LiveEntity* first() const;
    /// Those that are not destroyed now. Being a copy, it is safe to walk while entities come and go.
    std::vector<LiveEntity*> list() const;

private:
    std::map<Handle, LiveEntity*> members_;
    mutable std::vector<LiveEntity*> flat_; ///< The same, quicker to walk. Empty after a change.
};

/// Rosters by a word, such as a tag.
class RosterIndex {
public:
    void set(const std::string& word, LiveEntity& entity, bool member);
    const Roster& operator[](std::string_view word) const;

private:
    std::map<std::string, Roster, std::less<>> rosters_;
};

/// Owns the live entities, and lists them by what they do, so that a tick visits only those that act.
class Entities {
public:
    /// The caller gives it components, and lists it.
    LiveEntity& add(Id id, Ptr<Entity> source);
    /// Takes it off every roster and frees it.
    void erase(LiveEntity& entity);
    /// Puts it on the rosters that its name, prefab and components call for, or takes it off them all.
    void setListed(LiveEntity& entity, bool listed);

    std::size_t size() const { return owned_.size(); }
    /// Null once it is removed.
    LiveEntity* find(Handle handle) const;
    LiveEntity* find(Id id) const;
    /// From now on `id` finds this entity.
    void answerTo(Id id, const LiveEntity& entity) { byId_[id] = entity.handle; }
    Id unusedId();

    Roster all;
    Roster players;
    Roster movers;
    Roster bodies;
    Roster drifting; ///< Neither movers nor bodies, but with a velocity.
    Roster wrapping;
    Roster masked; ///< Those whose colliders follow their frames.
    Roster attached;
    Roster joints;
    Roster damaging;
    Roster spawners;
    RosterIndex spawnersBySignal;
    Roster cameras;
    Roster screenParts; ///< Screen texts, bars, buttons and menus.
    Roster sounds;
    Roster scripted; ///< Those whose script has started.
    RosterIndex byName;
    RosterIndex byTag;
    RosterIndex byPrefab;

private:
    std::unordered_map<std::int64_t, std::unique_ptr<LiveEntity>> owned_;
    /// Most of them again, by the low bits of their serials, so that finding one reads little memory.
    std::vector<std::pair<Handle, LiveEntity*>> quick_{1};
    std::map<Id, Handle> byId_;
    std::int64_t lastSerial_ = 0;
    std::uint64_t lastId_ = 0;
};

/// For a loop over many entities that moves or tests each: has the processor fetch what the next ones need.
void prefetchAfter(const std::vector<LiveEntity*>& entities, std::size_t index,
                   const SpatialIndex& colliders);

/// The entity, then all that move with it, parents first.
std::vector<LiveEntity*> familyOf(LiveEntity& entity);
/// Null frees it. An entity is never its own parent, but longer cycles are allowed.
void setParentOf(LiveEntity& child, LiveEntity* parent);

} // namespace retake
