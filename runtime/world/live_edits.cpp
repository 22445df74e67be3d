#include "runtime/content/diff.h"
#include "runtime/content/script_fields.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/frames.h"
#include "runtime/world/sprite_effects.h"
#include "runtime/world/systems.h"

#include <utility>

namespace retake {
namespace {

/// What scripts have set, less what the designer has just changed.
Record withoutEdited(const Record& set, const Record& before, const Record& after) {
    Record kept;
    for (const auto& [key, value] : set) {
        if (value.as<Record>()) {
            kept.set(key, withoutEdited(value.record(), before[key].record(), after[key].record()));
        } else if (before[key] == after[key]) {
            kept.set(key, value);
        }
    }
    return kept;
}

/// Takes up an edit of the entity or its prefab, other than of its place and parent.
void redefine(WorldState& world, LiveEntity& entity, const Ptr<Entity>& source) {
    const EntityProps& before = entity.props();
    const EntityProps& after = *source->props;
    const auto* prefab = world.project.find<Prefab>(after.prefab);
    if (!entity.setFields.empty() || !entity.setValues.empty()) {
        entity.setFields = withoutEdited(entity.setFields, mergedComponents(entity.prefab.get(), before),
                                         mergedComponents(prefab, after));
        const ScriptFields& script = scriptFields(world.project, *entity.components);
        entity.setValues = withoutEdited(entity.setValues, resolveValues(script, entity.prefab.get(), before),
                                         resolveValues(script, prefab, after));
    }
    if (before.scale != after.scale) {
        entity.scale = after.scale;
    }
    if (before.rotation != after.rotation) {
        entity.rotation = after.rotation;
        world.physics->setAngle(entity.body, entity.isMover() ? 0 : entity.rotation);
    }
    defineEntity(world, entity, source);
}

/// Puts an entity and its placed children where the level has them, relative to where its parent has got to.
void putBack(WorldState& world, LiveEntity& moved) {
    const std::vector<LiveEntity*> family = familyOf(moved);
    const bool inCycle = std::count(family.begin(), family.end(), moved.parent) > 0;
    const Vec2 drift = moved.parent && !inCycle ? moved.parent->position - moved.parent->placedAt : Vec2{};
    const Vec2 by = moved.placedAt + drift - moved.position;
    for (LiveEntity* entity : family) {
        if (entity->home != world.levelName) {
            putEntity(world, *entity, entity->position + by, Motion::Jump);
            continue;
        }
        putEntity(world, *entity, entity->placedAt + drift, Motion::Jump);
        entity->respawn = entity->placedAt;
        entity->respawnLevel.clear();
        if (entity->isMover()) {
            resetMover(*entity);
        } else if (entity->isBody()) {
            setVelocityOf(world, *entity, {});
        }
    }
}

std::set<Id> editedEntities(const Level& before, const Level& after) {
    std::set<Id> edited;
    const LevelDiff changes = diff(before, after);
    bool layersEdited = changes.layerList;
    for (const LayerChange& change : changes.layers) {
        layersEdited = layersEdited || change.props;
        for (const EntityChange& entity : change.entities) {
            edited.insert(entity.id);
        }
    }
    if (layersEdited) {
        for (const PlacedLayer& now : after.placedLayers()) {
            if (const auto old = before.placed(now.layer->id()); old && old->offset != now.offset) {
                now.layer->entities.byId().forEach([&](std::uint64_t id, auto&) { edited.insert(Id{id}); });
            }
        }
    }
    return edited;
}

/// The entity that the current level placed with this id, and whether another stands in for it.
std::pair<LiveEntity*, bool> placedWithId(const WorldState& world, Id id) {
    LiveEntity* found = world.entities.find(id);
    const bool own = found && found->id == id && found->home == world.levelName;
    return {own ? found : nullptr, found && !own};
}

void applyEntities(WorldState& world, const std::set<Id>& edited) {
    const Level& level = *world.level->placed();
    std::vector<LiveEntity*> removed;
    std::vector<LiveEntity*> moved;
    std::vector<LiveEntity*> adopted;
    std::set<Id> added;
    for (const Id id : edited) {
        const auto [entity, replaced] = placedWithId(world, id);
        const Layer* layer = level.layerOfEntity(id);
        const PlacedLayer* placed = layer ? world.level->findLayer(layer->id()) : nullptr;
        if (!placed || replaced) {
            if (entity) {
                removed.push_back(entity);
            }
            continue;
        }
        const Ptr<Entity> source = layer->entities.byId().get(id.bits);
        if (!entity) {
            // Editing one that the game has destroyed brings it back, so that the edit can be seen.
            world.memories[world.levelName].taken.erase(id);
            added.insert(id);
            adopted.push_back(&placeEntity(world, source, *placed));
            moved.push_back(adopted.back());
            continue;
        }
        if (source->props->parent != entity->props().parent) {
            adopted.push_back(entity);
        }
        const Vec2 position = source->props->position + Vec2::of(placed->offset);
        if (std::exchange(entity->placedAt, position) != position) {
            moved.push_back(entity);
        }
        entity->layer = layer->id();
        redefine(world, *entity, source);
    }
    removeEntities(world, removed);

    if (!added.empty()) {
        for (LiveEntity* entity : world.entities.all.list()) {
            if (!entity->parent && added.contains(entity->props().parent)) {
                adopted.push_back(entity);
            }
        }
    }
    for (LiveEntity* entity : adopted) {
        setParentOf(*entity, world.entities.find(entity->props().parent));
    }
    for (LiveEntity* entity : moved) {
        putBack(world, *entity);
    }
}

/// A level that was renamed is still the one being played.
void followRename(WorldState& world, const ProjectDiff& changes) {
    for (const AssetChange& change : changes.assets) {
        if (change.key.kind != AssetKind::Level || change.before || !change.after->isLoaded()) {
            continue;
        }
        const auto* level = static_cast<const Level*>(change.after->asset().get());
        const auto sameId = [](auto& a, auto& b) { return a->id() == b->id(); };
        const auto& layers = world.level->placed()->layers;
        if (level &&
            std::equal(layers.begin(), layers.end(), level->layers.begin(), level->layers.end(), sameId)) {
            for (LiveEntity* entity : world.entities.all.list()) {
                entity->home = entity->home == world.levelName ? change.key.name : entity->home;
            }
            world.memories[change.key.name] = std::exchange(world.memories[world.levelName], {});
            world.levelName = change.key.name;
            return;
        }
    }
}

void applyLevel(WorldState& world, const ProjectDiff& changes) {
    if (!world.project.slot(AssetKind::Level, world.levelName)) {
        followRename(world, changes);
    }
    const Ptr<Level> before = world.level->placed();
    const Ptr<Level> after = world.project.get<Level>(world.levelName);
    if (!after) {
        const AssetKey key{AssetKind::Level, world.levelName};
        world.outbox.report(world.project.whyMissing(key, key.path()));
    }
    if ((after && after != before) || changes.touches(AssetKind::RuleSet)) {
        world.level->apply(after ? after : before);
    }
    world.borders = std::make_unique<Borders>(world.project, world.levelName, *world.level, world.memories);
    world.physicsLevel = world.level->current();
    world.physics->update(world.project, *world.physicsLevel);
    checkLevel(world);
    applyEntities(world, editedEntities(*before, *world.level->placed()));

    for (const Handle handle : world.visitors) {
        LiveEntity* visitor = world.entities.find(handle);
        const auto* home = visitor ? world.project.find<Level>(visitor->home) : nullptr;
        const Layer* layer = home ? home->layerOfEntity(visitor->id) : nullptr;
        if (layer && layer->entities.find(visitor->id) != visitor->source.get()) {
            redefine(world, *visitor, layer->entities.byId().get(visitor->id.bits));
        }
    }
}

/// What a script has set gives way to a default or type that its edit changed.
void followScriptFields(WorldState& world, const Project& before) {
    for (LiveEntity* entity : world.entities.scripted.list()) {
        const ScriptFields& old = scriptFields(before, *entity->components);
        const ScriptFields& now = scriptFields(world.project, *entity->components);
        if (&old != &now && !entity->setValues.empty()) {
            entity->setValues =
                withoutEdited(entity->setValues, resolveValues(old, entity->prefab.get(), entity->props()),
                              resolveValues(now, entity->prefab.get(), entity->props()));
        }
    }
}

void applyAssets(WorldState& world, const ProjectDiff& changes) {
    bool everyEntity = false;
    std::set<std::string> sprites;
    for (const AssetChange& change : changes.assets) {
        const AssetKind kind = change.key.kind;
        if (kind == AssetKind::Prefab) {
            for (LiveEntity* entity : world.entities.byPrefab[change.key.name].list()) {
                redefine(world, *entity, entity->source);
            }
        } else if (kind == AssetKind::Script && world.host) {
            world.host->reload(change.key.name);
        } else if (kind == AssetKind::Sprite) {
            sprites.insert(change.key.name);
        }
        everyEntity = everyEntity || kind == AssetKind::Script;
        if (kind == AssetKind::Image) {
            // A stroke on an image changes nothing that entities keep, but a new size does.
            const auto sizeOf = [](const Ptr<AssetSlot>& slot) {
                return slot && slot->asset() ? static_cast<const Image&>(*slot->asset()).size() : Point{};
            };
            everyEntity = everyEntity || sizeOf(change.before) != sizeOf(change.after);
        }
    }
    if (!everyEntity && sprites.empty()) {
        return;
    }
    for (LiveEntity* entity : world.entities.all.list()) {
        if (everyEntity || sprites.contains(orDefaults(entity->components->sprite).sprite)) {
            defineEntity(world, *entity, entity->source);
        }
    }
}

} // namespace

void applyProject(WorldState& world, Project next) {
    const ProjectDiff changes = diff(world.project, next);
    if (changes.empty()) {
        return;
    }
    const Project before = std::exchange(world.project, std::move(next));
    const Ptr<Level> levelBefore = world.level->placed();
    world.outbox.forgetProblems();
    if (changes.settings) {
        world.variables.apply(*before.settings, *world.project.settings);
    }
    if (changes.touches(AssetKind::Script)) {
        followScriptFields(world, before);
    }
    applyLevel(world, changes);
    applyAssets(world, changes);
    applyCollisionEdits(world, changes);
    applyPaletteEdits(world, before, *levelBefore);
    followAttachments(world);
    removeDestroyed(world);
    syncTiles(world);
    applyEffectEdits(world, *levelBefore);

    const Level& level = *world.level->placed();
    const Point screen = world.project.settings->screenSize;
    if (screen != world.camera.view().size() || level.props->size != levelBefore->props->size) {
        world.camera.showLevel(level, screen);
        world.followed = {};
        followCamera(world);
    }
}

} // namespace retake
