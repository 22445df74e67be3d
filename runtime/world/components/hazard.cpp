#include "runtime/world/collider_shapes.h"
#include "runtime/world/health.h"
#include "runtime/world/systems.h"

#include <utility>

namespace retake {

void killEntity(WorldState& world, LiveEntity& entity) {
    if (entity.destroyed || world.dying.contains(entity.handle) ||
        (entity.isPlayer() && (world.winMessage || !world.nextLevel.empty()))) {
        return;
    }
    announceDeath(world, entity);
    if (entity.isPlayer()) {
        world.dying.insert(entity.handle);
    } else {
        if (entity.isMover()) {
            playFieldSound(world, entity, moverKeyOf(*entity.components), "death_sound");
        }
        destroyEntity(world, entity);
    }
}

void meetHazards(WorldState& world, LiveEntity& player) {
    const bool touchesOne = std::any_of(player.touching.begin(), player.touching.end(), [](auto* other) {
        return !other->destroyed && other->components->hazard && other->components->hazard->active;
    });
    if (touchesOne || (player.filter.meetsTiles() &&
                       world.physics->tiles().touches(shapeBounds(player), Collision::Hazard))) {
        killEntity(world, player);
    } else if (!player.respawnLevel.empty() && player.mover.grounded &&
               !world.dying.contains(player.handle)) {
        // The very place where it crossed may be above a pit, so only firm ground becomes its start.
        player.respawn = player.position;
        player.respawnLevel.clear();
    }
}

void killFallen(WorldState& world) {
    for (const Roster* roster : {&world.entities.movers, &world.entities.bodies}) {
        for (LiveEntity* entity : roster->list()) {
            if (world.borders->hasFallenOut(steadyBounds(*entity)) &&
                (entity != world.entities.players.first() ||
                 !world.borders->neighbourAt(steadyBounds(*entity).center()))) {
                killEntity(world, *entity);
            }
        }
    }
}

void respawnPlayers(WorldState& world) {
    for (const Handle handle : std::exchange(world.dying, {})) {
        LiveEntity* player = world.entities.find(handle);
        // Reaching a goal beats dying.
        if (!player || player->destroyed || !player->isMover() || world.winMessage ||
            !world.nextLevel.empty()) {
            continue;
        }
        ++world.deaths;
        noteMoment(world, Moment::Kind::Death, player);
        playFieldSound(world, *player, moverKeyOf(*player->components), "death_sound");
        if (!player->script.empty()) {
            world.host->died(handle);
        }
        world.dying.erase(handle);
        moveEntity(world, *player, player->respawn, Motion::Jump);
        resetMover(*player);
        restoreHealth(world, *player);
        if (!player->respawnLevel.empty()) {
            world.returning = handle;
        }
        world.followed = {};
    }
}

} // namespace retake
