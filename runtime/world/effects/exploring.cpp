#include "runtime/base/phrase.h"
#include "runtime/content/saved_data.h"
#include "runtime/world/effects/effects_state.h"

namespace retake {
namespace {

constexpr std::size_t mostGlances = 64;
constexpr std::int64_t mostRevealedCells = 1 << 20;
// In steps along lines of sight. They bound the pause when a map is first asked for, and the levels kept for
// it.
constexpr std::int64_t mostWaitingWork = 20'000'000;
constexpr std::int64_t workOfScenery = 50'000;

void catchUp(Exploration& known) {
    for (const auto& [scenery, glance] : known.waiting) {
        scenery->look(glance, known.map.seen);
    }
    known.waiting.clear();
    known.waitingWork = 0;
}

void findGlances(WorldState& world, const FogOfWar& fog) {
    std::vector<Glance>& glances = world.effects->glances;
    glances.clear();
    const auto add = [&](const LiveEntity& entity) {
        if (const auto glance =
                Glance::of(*entity.components, entity.position, *world.level->placed()->props, fog)) {
            glances.push_back(*glance);
        }
    };
    for (const LiveEntity* player : world.entities.players.list()) {
        add(*player);
    }
    for (const Handle handle : world.effects->seeing) {
        if (const LiveEntity& entity = *world.entities.find(handle); !entity.isPlayer()) {
            add(entity);
        }
    }
    if (glances.size() > mostGlances) {
        glances.resize(mostGlances);
        world.outbox.report({AssetKey{AssetKind::Level, world.levelName}.path(), 0,
                             phrase("more than %1 entities have sight; the rest see nothing", mostGlances),
                             Severity::Warning});
    }
}

} // namespace

void noteGlances(WorldState& world) {
    const Ptr<FogOfWar>& fog = levelEffectsOf(world).fogOfWar;
    if (!fog || !fog->active) {
        return;
    }
    EffectsState& effects = *world.effects;
    Exploration& known = effects.explored[world.levelName];
    effects.blockers.clear();
    for (const Handle handle : effects.blockingSight) {
        if (const LiveEntity& entity = *world.entities.find(handle); entity.visible) {
            effects.blockers.push_back(Silhouette(world.project, sourceOf(entity)).bounds());
        }
    }
    findGlances(world, *fog);
    const Level& level = *world.level->current();
    if (!known.scenery || !known.scenery->is(world.project, level, effects.blockers)) {
        known.scenery = std::make_shared<Scenery>(world.project, level, effects.blockers);
        known.noted.clear();
        known.waitingWork += workOfScenery;
    } else if (known.glances == effects.glances) {
        return;
    }
    known.glances = effects.glances;
    known.isCurrent = false;
    for (const Glance& glance : known.glances) {
        if (known.noted.insert(glance).second) {
            known.waiting.emplace_back(known.scenery, glance);
            known.waitingWork += 100 + 2 * glance.range * glance.range * glance.range;
        }
    }
    if (known.waitingWork > mostWaitingWork) {
        catchUp(known);
    }
}

const FogMap* fogMapOf(WorldState& world) {
    if (!orDefaults(levelEffectsOf(world).fogOfWar).active) {
        return nullptr;
    }
    Exploration& known = world.effects->explored[world.levelName];
    catchUp(known);
    if (!known.isCurrent) {
        known.map.visible = {};
        for (const Glance& glance : known.glances) {
            known.scenery->look(glance, known.map.visible);
        }
        known.isCurrent = true;
    }
    return &known.map;
}

std::int64_t revealMap(WorldState& world, Vec2 middle, double radius, int player) {
    const Grid& grid = *world.level->placed()->props;
    const Rect cells = grid.cellsIn(Box{middle, middle}.grown(radius).covering()).intersected(cellSpace);
    const std::int64_t count = std::int64_t(cells.width) * cells.height;
    if (count > mostRevealedCells) {
        throw Failure("", 0, phrase("at most %1 cells can be revealed at once", mostRevealedCells));
    }
    CellMarks& seen = world.effects->explored[world.levelName].map.seen;
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if ((grid.cellCenter({x, y}) - middle).length() <= radius) {
                seen.add({x, y}, player);
            }
        }
    }
    return count;
}

void forgetMap(WorldState& world) {
    world.effects->explored.erase(world.levelName);
    noteGlances(world);
}

std::vector<std::string> exploredLines(WorldState& world, const std::string& level) {
    const auto known = world.effects->explored.find(level);
    if (known == world.effects->explored.end()) {
        return {};
    }
    catchUp(known->second);
    return known->second.map.seen.lines();
}

void restoreExplored(WorldState& world, const SavedGame& game) {
    world.effects->explored.clear();
    for (const SavedLevel& level : game.levels) {
        world.effects->explored[level.name].map.seen = CellMarks::ofLines(level.explored);
    }
    noteGlances(world);
}

} // namespace retake
