#pragma once

#include "runtime/world/world_state.h"

// What the platformer, the top-down mover and the grid mover share.
namespace retake {

/// What a top-down or grid mover carries from tick to tick, besides its MoverState.
struct Walk {
    Vec2 heading{1, 0}; ///< The way that it last went, of length 1.
    Vec2 lastSteered;
    bool prefersVertical = false; ///< Of two directions held, up or down came later.

    // A grid mover's step.
    int stepTicks = 0; ///< Still to go.
    int restTicks = 0;
    Point cell;    ///< The one that it is in, or is stepping into.
    Vec2 leftAt;   ///< Where the last tick left it. If it is elsewhere now, something else has moved it.
    Vec2 tapped;   ///< A direction that was pressed during the step.
    Handle bumped; ///< What kept it out of a cell in this tick.

    // Finding its way.
    Handle quarry;
    std::optional<Vec2> goal;
    bool ordered = false; ///< The goal was given by `sendTo`.
    bool arrived = false;
    std::vector<Point> route; ///< The next cell is last.
    std::int64_t nextSearch = 0;
};

/// The level's tiles and bodies and what lies round it, as one mover meets them.
class MoverSurroundings final : public Surroundings {
public:
    /// Keeps the references.
    MoverSurroundings(const WorldState& world, const LiveEntity& mover) : world_(world), mover_(mover) {}

    void collect(Box area, std::vector<Obstacle>& found) const override;

private:
    const WorldState& world_;
    const LiveEntity& mover_;
};

// components/movers.cpp

void defineMover(LiveEntity& entity, const Components* before);
/// Of length 1: the way that a top-down or grid mover last went, or that anything else faces.
Vec2 headingOf(const LiveEntity& entity);
/// Of those other than `from`, the first among equals. Null when there is none.
const LiveEntity* nearestOf(const Roster& roster, const LiveEntity& from);
/// Whether the local player that steers `holder`, or anyone, holds an action which a field of `owner` names.
/// Reports a name that is no action's.
bool holdsFieldAction(WorldState& world, const LiveEntity& holder, const LiveEntity& owner,
                      std::string_view component, std::string_view key, const std::string& action);
/// Its steering as a direction. Without `diagonals`, of two directions the later wins.
Vec2 steeredDirection(LiveEntity& entity, bool diagonals);
void turnTowards(LiveEntity& entity, Vec2 direction);
/// Runs `stepMover` and takes up its result.
MoverEvents runMover(WorldState& world, LiveEntity& entity, const MoverInput& input,
                     const PlatformerComponent& settings, double gravity);
/// Plays the first of these clips that its sprite has, or else its sprite component's own.
void playFirstClip(WorldState& world, LiveEntity& entity, std::initializer_list<std::string_view> names);
/// The clips of a top-down or grid mover.
void animateWalk(WorldState& world, LiveEntity& entity, bool moving);

void stepPlatformer(WorldState& world, LiveEntity& entity);
void stepTopDown(WorldState& world, LiveEntity& entity);
void stepGridMover(WorldState& world, LiveEntity& entity);
inline bool isGridMover(const LiveEntity& entity) {
    return entity.walk && !entity.components->topDown;
}
/// Whether a grid mover is walking into `other`. That is a touch, however small their colliders are.
inline bool isBumping(const LiveEntity& entity, const LiveEntity& other) {
    return entity.components->gridMover && entity.walk && entity.walk->bumped == other.handle;
}
/// From the middle of a cell to the position of a grid mover that stands in it.
Vec2 seatOf(const WorldState& world, const LiveEntity& entity);

// components/screen_wrap.cpp

/// The area at whose edges it wraps. It has a screen wrap.
Box wrapAreaOf(const WorldState& world, const LiveEntity& entity);
/// What brings a point that has left that area back in. Zero for an entity with no screen wrap.
Vec2 wrapShift(const WorldState& world, const LiveEntity& entity, Vec2 point);

// components/chase.cpp

/// Sends a top-down or grid mover to a point by path finding, in place of its steering and chasing, until it
/// arrives. Nothing calls it off. Throws a Failure for any other entity, and for a player.
void sendTo(WorldState& world, LiveEntity& entity, std::optional<Vec2> point);
/// Chooses quarries and finds routes, for as many as a tick has time for.
void planRoutes(WorldState& world);
/// Whether it finds its own way at present.
bool isSeeking(const LiveEntity& entity);
/// Follows its quarry, and notes its arrival. Empty when it has nowhere to go.
std::optional<Vec2> pursuedPoint(WorldState& world, LiveEntity& entity);
/// The point that stands for an entity on the level's grid.
Vec2 groundPointOf(const WorldState& world, const LiveEntity& entity);
/// Where that point is when the mover is in a cell of its route.
Vec2 waypointOf(const WorldState& world, const LiveEntity& entity, Point cell);

} // namespace retake
