#include "runtime/world/systems.h"

namespace retake {
namespace {

std::optional<BodyKind> kindOf(const LiveEntity& entity) {
    if (entity.isBody()) {
        return BodyKind::Dynamic;
    }
    if (entity.collider && entity.collider->solid && !entity.lacksHitBox) {
        return entity.collider->oneWay ? BodyKind::OneWay : BodyKind::Solid;
    }
    return entity.isMover() ? std::optional(BodyKind::Character) : std::nullopt;
}

/// What cannot change without a new body.
auto makeUp(const BodyDefinition& body) {
    return std::tuple(body.kind, body.collider.shape, body.collider.size, body.collider.offset,
                      body.material.density, body.material.friction, body.material.bounce,
                      body.material.turns, body.collider.sensor, body.filter);
}

} // namespace

void defineBody(WorldState& world, LiveEntity& entity) {
    const std::optional<BodyKind> kind = kindOf(entity);
    if (!kind) {
        world.physics->remove(entity.body);
        entity.body = {};
        return;
    }
    BodyDefinition wanted{*kind,           *entity.collider, orDefaults(entity.components->body),
                          entity.position, entity.rotation,  std::uint64_t(entity.handle.serial),
                          entity.filter};
    if (entity.isMover()) {
        wanted.collider.shape = ColliderShape::Box;
        wanted.angle = 0;
    }
    if (entity.body && makeUp(wanted) == makeUp(entity.bodyDefinition)) {
        return;
    }
    const std::optional<BodyState> old = world.physics->state(entity.body);
    world.physics->remove(entity.body);
    entity.bodyDefinition = wanted;
    entity.body = world.physics->add(wanted);
    if (*kind == BodyKind::Dynamic) {
        world.physics->setVelocity(entity.body, entity.velocity);
        world.physics->setSpin(entity.body, old ? old->spin : 0);
    }
}

void stepBodies(WorldState& world) {
    syncJoints(world);
    world.physics->step();
    for (LiveEntity* entity : world.entities.bodies.list()) {
        const std::optional<BodyState> state = world.physics->state(entity->body);
        if (!state) {
            continue;
        }
        entity->velocity = state->velocity;
        const double rotation = entity->components->body->turns ? state->angle : entity->rotation;
        if (state->position != entity->position || rotation != entity->rotation) {
            entity->rotation = rotation;
            moveEntity(world, *entity, state->position, Motion::Simulated);
        }
    }
}

} // namespace retake
