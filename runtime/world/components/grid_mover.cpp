#include "runtime/world/components/grid_mover.h"

#include "runtime/base/turning.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"
#include "runtime/world/wayfinding.h"

#include <utility>

namespace retake {
namespace {

const Grid& gridOf(const WorldState& world) {
    return *world.level->placed()->props;
}

/// Where it is headed, or else where it is: one that has not yet had its turn has no `Walk::cell`.
Point claimedCell(const WorldState& world, const LiveEntity& entity) {
    return entity.walk->stepTicks > 0 ? entity.walk->cell
                                      : gridOf(world).cellAt(entity.position - seatOf(world, entity));
}

/// The grid mover that holds the cell against `entity`, or null.
LiveEntity* occupantOf(const WorldState& world, const LiveEntity& entity, Point cell) {
    const Grid& grid = gridOf(world);
    std::vector<LiveEntity*> near;
    world.colliders.collect(Box::of(grid.cellRect(cell)).grown(std::max(grid.cellSize.x, grid.cellSize.y)),
                            near);
    std::sort(near.begin(), near.end(), madeBefore);
    const auto found = std::ranges::find_if(near, [&](const LiveEntity* other) {
        return other != &entity && !other->destroyed && isGridMover(*other) &&
               entity.filter.allows(other->filter) &&
               (other->collider->solid || other->components->gridMover->pushable) &&
               claimedCell(world, *other) == cell;
    });
    return found == near.end() ? nullptr : *found;
}

/// A solid that is no grid mover, or no handle for tiles and the level's edge. Nothing if the cell is open.
std::optional<Handle> wallOf(WorldState& world, const LiveEntity& entity, Point cell) {
    const Vec2 middle = gridOf(world).cellCenter(cell);
    if (!isInLevel(world, cell) && wrapShift(world, entity, middle) == Vec2{} &&
        (&entity != world.entities.players.first() || !world.borders->neighbourAt(middle))) {
        return Handle{};
    }
    std::vector<Obstacle> found;
    MoverSurroundings(world, entity).collect(Box{middle, middle}.grown(1), found);
    for (const Obstacle& each : found) {
        const auto body = world.physics->state(each.body);
        const LiveEntity* owner = body ? world.entities.find(Handle{std::int64_t(body->owner)}) : nullptr;
        if (each.kind == Collision::Solid && each.shape.contains(middle) && !(owner && isGridMover(*owner))) {
            return owner ? owner->handle : Handle{};
        }
    }
    return std::nullopt;
}

void beginStep(WorldState& world, LiveEntity& entity, Point cell, int ticks) {
    entity.walk->cell = cell;
    entity.walk->stepTicks = ticks;
    entity.walk->leftAt = entity.position;
    playFieldSound(world, entity, "grid_mover", "step_sound");
}

void bump(WorldState& world, LiveEntity& entity, Handle other) {
    if (std::exchange(entity.walk->bumped, other) != other) {
        markTouchesStale(world, entity);
    }
}

/// False if it is blocked.
bool tryStep(WorldState& world, LiveEntity& entity, const Lattice& lattice, Point step) {
    const Grid& grid = gridOf(world);
    const Point here = entity.walk->cell;
    const auto beside = [&](Point by) { return lattice.cellOf(lattice.nodeOf(here) + by); };
    const auto isFreeFor = [&](const LiveEntity& mover, Point cell) {
        return !wallOf(world, mover, cell) && !occupantOf(world, mover, cell);
    };
    const Point next = beside(step);
    const Vec2 way = grid.cellCenter(next) - grid.cellCenter(here);
    turnTowards(entity, way);
    entity.wall = way.x == 0 ? 0 : way.x < 0 ? -1 : 1;
    const bool diagonal = lattice.isDiagonal(step);
    if (diagonal && !(isFreeFor(entity, beside({step.x, 0})) && isFreeFor(entity, beside({0, step.y})))) {
        return false;
    }
    if (const std::optional<Handle> wall = wallOf(world, entity, next)) {
        bump(world, entity, *wall);
        return false;
    }
    const int ticks = ticksOfStep(*entity.components->gridMover, diagonal);
    if (LiveEntity* other = occupantOf(world, entity, next)) {
        if (diagonal || !other->components->gridMover->pushable || other->walk->stepTicks > 0 ||
            !isFreeFor(*other, beside(step * 2))) {
            bump(world, entity, other->handle);
            return false;
        }
        beginStep(world, *other, beside(step * 2), ticks);
    }
    entity.wall = 0;
    beginStep(world, entity, next, ticks);
    return true;
}

void followRoute(WorldState& world, LiveEntity& entity, const Lattice& lattice) {
    Walk& walk = *entity.walk;
    if (!pursuedPoint(world, entity) || walk.route.empty()) {
        return;
    }
    const Point step = lattice.nodeOf(walk.route.back()) - lattice.nodeOf(walk.cell);
    if (std::ranges::count(lattice.steps(), step) > 0 && tryStep(world, entity, lattice, step)) {
        walk.route.pop_back();
    } else {
        walk.route.clear();
    }
}

/// After it was placed, or moved by something else, it goes to the nearest cell.
void findCell(WorldState& world, LiveEntity& entity) {
    const Grid& grid = gridOf(world);
    Walk& walk = *entity.walk;
    const Vec2 seat = seatOf(world, entity);
    const Vec2 remaining = grid.cellCenter(walk.cell) + seat - walk.leftAt;
    const Point nearest = grid.cellAt(entity.position - seat);
    // One that has just crossed an edge may still be nearest to the cell that it came from.
    walk.cell = walk.stepTicks > 0 && !isInLevel(world, nearest)
                    ? grid.cellAt(entity.position + remaining - seat)
                    : nearest;
    const bool isSeated = grid.cellCenter(walk.cell) + seat == entity.position;
    walk.stepTicks = isSeated ? 0 : std::max(walk.stepTicks, 1);
}

void advance(WorldState& world, LiveEntity& entity) {
    Walk& walk = *entity.walk;
    const Vec2 destination = gridOf(world).cellCenter(walk.cell) + seatOf(world, entity);
    const Vec2 stride = (destination - entity.position) / walk.stepTicks;
    entity.velocity = stride * ticksPerSecond;
    moveEntity(world, entity, --walk.stepTicks == 0 ? destination : entity.position + stride, Motion::Glide);
    walk.restTicks = ticksOf(entity.components->gridMover->pause);
}

} // namespace

Point stepToward(const Grid& grid, const Lattice& lattice, Point cell, Vec2 direction) {
    // Between two, diamonds take the clockwise one, so that each key has a side of its own. Hexagons keep to
    // their row or column.
    const Vec2 wanted = turnedBy(direction / direction.length(), 0.01);
    Point best;
    double bestScore = -2;
    for (const Point step : lattice.steps()) {
        const Point next = lattice.cellOf(lattice.nodeOf(cell) + step);
        const Vec2 way = grid.cellCenter(next) - grid.cellCenter(cell);
        const bool keepsLine = lattice.isHexagonal() && ((direction.x == 0 && next.x == cell.x) ||
                                                         (direction.y == 0 && next.y == cell.y));
        // Cells are made square, so that two keys mean a diamond's side however flat it is.
        const Vec2 even{way.x / grid.cellSize.x, way.y / grid.cellSize.y};
        if (const double score = dot(even, wanted) / even.length() + (keepsLine ? 0.01 : 0);
            score > bestScore) {
            best = step;
            bestScore = score;
        }
    }
    return best;
}

int ticksOfStep(const GridMoverComponent& settings, bool diagonal) {
    const double length = diagonal ? double(Lattice::diagonalLength) / Lattice::sideLength : 1;
    return std::max(ticksOf(settings.stepTime * length), 1);
}

Vec2 seatOf(const WorldState& world, const LiveEntity& entity) {
    const Grid& grid = gridOf(world);
    const Vec2 pivot = entity.sprite ? entity.sprite->props->pivot : Vec2{0.5, 1};
    return grid.shape == GridShape::Square
               ? Vec2{(pivot.x - 0.5) * grid.cellSize.x, (pivot.y - 0.5) * grid.cellSize.y}
               : Vec2{};
}

void stepGridMover(WorldState& world, LiveEntity& entity) {
    const GridMoverComponent& settings = *entity.components->gridMover;
    const Grid& grid = gridOf(world);
    const Lattice lattice(grid, settings.diagonals);
    Walk& walk = *entity.walk;
    if (walk.stepTicks == 0 || entity.position != walk.leftAt) {
        findCell(world, entity);
    }

    bump(world, entity, {});
    const bool wasSteered = walk.lastSteered != Vec2{};
    const Vec2 held = steeredDirection(entity, settings.diagonals || grid.shape != GridShape::Square);
    walk.tapped = !wasSteered && held != Vec2{} ? held : walk.tapped;
    if (walk.stepTicks == 0 && walk.restTicks > 0) {
        --walk.restTicks;
    } else if (walk.stepTicks == 0) {
        const Vec2 direction = held != Vec2{} ? held : walk.tapped;
        walk.tapped = {};
        entity.wall = 0;
        if (isSeeking(entity)) {
            followRoute(world, entity, lattice);
        } else if (direction.length() > 0) {
            tryStep(world, entity, lattice, stepToward(grid, lattice, walk.cell, direction));
        }
    }

    const bool moving = walk.stepTicks > 0;
    entity.velocity = {};
    if (moving) {
        advance(world, entity);
    }
    walk.leftAt = entity.position;
    entity.mover.grounded = !moving || walk.stepTicks == 0;
    animateWalk(world, entity, moving);
}

} // namespace retake
