#pragma once

#include "runtime/physics/physics_world.h"
#include "runtime/world/spatial_index.h"
#include "runtime/world/world.h"

namespace retake {

struct SpriteEffects;
struct Spawning;
struct SpriteMask;
struct Walk;

/// An entity in a running game. It keeps its address until it is removed, at the end of a tick.
struct alignas(64) LiveEntity {
    // What a test for touches reads comes first, and then what every move does. With thousands of entities,
    // the number of cache lines that these take sets the speed.
    Handle handle;
    Ptr<Components> components;
    Vec2 position;
    double rotation = 0;
    CollisionFilter filter;
    bool destroyed = false;
    bool touchesStale = false;
    bool lacksHitBox = false;          ///< Its frame lacks its collider's hit box, so it meets nothing.
    double reach = 0;                  ///< How far from its position it can show.
    Box bounds;                        ///< Around the collider as it lies, and its mask.
    std::vector<LiveEntity*> touching; ///< In the order of making.
    BodyHandle body;
    Ptr<SpriteMask> mask;                      ///< What touches, when that is pixels or a hit box.
    std::optional<ColliderComponent> collider; ///< With its scale worked in.

    SpatialIndex::Place shownPlace;
    SpatialIndex::Place colliderPlace;
    SpatialIndex::Place listenerPlace;
    std::vector<LiveEntity*> children;
    Record values;
    std::string script; ///< The one that the host has an instance of.

    Id id;
    std::string home; ///< The level that placed it; empty when the game made it.
    Id layer;

    // What it is, from which `components` and `values` follow.
    Ptr<Entity> source;
    Ptr<Prefab> prefab;
    Record setFields; ///< By scripts, for each component.
    Record setValues;

    Vec2 placedAt; ///< Where it began, with its layer's offset.
    Vec2 velocity;
    Vec2 scale{1, 1};
    int facing = 1;
    bool visible = true;
    LiveEntity* parent = nullptr;

    Ptr<Sprite> sprite;
    std::string clip;
    std::int64_t clipStart = 0;
    std::int64_t clipHeldUntil = 0; ///< Until this tick a mover leaves a script's clip alone.
    std::int64_t cuedTicks = -1;    ///< How far into its clip the frame events have been heard.
    std::int64_t nextCue = -1;      ///< Its place in the world's `cues`.
    bool clipEnded = false;
    std::optional<Box> frameBox;            ///< The hit box that `collider` was last made from.
    std::shared_ptr<SpriteEffects> effects; ///< Made when first needed.
    BodyDefinition bodyDefinition;

    MoverState mover; ///< Its position and velocity are copied in for each tick.
    Steering steering;
    std::shared_ptr<Walk> walk; ///< Of a top-down or grid mover.
    int wall = 0;
    Vec2 respawn;
    /// The level that `respawn` is in, from crossing an edge until it first stands safely. Otherwise empty.
    std::string respawnLevel;

    int health = 0;             ///< 0 too when it has no health component.
    std::int64_t safeUntil = 0; ///< It is invulnerable before this tick.
    Handle hurtBy;              ///< What last hurt it.
    std::vector<std::pair<Handle, std::int64_t>>
        recentHits; ///< Whom its damage spares, and until which tick.
    std::shared_ptr<Spawning> spawning;
    Handle spawner; ///< Whose spawner made it.

    std::int64_t scriptStart = -1;

    /// Asks for its first members, up to `last`, ahead of their use.
    template <class Member>
    void prefetchThrough(Member LiveEntity::*last) const {
        const auto* end = reinterpret_cast<const char*>(&(this->*last) + 1);
        for (const auto* line = reinterpret_cast<const char*>(this); line < end;
             line += alignof(LiveEntity)) {
            __builtin_prefetch(line);
        }
    }

    const EntityProps& props() const { return *source->props; }
    bool isMover() const { return moverOf(*components) != nullptr; }
    bool isPlayer() const { return followsActions(*components); }
    bool isBody() const { return components->body && !isMover(); }
    /// Whether its touches matter to anything.
    bool listens() const {
        return components->script || isPlayer() || components->triggers || components->health;
    }
};

inline bool madeBefore(const LiveEntity* a, const LiveEntity* b) {
    return a->handle < b->handle;
}

} // namespace retake
