#include "runtime/world/effects/effects.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/sound.h"
#include "runtime/world/sprite_effects.h"
#include "runtime/world/staging.h"

namespace retake {
namespace {

void add(Hasher& hasher, Vec2 point) {
    hasher.add(point.x).add(point.y);
}

/// Only what differs from the defaults counts, so a new field does not change old hashes.
std::uint64_t hashOf(Components components) {
    components.note.reset();
    Hasher hasher;
    Value(Components::schema().encode(components)).addTo(hasher);
    return hasher.value();
}

void add(Hasher& hasher, const LiveEntity& entity) {
    hasher.add(entity.id.bits).add(entity.props().prefab).add(entity.parent ? entity.parent->id.bits : 0);
    add(hasher, entity.position);
    add(hasher, entity.velocity);
    add(hasher, entity.scale);
    hasher.add(entity.rotation).add(entity.facing).add(entity.visible).add(entity.clip).add(entity.clipStart);
    for (const auto& [key, value] : entity.values) {
        value.addTo(hasher.add(key));
    }
    if (entity.isMover()) {
        entity.mover.addTo(hasher);
        hasher.add(entity.steering.move).add(entity.steering.climb).add(entity.steering.jump);
        add(hasher.add(entity.respawnLevel), entity.respawn);
    }
    if (entity.steering.dash) {
        hasher.add(true);
    }
    if (entity.walk) {
        addTo(hasher, *entity.walk);
    }
    if (entity.components->health) {
        hasher.add(entity.health).add(entity.safeUntil);
    }
    for (const auto& [target, until] : entity.recentHits) {
        hasher.add(until);
    }
    if (entity.spawning) {
        addTo(hasher, *entity.spawning);
    }
}

void add(Hasher& hasher, const std::string& level, const LevelMemory& memory) {
    for (const Id id : memory.taken) {
        hasher.add(level).add(id.bits);
    }
    for (const auto& [place, dug] : memory.digging) {
        hasher.add(level).add(place.first.bits).add(place.second.x).add(place.second.y);
        hasher.add(dug.tileset).add(dug.cell.bits);
    }
}

} // namespace

std::uint64_t hashWorld(WorldState& world) {
    Hasher hasher;
    hasher.add(world.tick).add(world.random.state()).add(world.deaths).add(world.winMessage.has_value());
    hasher.add(world.levelName).add(world.level->placed()->props->gravity);
    hasher.add(world.cellHasher.hash(*world.level->current()));
    Value(world.variables.all()).addTo(hasher);
    for (const auto& [level, memory] : world.memories) {
        add(hasher, level, memory);
    }

    // Most entities share their prefab's components.
    std::unordered_map<const Components*, std::uint64_t> known;
    for (const LiveEntity* entity : world.entities.all.list()) {
        const auto [found, isNew] = known.try_emplace(entity->components.get());
        if (isNew) {
            found->second = hashOf(*entity->components);
        }
        add(hasher.add(found->second), *entity);
        hashEffects(world, *entity, hasher);
    }
    hashPalettes(world, hasher);
    hashLevelEffects(world, hasher);
    world.physics->addTo(hasher);
    world.camera.addTo(hasher);
    hashStaging(world, hasher);
    hashSound(world, hasher);
    hashScreen(world, hasher);
    hashSaves(world, hasher);
    return hasher.value();
}

} // namespace retake
