#include "runtime/world/systems.h"

namespace retake {

void followCamera(WorldState& world) {
    const LiveEntity* target = world.entities.cameras.first();
    target = target ? target : world.entities.players.first();
    if (!target) {
        return;
    }
    const CameraComponent settings = orDefaults(target->components->camera);
    const Stage stage = Stage::of(*world.level->placed(), world.project.settings->screenSize);
    if (world.followed) {
        world.camera.follow(target->position, settings, stage);
    } else {
        world.camera.cutTo(target->position, settings, stage);
    }
    world.followed = target->handle;
}

} // namespace retake
