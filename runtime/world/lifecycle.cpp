#include "runtime/base/phrase.h"
#include "runtime/content/script_fields.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/health.h"
#include "runtime/world/movers.h"
#include "runtime/world/staging.h"
#include "runtime/world/start.h"
#include "runtime/world/systems.h"

#include <utility>

namespace retake {
namespace {

constexpr double fastest = 100000;

void resolve(WorldState& world, LiveEntity& entity) {
    const EntityProps& props = entity.props();
    entity.prefab = world.project.get<Prefab>(props.prefab);
    if (!entity.prefab && !props.prefab.empty()) {
        const Diagnostic origin = originOf(world, entity);
        world.outbox.report(
            world.project.whyMissing({AssetKind::Prefab, props.prefab}, origin.file, origin.line));
    }
    const Prefab* prefab = entity.prefab.get();
    if (entity.setFields.empty()) {
        entity.components = resolveComponents(entity.prefab, props);
    } else {
        Record merged = mergedComponents(prefab, props);
        for (const auto& [name, fields] : entity.setFields) {
            if (merged[name].isSet()) {
                merged.set(name, merged[name].record().merged(fields.record()));
            }
        }
        entity.components = share(Components::schema().decode(merged));
    }
    entity.values = resolveValues(scriptFields(world.project, *entity.components), prefab, props);
    for (const auto& [key, value] : entity.setValues) {
        if (entity.values[key].isSet()) {
            entity.values.set(key, value);
        }
    }
}

/// The square that holds a position. Entities are filed for drawing by theirs, so most moves refile nothing.
Box squareOf(Vec2 position) {
    constexpr double side = 8;
    const Vec2 corner = Vec2::of((position / side).floored()) * side;
    return {corner, corner + Vec2{side, side}};
}

void placeInView(WorldState& world, LiveEntity& entity) {
    if (entity.reach > 0) {
        world.shown.put(entity.shownPlace, entity, squareOf(entity.position).grown(entity.reach));
    } else {
        world.shown.remove(entity.shownPlace);
    }
}

LiveEntity& makeEntity(WorldState& world, Id id, const Ptr<Entity>& source, Vec2 position, Id layer) {
    LiveEntity& entity = world.entities.add(id, source);
    entity.layer = layer;
    entity.position = entity.placedAt = entity.respawn = position;
    entity.rotation = source->props->rotation;
    entity.scale = source->props->scale;
    return entity;
}

void freeEntity(WorldState& world, LiveEntity& entity) {
    releaseEffects(world, entity);
    stopScript(world, entity);
    world.physics->remove(entity.body);
    world.physics->removeJoint(std::uint64_t(entity.handle.serial));
    world.cues.erase({entity.nextCue, entity.handle});
    world.shown.remove(entity.shownPlace);
    world.colliders.remove(entity.colliderPlace);
    world.listeners.remove(entity.listenerPlace);
    world.entities.erase(entity);
}

} // namespace

LiveEntity& placeEntity(WorldState& world, const Ptr<Entity>& source, const PlacedLayer& layer) {
    LiveEntity& entity = makeEntity(world, source->id(), source,
                                    source->props->position + Vec2::of(layer.offset), layer.layer->id());
    entity.home = world.levelName;
    defineEntity(world, entity, source);
    return entity;
}

LiveEntity& spawnEntity(WorldState& world, Record props, Vec2 position, const LiveEntity* beside) {
    if (world.entities.size() >= limits::entitiesPerLevel) {
        throw Failure(
            "", 0,
            phrase("cannot spawn more: a level can have at most %1 entities", limits::entitiesPerLevel));
    }
    const Ptr<Entity> source = share(Entity{Props<EntityProps>(std::move(props))});
    LiveEntity& entity =
        makeEntity(world, world.entities.unusedId(), source, withinLimit(position, limits::coordinate),
                   beside ? beside->layer : defaultLayer(world));
    defineEntity(world, entity, source);
    return entity;
}

void defineEntity(WorldState& world, LiveEntity& entity, Ptr<Entity> source) {
    const Ptr<Components> before = entity.components;
    if (before) {
        world.entities.setListed(entity, false);
    }
    entity.source = std::move(source);
    resolve(world, entity);
    world.entities.setListed(entity, true);
    defineMover(entity, before.get());
    defineHealth(world, entity, before.get());
    if (before && before->joint && !entity.components->joint) {
        world.physics->removeJoint(std::uint64_t(entity.handle.serial));
    }

    defineSprite(world, entity, before.get());
    entity.reach = std::max(spriteReachOf(world, entity), textReachOf(entity));
    placeInView(world, entity);
    defineCollider(world, entity);
    defineBody(world, entity);
    defineScript(world, entity);
    defineStaging(world, entity);
    defineEffects(world, entity);
}

void putEntity(WorldState& world, LiveEntity& entity, Vec2 position, Motion motion) {
    const Vec2 before = std::exchange(entity.position, withinLimit(position, 2 * limits::coordinate));
    if (squareOf(before) != squareOf(entity.position)) {
        placeInView(world, entity);
    }
    placeCollider(world, entity);
    if (entity.components->particles) {
        followEmitter(world, entity);
    }
    if (motion == Motion::Glide) {
        world.physics->moveTo(entity.body, entity.position);
    } else if (motion == Motion::Jump) {
        world.physics->setPosition(entity.body, entity.position);
    }
}

void moveEntity(WorldState& world, LiveEntity& entity, Vec2 position, Motion motion) {
    const Vec2 by = position - entity.position;
    if (by == Vec2{} && motion != Motion::Simulated) {
        return;
    }
    putEntity(world, entity, position, motion);
    if (entity.children.empty()) {
        return;
    }
    for (LiveEntity* member : familyOf(entity)) {
        // One that stands on its parent is carried already.
        const bool rides = motion != Motion::Jump && member != &entity && member->mover.ground &&
                           member->mover.ground == member->parent->body;
        if (member != &entity && !rides) {
            putEntity(world, *member, member->position + by, motion == Motion::Jump ? motion : Motion::Glide);
        }
    }
}

void setVelocityOf(WorldState& world, LiveEntity& entity, Vec2 velocity) {
    entity.velocity = withinLimit(velocity, fastest);
    if (entity.isBody()) {
        world.physics->setVelocity(entity.body, entity.velocity);
    } else if (!entity.isMover()) {
        world.entities.drifting.set(entity, entity.velocity != Vec2{});
    }
}

void moveDrifting(WorldState& world) {
    for (LiveEntity* entity : world.entities.drifting.list()) {
        moveEntity(world, *entity, entity->position + entity->velocity / ticksPerSecond, Motion::Glide);
    }
}

void destroyEntity(WorldState& world, LiveEntity& entity) {
    std::vector<LiveEntity*> waiting{&entity};
    for (std::size_t next = 0; next < waiting.size(); ++next) {
        LiveEntity& member = *waiting[next];
        if (!member.destroyed && (next == 0 || !member.isPlayer())) {
            member.destroyed = true;
            world.doomed.push_back(member.handle);
            waiting.insert(waiting.end(), member.children.begin(), member.children.end());
        }
    }
}

void removeDestroyed(WorldState& world) {
    // The scripts that are told may destroy more. Nothing is freed until all have been told.
    for (std::size_t next = 0; next < world.doomed.size(); ++next) { // NOLINT(modernize-loop-convert)
        if (LiveEntity* entity = world.entities.find(world.doomed[next])) {
            endTouches(world, *entity);
            triggersSeeDestroyed(world, *entity);
            if (!entity->script.empty()) {
                world.host->destroyed(entity->handle);
            }
        }
    }
    for (const Handle handle : std::exchange(world.doomed, {})) {
        if (LiveEntity* entity = world.entities.find(handle)) {
            freeEntity(world, *entity);
        }
    }
}

void removeEntities(WorldState& world, const std::vector<LiveEntity*>& entities) {
    for (LiveEntity* entity : entities) {
        entity->destroyed = true;
        stopScript(world, *entity);
    }
    for (LiveEntity* entity : entities) {
        endTouches(world, *entity);
    }
    for (LiveEntity* entity : entities) {
        freeEntity(world, *entity);
    }
}

} // namespace retake
