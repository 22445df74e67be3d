#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/movers.h"
#include "runtime/world/systems.h"
#include "runtime/world/wayfinding.h"

namespace retake {
namespace {

constexpr int mostCellsPerSearch = 16384;
/// No search starts after this many in one tick. Those that must wait go first in the next.
constexpr int mostCellsPerTick = 4096;
/// A mover thinks again after this many ticks, and one more for every so many cells that it searched.
constexpr int ticksPerSearch = 12;
constexpr int cellsPerTickOfRest = 128;
/// In pixels.
constexpr double arrivalSlack = 0.5;

const Chasing& chasingOf(const LiveEntity& entity) {
    const Components& has = *entity.components;
    return has.topDown ? static_cast<const Chasing&>(*has.topDown) : *has.gridMover;
}

bool canSee(const WorldState& world, const LiveEntity& entity, const LiveEntity& other) {
    const auto hit = world.physics->castRay(groundPointOf(world, entity), groundPointOf(world, other),
                                            entity.body, entity.filter.meets);
    return !hit || (hit->body && hit->body == other.body);
}

Handle chooseQuarry(const WorldState& world, const LiveEntity& entity) {
    const Chasing& chasing = chasingOf(entity);
    const LiveEntity* quarry =
        chasing.chase == Chase::Entity
            ? world.entities.find(chasing.target)
            : nearestOf(chasing.chase == Chase::Player ? world.entities.players
                                                       : world.entities.byTag[chasing.targetTag],
                        entity);
    const bool noticed =
        quarry && !quarry->destroyed &&
        (chasing.chaseRange == 0 ||
         (groundPointOf(world, *quarry) - groundPointOf(world, entity)).length() <= chasing.chaseRange) &&
        (!chasing.needsSight || canSee(world, entity, *quarry));
    return noticed ? quarry->handle : Handle{};
}

/// A box that is an even number of cells wide fits best on the line between two.
Vec2 shiftInCell(const Grid& grid, const LiveEntity& entity) {
    if (!entity.components->topDown || grid.shape != GridShape::Square) {
        return {};
    }
    const auto along = [](double size, int cell) {
        return int(std::ceil(size / cell)) % 2 == 0 ? cell / 2.0 : 0;
    };
    return {along(entity.collider->size.x, grid.cellSize.x), along(entity.collider->size.y, grid.cellSize.y)};
}

/// Its cost layer, unless that cannot be used.
CellCosts costsOf(WorldState& world, const LiveEntity& entity) {
    CellCosts costs{chasingOf(entity).costLayer};
    try {
        const LevelMap map(world, costs, &entity);
        if (map.grid() != *world.level->placed()->props || map.middleOf({}) != map.grid().cellCenter({})) {
            throw Failure("", 0,
                          phrase("the cost layer %1 must have the level's cell size, and no offset",
                                 inQuotes(costs.layer)));
        }
        return costs;
    } catch (const Failure& failure) {
        reportField(world, entity, moverKeyOf(*entity.components), "cost_layer", failure.diagnostic.message);
        return {};
    }
}

/// Returns how many cells it examined.
int findWay(WorldState& world, LiveEntity& entity) {
    Walk& walk = *entity.walk;
    const Components& has = *entity.components;
    const CellCosts costs = costsOf(world, entity);
    LevelMap map(world, costs, &entity);
    const Vec2 shift = shiftInCell(map.grid(), entity);
    if (has.topDown) {
        map.requireRoom(entity.collider->size, shift);
    }
    const Point from = walk.stepTicks > 0 ? walk.cell : map.cellAt(groundPointOf(world, entity) - shift);
    const Point to = map.cellAt(*walk.goal - shift);
    NavigationMap navigation =
        map.navigation(has.topDown ? has.topDown->diagonals : has.gridMover->diagonals);
    // A solid quarry blocks its own cell, and a search for a blocked cell would visit all the others.
    navigation.cost = [&](Point cell) { return cell == to ? 1 : map.costOf(cell); };
    const Route route = findRoute(navigation, from, to, mostCellsPerSearch);
    walk.route.assign(route.cells.rbegin(), route.cells.rend());
    return route.examined;
}

int think(WorldState& world, LiveEntity& entity) {
    Walk& walk = *entity.walk;
    if (!walk.ordered) {
        walk.quarry = chooseQuarry(world, entity);
        if (!walk.quarry && !chasingOf(entity).needsSight) {
            walk.goal.reset();
        }
    }
    walk.route.clear();
    return pursuedPoint(world, entity) ? findWay(world, entity) : 0;
}

} // namespace

Vec2 groundPointOf(const WorldState& world, const LiveEntity& entity) {
    if (entity.walk && !entity.components->topDown) {
        return entity.position - seatOf(world, entity);
    }
    if (world.level->placed()->props->shape != GridShape::Square && !entity.walk) {
        return entity.position;
    }
    // Feet are often on the very border of the cell below.
    return entity.collider ? shapeBounds(entity).center()
           : entity.sprite ? entity.position - seatOf(world, entity)
                           : entity.position;
}

Vec2 waypointOf(const WorldState& world, const LiveEntity& entity, Point cell) {
    const Grid& grid = *world.level->placed()->props;
    return grid.cellCenter(cell) + shiftInCell(grid, entity);
}

bool isSeeking(const LiveEntity& entity) {
    return entity.walk && !entity.isPlayer() &&
           (entity.walk->ordered || chasingOf(entity).chase != Chase::Nothing);
}

void sendTo(WorldState& world, LiveEntity& entity, std::optional<Vec2> point) {
    if (!entity.walk || entity.isPlayer()) {
        throw Failure("", 0,
                      phrase(R"(only a top_down or grid_mover whose "player" is off can find its own way)"));
    }
    Walk& walk = *entity.walk;
    // A script may name a moving point in every tick; that waits for the next search like any chase.
    walk.nextSearch = walk.ordered ? walk.nextSearch : std::min(walk.nextSearch, world.tick);
    walk.goal = point;
    walk.ordered = point.has_value();
    walk.quarry = {};
    walk.arrived = false;
    entity.steering = {};
}

std::optional<Vec2> pursuedPoint(WorldState& world, LiveEntity& entity) {
    Walk& walk = *entity.walk;
    if (const LiveEntity* quarry = world.entities.find(walk.quarry)) {
        walk.goal = groundPointOf(world, *quarry);
    }
    if (!walk.goal) {
        return std::nullopt;
    }
    const Grid& grid = *world.level->placed()->props;
    const Vec2 here = groundPointOf(world, entity);
    const double stop = walk.quarry ? chasingOf(entity).stopDistance : 0;
    const bool isThere = walk.stepTicks == 0 &&
                         ((*walk.goal - here).length() <= stop + arrivalSlack ||
                          (!entity.components->topDown && grid.cellAt(here) == grid.cellAt(*walk.goal)));
    if (isThere && !walk.arrived) {
        sendSignal(world, {"arrived", entity.handle});
    }
    walk.arrived = isThere;
    if (isThere && !walk.quarry) {
        walk.goal.reset();
        walk.ordered = false;
    }
    return isThere ? std::nullopt : walk.goal;
}

void planRoutes(WorldState& world) {
    std::vector<LiveEntity*> due = world.entities.movers.list();
    std::erase_if(due, [&](const LiveEntity* entity) {
        return !isSeeking(*entity) || entity->walk->nextSearch > world.tick;
    });
    std::ranges::stable_sort(due, {}, [](const LiveEntity* entity) { return entity->walk->nextSearch; });
    int examined = 0;
    for (LiveEntity* entity : due) {
        const int cells = think(world, *entity);
        entity->walk->nextSearch = world.tick + ticksPerSearch + cells / cellsPerTickOfRest;
        examined += cells + 1;
        if (examined >= mostCellsPerTick) {
            break;
        }
    }
}

} // namespace retake
