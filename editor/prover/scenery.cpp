#include "editor/prover/scenery.h"

#include "runtime/world/collider_shapes.h"
#include "runtime/world/movers.h"

#include <utility>

namespace retake::prover {
namespace {

// In pixels.
constexpr double cellSide = 64;
constexpr double contextReach = 72;
constexpr double contextGrain = 8;
/// Larger things are indexed, and so met, only this many cells from their corner.
constexpr int mostCellsASide = 256;

std::vector<Obstacle> solidsOf(const WorldState& world, const LiveEntity& hero, const LiveEntity& entity) {
    std::vector<Obstacle> found;
    if (isGridMover(hero) && isGridMover(entity)) {
        // It holds the whole cell that it is stepping into.
        const Grid& grid = *world.level->placed()->props;
        const Point cell = entity.walk->stepTicks > 0 ? entity.walk->cell
                                                      : grid.cellAt(entity.position - seatOf(world, entity));
        found.push_back({.shape = Convex(Box::around(grid.cellCenter(cell), {2, 2})),
                         .body = entity.body,
                         .mass = double(entity.components->gridMover->pushable)});
        return found;
    }
    world.physics->collect(entity.bounds, hero.filter.meets, found);
    std::erase_if(found, [&](const Obstacle& each) {
        return each.body != entity.body || (each.mass > 0 && hero.collider->sensor);
    });
    return found;
}

} // namespace

const Look& Thing::at(int tick) const {
    static const Look absent;
    if (tick >= looks.back().from) {
        return looks.back();
    }
    const auto next = std::ranges::upper_bound(looks, tick, {}, &Look::from);
    return next == looks.begin() ? absent : *std::prev(next);
}

Point Scenery::cellOf(Vec2 place) {
    return (place / cellSide).floored();
}

Rect Scenery::cellsOf(Box area) {
    const Rect cells = Rect::spanning(cellOf(area.min), cellOf(area.max));
    return Rect::at(cells.topLeft(),
                    {std::min(cells.width, mostCellsASide), std::min(cells.height, mostCellsASide)});
}

void Scenery::record(const WorldState& world, const LiveEntity& hero, int tick) {
    if (level_ != world.physicsLevel) {
        level_ = world.physicsLevel;
        tiles_.emplace_back(tick, &venue_.tilesOf(world));
    }
    for (const LiveEntity* entity : world.entities.all.list()) {
        if (!entity->isPlayer() && entity->parent != &hero) {
            watch(world, hero, *entity, tick);
        }
    }
    for (auto each = watches_.begin(); each != watches_.end();) {
        const bool gone = each->second.seenAt != tick;
        if (gone && each->second.thing) {
            add(each->second, {.from = tick, .box = each->second.thing->looks.back().box});
        }
        each = gone ? watches_.erase(each) : std::next(each);
    }
}

void Scenery::watch(const WorldState& world, const LiveEntity& hero, const LiveEntity& entity, int tick) {
    Watch& watch = watches_[entity.handle];
    watch.seenAt = tick;
    const bool redefined = watch.components != entity.components;
    if (redefined) {
        watch.components = entity.components;
        watch.role = venue_.roles.of(world, entity);
    }
    const Role& role = watch.role;
    const bool blocks = entity.body && (entity.collider->solid || entity.isBody() || isPushable(entity));
    const std::uint64_t mood = moodOf(world, entity, role);
    if (!watch.thing && !blocks && mood == 0 && role.harm == Harm::None && role.appeal == Appeal::None) {
        return;
    }
    const bool touches = role.byArea || (!entity.lacksHitBox && entity.filter.allows(hero.filter));
    // What a trigger makes harmless has still struck in that tick.
    const Harm present = touches ? role.harm : Harm::None;
    const Harm harm = std::max(present, std::exchange(watch.lastHarm, present));
    if (!watch.thing) {
        watch.thing = &things_.emplace_back(Thing{entity.id, int(things_.size())});
    } else if (const Look& last = watch.thing->looks.back();
               !redefined && watch.position == entity.position && watch.rotation == entity.rotation &&
               last.harm == harm && last.mood == mood && (!entity.mask || last.box == entity.bounds) &&
               (last.solids.empty() || last.solids[0].moved == Vec2{})) {
        return;
    }
    watch.position = entity.position;
    watch.rotation = entity.rotation;
    if (redefined) {
        watch.thing->role = role;
        watch.thing->pushable = isPushable(entity);
        watch.thing->isPickup = entity.components->pickup != nullptr;
        watch.thing->walks = entity.isMover();
    }
    watch.thing->body = entity.body;
    Look look{tick, true, harm, touches ? role.appeal : Appeal::None, entity.bounds, mood};
    if (role.byArea) {
        look.area = share(Area(entity));
        look.box = look.area->bounds();
    }
    if (blocks) {
        look.solids = solidsOf(world, hero, entity);
    }
    add(watch, std::move(look));
}

void Scenery::add(Watch& watch, Look look) {
    Thing& thing = *watch.thing;
    Box box = look.box;
    for (const Obstacle& solid : look.solids) {
        box = box.united(solid.shape.bounds()).united(solid.shape.bounds().translated(-solid.moved));
    }
    if (!thing.looks.empty()) {
        const Look& last = thing.looks.back();
        const bool counts = look.harm != Harm::None || last.harm != Harm::None || !look.solids.empty() ||
                            !last.solids.empty() || look.mood != 0;
        const bool differs = (look.box.min - last.box.min).length() > 0.05 || look.harm != last.harm ||
                             look.mood != last.mood || look.solids.size() != last.solids.size();
        if (counts && differs && !watch.stirs) {
            watch.stirs = true;
            watch.cells = {};
        }
    }
    if (const Rect cells = cellsOf(box); cells != watch.cells) {
        watch.cells = cells;
        enter(placed_, cells, &thing);
        if (watch.stirs) {
            enter(stirring_, cells.grown(1), &thing);
        }
    }
    thing.looks.push_back(std::move(look));
    ++lookCount_;
}

void Scenery::enter(Index& index, Rect cells, const Thing* thing) {
    foundIn_ = {};
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            std::vector<const Thing*>& list = index[keyOf({x, y})];
            if (std::ranges::find(list, thing) == list.end()) {
                list.push_back(thing);
            }
        }
    }
}

const TileCollision& Scenery::tilesAt(int tick) const {
    const auto next = std::ranges::upper_bound(tiles_, tick, {}, [](const auto& each) { return each.first; });
    return *(next == tiles_.begin() ? next : std::prev(next))->second;
}

const std::vector<const Thing*>& Scenery::near(Box area) const {
    const Rect cells = cellsOf(area);
    if (foundIn_.intersected(cells) == cells) {
        return found_;
    }
    foundIn_ = cells;
    found_.clear();
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (const auto list = placed_.find(keyOf({x, y})); list != placed_.end()) {
                found_.insert(found_.end(), list->second.begin(), list->second.end());
            }
        }
    }
    std::ranges::sort(found_, {}, &Thing::order);
    found_.erase(std::unique(found_.begin(), found_.end()), found_.end());
    return found_;
}

std::uint64_t Scenery::contextAt(Vec2 place, int tick) const {
    std::uint64_t context =
        tiles_.size() > 1 ? std::uint64_t(std::ranges::find(tiles_, &tilesAt(tick),
                                                            [](const auto& each) { return each.second; }) -
                                          tiles_.begin())
                          : 0;
    const auto list = stirring_.find(keyOf(cellOf(place)));
    if (list == stirring_.end()) {
        return context;
    }
    for (const Thing* thing : list->second) {
        const Look& look = thing->at(tick);
        if (look.exists && look.box.grown(contextReach).contains(place)) {
            // A little later tells which way it is going, and that a trap is about to spring.
            const Look& later = thing->at(tick + 12);
            const Point at = (look.box.min / contextGrain).floored();
            const Vec2 way = later.box.min - look.box.min;
            context += Hasher()
                           .add(thing->order)
                           .add(at.x)
                           .add(at.y)
                           .add(int(look.harm) + 4 * int(later.harm) + 16 * int(way.x > 0.5) +
                                32 * int(way.y > 0.5) + 64 * int(look.solids.empty()))
                           .add(look.mood)
                           .value();
        }
    }
    return context;
}

} // namespace retake::prover
