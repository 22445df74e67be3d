#include "runtime/physics/walking.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

/// In pixels: a goal this near is walked to straight, if nothing is in the way.
constexpr double straightReach = 64;

Box boxOf(const LiveEntity& entity) {
    return entity.collider->box().translated(entity.position);
}

bool isWayClear(const WorldState& world, const LiveEntity& entity, Vec2 motion) {
    const Box box = boxOf(entity);
    const LiveEntity* quarry = world.entities.find(entity.walk->quarry);
    return std::ranges::none_of(
        solidsIn(MoverSurroundings(world, entity), box.united(box.translated(motion)), entity.body),
        [&](const Obstacle& each) {
            return (!quarry || !each.body || each.body != quarry->body) && each.shape.sweep(box, motion);
        });
}

/// Of length 1 at most.
Vec2 seekingDirection(WorldState& world, LiveEntity& entity) {
    const std::optional<Vec2> goal = pursuedPoint(world, entity);
    const TopDownComponent& settings = *entity.components->topDown;
    if (!goal || settings.speed == 0) {
        return {};
    }
    std::vector<Point>& route = entity.walk->route;
    const Vec2 here = boxOf(entity).center();
    const auto wayTo = [&](Point cell) { return waypointOf(world, entity, cell) - here; };
    const double stride = settings.speed / ticksPerSecond;
    const Point cellSize = world.level->placed()->props->cellSize;
    const double cell = std::min(cellSize.x, cellSize.y);
    // Short cuts would cross the cells that it is meant to avoid.
    const bool cutsCorners = settings.costLayer.empty() && settings.diagonals;

    while (!route.empty()) {
        const double distance = wayTo(route.back()).length();
        const bool isNear = distance <= (cutsCorners ? 2 * cell : cell / 4);
        const bool canSkip =
            isNear && route.size() > 1 && isWayClear(world, entity, wayTo(route[route.size() - 2]));
        if (distance > stride && !canSkip) {
            break;
        }
        route.pop_back();
    }
    const Vec2 straight = *goal - here;
    const double reach = cutsCorners ? std::max(straightReach, 2 * cell) : route.empty() ? 2 * cell : 0;
    const bool isStraight =
        straight.length() <= reach && (route.empty() || isWayClear(world, entity, straight));
    if (!isStraight && route.empty()) {
        return {};
    }
    const Vec2 way = isStraight ? straight : wayTo(route.back());
    // It slows in time to stop at the goal, and to turn into a waypoint rather than circle it.
    const double grip = std::min(settings.braking, settings.acceleration);
    const double share =
        std::min({std::sqrt(2 * grip * way.length()) / settings.speed, way.length() / stride, 1.0});
    return way.length() > 0 ? way / way.length() * share : Vec2{};
}

} // namespace

void stepTopDown(WorldState& world, LiveEntity& entity) {
    const TopDownComponent& settings = *entity.components->topDown;
    const Vec2 direction =
        isSeeking(entity) ? seekingDirection(world, entity) : steeredDirection(entity, settings.diagonals);
    if (entity.mover.stunts.dashTicks == 0) {
        turnTowards(entity, direction);
    }
    const MoverInput input{.move = direction.x,
                           .dash = entity.steering.dash,
                           .vertical = direction.y,
                           .facing = entity.walk->heading};
    if (const MoverEvents events = runMover(world, entity, input, walkingSettings(settings), 0);
        events.bumpedWall && !events.push.body) {
        if (const auto slip = slipRoundCorner(boxOf(entity), direction, settings.speed,
                                              MoverSurroundings(world, entity), entity.body)) {
            moveEntity(world, entity, entity.position + slip->shift, Motion::Glide);
            entity.velocity.*slip->axis = 0;
        }
    }
    animateWalk(world, entity, entity.velocity.length() > 1);
}

} // namespace retake
