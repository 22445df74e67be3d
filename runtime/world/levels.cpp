#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/staging_components.h"
#include "runtime/world/area.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/health.h"
#include "runtime/world/save_state.h"
#include "runtime/world/sprite_effects.h"
#include "runtime/world/staging.h"

#include <utility>

namespace retake {
namespace {

bool isAmong(const std::vector<LiveEntity*>& sorted, const LiveEntity* entity) {
    return std::binary_search(sorted.begin(), sorted.end(), entity, madeBefore);
}

/// Removes all but `carried`, which lose their physics bodies.
void leaveLevel(WorldState& world, const std::vector<LiveEntity*>& carried) {
    // The scripts of those that are carried hear of their touches ending, and may spawn.
    for (int pass = 0; pass < 2; ++pass) {
        std::vector<LiveEntity*> left = world.entities.all.list();
        std::erase_if(left, [&](const LiveEntity* entity) { return isAmong(carried, entity); });
        removeEntities(world, left);
    }
    for (LiveEntity* entity : carried) {
        entity->body = entity->mover.ground = entity->mover.droppedThrough = {};
    }
    world.expiring.clear();
    if (world.level) {
        world.memories[world.levelName].digging = world.level->digging();
    }
}

std::vector<LiveEntity*> placeEntities(WorldState& world, const std::set<Id>& taken) {
    std::vector<LiveEntity*> made;
    for (const PlacedLayer& layer : world.level->layers()) {
        const EntitySet& entities = layer.layer->entities;
        for (const Entity* entity : entities.all()) {
            if (!taken.contains(entity->id())) {
                made.push_back(&placeEntity(world, entities.byId().get(entity->id().bits), layer));
            }
        }
    }
    for (LiveEntity* entity : made) {
        setParentOf(*entity, world.entities.find(entity->props().parent));
    }
    return made;
}

/// The traveller takes the place of the level's own player, and its ids are its own again.
void welcome(WorldState& world, LiveEntity& traveller, const std::vector<LiveEntity*>& carried,
             const std::vector<LiveEntity*>& natives) {
    LiveEntity* replaced = world.entities.find(traveller.id);
    if (!replaced || !isAmong(natives, replaced) || !replaced->isPlayer()) {
        const auto first =
            std::find_if(natives.begin(), natives.end(), [](auto* each) { return each->isPlayer(); });
        replaced = first == natives.end() ? nullptr : *first;
    }
    const Id layer = replaced                                  ? replaced->layer
                     : world.level->findLayer(traveller.layer) ? traveller.layer
                                                               : defaultLayer(world);
    if (replaced) {
        const Id id = replaced->id;
        removeEntities(world, familyOf(*replaced));
        world.entities.answerTo(id, traveller);
    }
    for (LiveEntity* entity : carried) {
        LiveEntity* twin = world.entities.find(entity->id);
        if (twin && !isAmong(carried, twin) && entity->home == world.levelName) {
            removeEntities(world, {twin});
            twin = nullptr;
        }
        if (!twin) {
            world.entities.answerTo(entity->id, *entity);
        }
        entity->layer = layer;
        world.visitors.push_back(entity->handle);
    }
}

void checkAssetAt(WorldState& world, const AssetKey& key, const std::string& file, int line) {
    const Ptr<AssetSlot> slot = world.project.slot(key);
    if (!key.name.empty() && !(slot && slot->asset())) {
        world.outbox.report(world.project.whyMissing(key, file, line));
    }
}

/// Throws a Failure that lists the level's entrances.
void requireEntrance(const Project& project, const std::string& level, const std::string& name) {
    std::vector<std::string> names;
    for (const Entrance& entrance : entrancesOf(project, *project.find<Level>(level))) {
        if (entrance.name == name) {
            return;
        }
        names.push_back(entrance.name);
    }
    throw Failure(
        "", 0,
        phrase("no entrance %1 in level %2; it has %3", inQuotes(name), inQuotes(level), quotedList(names)));
}

void arriveAt(WorldState& world, const std::string& level, const std::string& name) {
    const auto entrances = entrancesOf(world.project, *world.project.find<Level>(level));
    const auto found = std::ranges::find(entrances, name, &Entrance::name);
    enterLevel(world, level, {}, world.entities.players.first());
    const LiveEntity* entrance = found == entrances.end() ? nullptr : world.entities.find(found->entity);
    if (LiveEntity* player = world.entities.players.first(); player && entrance) {
        moveEntity(world, *player, footOf(*entrance), Motion::Jump);
        resetMover(*player);
        player->facing = orDefaults(entrance->components->entrance).facesLeft ? -1 : 1;
        player->respawn = player->position;
        player->respawnLevel.clear();
        world.staging->arrival->position = player->position;
    }
}

bool lossIsOver(const WorldState& world) {
    const std::int64_t shown = world.tick - world.staging->lostAt;
    return world.staging->lossMessage &&
           (shown >= 3 * ticksPerSecond || (shown >= ticksPerSecond / 2 && confirmPressed(world)));
}

void startOver(WorldState& world) {
    const Arrival arrival = *world.staging->arrival;
    world.variables = arrival.variables;
    world.staging->kept = arrival.kept;
    world.memories = arrival.memories;
    // Leaving would note what has been dug since.
    world.level = std::make_unique<LiveLevel>(world.project, world.level->placed(),
                                              world.memories[world.levelName].digging);
    LiveEntity* player = arrival.carried ? world.entities.players.first() : nullptr;
    enterLevel(world, std::string(world.levelName), arrival.position, player);
    if (player) {
        resetMover(*player);
        restoreHealth(world, *player);
    }
}

} // namespace

void goToEntrance(WorldState& world, const std::string& level, const std::string& entrance) {
    requireAsset(world.project, {AssetKind::Level, level});
    if (!entrance.empty()) {
        requireEntrance(world.project, level, entrance);
    }
    if (level != world.levelName) {
        noteMoment(world, Moment::Kind::Goal, nullptr, level);
    }
    world.nextLevel = level;
    world.staging->entrance = entrance;
}

void loseGame(WorldState& world, const std::string& message) {
    if (!world.staging->lossMessage && !world.winMessage) {
        world.staging->lossMessage = message;
        world.staging->lostAt = world.tick;
        noteMoment(world, Moment::Kind::Death, world.entities.players.first());
    }
}

void enterLevel(WorldState& world, const std::string& name, std::optional<Vec2> position,
                LiveEntity* traveller) {
    std::vector<LiveEntity*> carried = traveller ? familyOf(*traveller) : std::vector<LiveEntity*>();
    std::sort(carried.begin(), carried.end(), madeBefore);
    const bool begins = world.levelName.empty();
    leaveLevel(world, carried);
    leaveStage(world);
    if (const Ptr<SavedGame> saved = std::exchange(world.saves->entering, {})) {
        world.memories = memoriesOf(*saved);
    } else if (!traveller) {
        world.memories.erase(name);
    }

    LevelMemory& memory = world.memories[name];
    Staging& staging = *world.staging;
    if (const auto kept = staging.kept.find(name); kept != staging.kept.end()) {
        memory.digging.insert(kept->second.digging.begin(), kept->second.digging.end());
    }
    staging.arrival = {world.variables, world.memories, staging.kept, position, traveller != nullptr};
    world.levelName = name;
    world.level = std::make_unique<LiveLevel>(world.project, world.project.get<Level>(name),
                                              std::exchange(memory.digging, {}));
    world.borders = std::make_unique<Borders>(world.project, name, *world.level, world.memories);
    world.physicsLevel = world.level->current();
    world.physics = std::make_unique<PhysicsWorld>(world.project, *world.physicsLevel);
    world.visitors.clear();
    checkLevel(world);
    const std::vector<LiveEntity*> natives = placeEntities(world, memory.taken);

    LiveEntity* player = traveller ? traveller : world.entities.players.first();
    if (traveller) {
        welcome(world, *traveller, carried, natives);
    } else if (player && position) {
        position = world.borders->betweenWalls(*position, player->collider->box());
    }
    if (player && position) {
        moveEntity(world, *player, *position, Motion::Jump);
        player->respawn = traveller ? player->respawn : *position;
    }
    restoreKept(world);
    restorePalettes(world);
    beginEffects(world, !traveller);
    for (LiveEntity* entity : carried) {
        defineBody(world, *entity);
        markTouchesStale(world, *entity);
    }

    const Point screen = world.project.settings->screenSize;
    if (position) {
        world.camera.cutTo(*position, {}, Stage::of(*world.physicsLevel, screen));
    } else if (!player && world.entities.cameras.empty()) {
        world.camera.showLevel(*world.physicsLevel, screen);
    }
    world.followed = {};
    if (!begins) {
        noteMoment(world, Moment::Kind::Level, nullptr, name);
    }
}

void changeLevel(WorldState& world) {
    LiveEntity* returning = world.entities.find(std::exchange(world.returning, {}));
    const std::string entrance = std::exchange(world.staging->entrance, {});
    if (const std::string next = std::exchange(world.nextLevel, {}); world.project.find<Level>(next)) {
        world.winMessage.reset();
        entrance.empty() ? enterLevel(world, next) : arriveAt(world, next, entrance);
        return;
    }
    if (lossIsOver(world) && world.project.find<Level>(world.levelName)) {
        startOver(world);
        return;
    }
    if (returning) {
        const std::string name = std::exchange(returning->respawnLevel, {});
        if (name != world.levelName && world.project.find<Level>(name)) {
            enterLevel(world, name, returning->respawn, returning);
        }
        return;
    }
    LiveEntity* player = world.entities.players.first();
    if (const auto* neighbour =
            player ? world.borders->neighbourAt(steadyBounds(*player).center()) : nullptr) {
        // The neighbour is a part of the borders, which entering replaces.
        const std::string name = neighbour->name;
        if (player->respawnLevel.empty()) {
            player->respawnLevel = world.levelName;
        }
        enterLevel(world, name, player->position - Vec2::of(neighbour->shift), player);
    }
}

void checkLevel(WorldState& world) {
    const AssetKey key{AssetKind::Level, world.levelName};
    if (const Ptr<AssetSlot> slot = world.project.slot(key)) {
        for (const Diagnostic& problem : slot->problems()) {
            world.outbox.report(problem);
        }
    }
    const Props<LevelProps>& props = world.level->placed()->props;
    checkAssetAt(world, {AssetKind::Palette, props->palette}, key.path(), props.record()["palette"].line());
    checkAssetAt(world, {AssetKind::Sound, orDefaults(props->weather).thunder}, key.path(),
                 props.record()["weather"].record()["thunder"].line());
    for (const Ptr<Layer>& layer : world.level->placed()->layers) {
        const Record& record = layer->props.record();
        checkAssetAt(world, {AssetKind::Palette, layer->props->palette}, key.path(),
                     record["palette"].line());
        if (layer->props->kind == LayerKind::Image) {
            checkAssetAt(world, {AssetKind::Image, layer->props->image}, key.path(), record["image"].line());
        }
        for (const std::string& name : layer->tilesets) {
            if (const auto* tileset = world.project.find<Tileset>(name)) {
                checkAssetAt(world, {AssetKind::Image, tileset->props->image},
                             AssetKey{AssetKind::Tileset, name}.path(),
                             tileset->props.record()["image"].line());
            } else if (!layer->cells.empty() || !layer->stacks.empty()) {
                // Only a warning, as a layer may list a tileset that none of its cells use any more.
                Diagnostic problem =
                    world.project.whyMissing({AssetKind::Tileset, name}, key.path(), record["id"].line());
                problem.severity = Severity::Warning;
                world.outbox.report(std::move(problem));
            }
        }
    }
}

void syncTiles(WorldState& world) {
    if (const Ptr<Level>& current = world.level->current(); current != world.physicsLevel) {
        world.physicsLevel = current;
        world.physics->update(world.project, *current);
    }
}

Id defaultLayer(const WorldState& world) {
    const LiveEntity* player = world.entities.players.first();
    if (player && world.level->findLayer(player->layer)) {
        return player->layer;
    }
    Id topmost;
    for (const PlacedLayer& placed : world.level->layers()) {
        if (placed.layer->props->kind == LayerKind::Entities && placed.visible &&
            placed.parallax == Vec2{1, 1}) {
            topmost = placed.layer->id();
        }
    }
    return topmost;
}

} // namespace retake
