#pragma once

#include "runtime/physics/physics_world.h"
#include "runtime/world/spatial_index.h"
#include "runtime/world/world.h"

namespace retake {

struct Spawning;
struct SpriteMask;
struct Walk;

/// An entity in a running game. It keeps its address until it is removed, at the end of a tick.
struct LiveEntity {
    Handle handle;
    Id id;
    std::string home; ///< The level that placed it; empty when the game made it.
    Id layer;

    // What it is. `components` and `values` follow from the rest.
    Ptr<Entity> source;
    Ptr<Prefab> prefab;
    Record setFields; ///< By scripts, for each component.
    Record setValues;
    Ptr<Components> components;
    Record values;

    Vec2 position;
    Vec2 placedAt; ///< Where it began, with its layer's offset.
    Vec2 velocity;
    double rotation = 0;
    Vec2 scale{1, 1};
    int facing = 1;
    bool visible = true;
    bool destroyed = false;
    LiveEntity* parent = nullptr;
    std::vector<LiveEntity*> children;

    Ptr<Sprite> sprite;
    std::string clip;
    std::int64_t clipStart = 0;
    std::int64_t clipHeldUntil = 0; ///< Until this tick a mover leaves a script's clip alone.
    double reach = 0;               ///< How far from its position it can show.
    SpatialIndex::Place shownPlace;

    std::optional<ColliderComponent> collider; ///< With its scale worked in.
    Box bounds;                                ///< Around the collider as it lies, and its mask.
    CollisionFilter filter;
    Ptr<SpriteMask> mask; ///< Of a collider whose shape is its pixels.
    BodyHandle body;
    BodyDefinition bodyDefinition;
    std::vector<LiveEntity*> touching; ///< In the order of making.
    bool touchesStale = false;
    SpatialIndex::Place colliderPlace;
    SpatialIndex::Place listenerPlace;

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

    std::string script; ///< The one that the host has an instance of.
    std::int64_t scriptStart = -1;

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
