#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

/// In pixels: how far it is eased sideways round a corner that it walks into.
constexpr double widestSlip = 6;
/// In pixels: a goal this near is walked to straight, if nothing is in the way.
constexpr double straightReach = 64;

std::vector<Obstacle> solidsIn(const WorldState& world, const LiveEntity& entity, Box area) {
    std::vector<Obstacle> found;
    MoverSurroundings(world, entity).collect(area, found);
    std::erase_if(found, [&](const Obstacle& each) {
        return each.kind != Collision::Solid || (each.body && each.body == entity.body);
    });
    return found;
}

Box boxOf(const LiveEntity& entity) {
    return entity.collider->box().translated(entity.position);
}

bool isWayClear(const WorldState& world, const LiveEntity& entity, Vec2 motion) {
    const Box box = boxOf(entity);
    const LiveEntity* quarry = world.entities.find(entity.walk->quarry);
    return std::ranges::none_of(
        solidsIn(world, entity, box.united(box.translated(motion))), [&](const Obstacle& each) {
            return (!quarry || !each.body || each.body != quarry->body) && each.shape.sweep(box, motion);
        });
}

/// Without this, a doorway as wide as the mover could be entered only from the one exact place.
void slipRoundCorner(WorldState& world, LiveEntity& entity, Vec2 direction) {
    const bool across = std::abs(direction.x) > std::abs(direction.y);
    const auto along = across ? &Vec2::x : &Vec2::y;
    const auto aside = across ? &Vec2::y : &Vec2::x;
    if (std::abs(direction.*along) <= 2 * std::abs(direction.*aside)) {
        return;
    }
    Vec2 ahead;
    ahead.*along = direction.*along < 0 ? -1 : 1;
    const Box box = boxOf(entity);
    const std::vector<Obstacle> solids = solidsIn(world, entity, box.grown(widestSlip + 1));
    const auto isFree = [&](Box place) {
        return std::ranges::none_of(solids, [&](const Obstacle& each) { return each.shape.overlaps(place); });
    };
    std::optional<Vec2> best;
    for (const Obstacle& solid : solids) {
        const Box bounds = solid.shape.bounds();
        for (const double distance :
             {bounds.max.*aside - box.min.*aside, bounds.min.*aside - box.max.*aside}) {
            Vec2 shift;
            shift.*aside = distance;
            if (std::abs(distance) <= (best ? best->length() : widestSlip) &&
                solid.shape.overlaps(box.translated(ahead)) && isFree(box.united(box.translated(shift))) &&
                isFree(box.translated(shift + ahead))) {
                best = shift;
            }
        }
    }
    if (best) {
        const double stride = entity.components->topDown->speed / ticksPerSecond;
        moveEntity(world, entity, entity.position + *best * std::min(stride / best->length(), 1.0),
                   Motion::Glide);
        entity.velocity.*aside = 0;
    }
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
    PlatformerComponent walking;
    static_cast<Dashing&>(walking) = settings;
    walking.runSpeed = settings.speed;
    walking.acceleration = settings.acceleration;
    walking.braking = settings.braking;

    if (entity.mover.stunts.dashTicks == 0) {
        turnTowards(entity, direction);
    }
    const MoverInput input{.move = direction.x,
                           .dash = entity.steering.dash,
                           .vertical = direction.y,
                           .facing = entity.walk->heading};
    if (const MoverEvents events = runMover(world, entity, input, walking, 0);
        events.bumpedWall && !events.push.body) {
        slipRoundCorner(world, entity, direction);
    }
    animateWalk(world, entity, entity.velocity.length() > 1);
}

} // namespace retake
