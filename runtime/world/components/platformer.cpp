#include "runtime/world/movers.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

void animate(WorldState& world, LiveEntity& entity, bool fromAbove) {
    const MoverState& mover = entity.mover;
    const std::string_view dash = mover.stunts.dashTicks > 0 ? "dash" : "";
    if (mover.climbing) {
        playFirstClip(world, entity, {"climb", "idle"});
        entity.clipStart +=
            entity.sprite && entity.velocity == Vec2{} && world.tick >= entity.clipHeldUntil ? 1 : 0;
    } else if (!mover.grounded) {
        const bool rises = entity.velocity.y < 0;
        playFirstClip(world, entity,
                      {dash, mover.stunts.sliding ? "wall_slide" : "",
                       rises && mover.stunts.airJumps > 0 ? "air_jump" : "", rises ? "jump" : "fall", "jump",
                       "idle"});
    } else {
        const double speed = fromAbove ? entity.velocity.length() : std::abs(entity.velocity.x);
        playFirstClip(world, entity, {dash, speed > 1 ? "run" : "", "idle"});
    }
}

} // namespace

void stepPlatformer(WorldState& world, LiveEntity& entity) {
    const Steering& steering = entity.steering;
    const double gravity = world.level->placed()->props->gravity;
    const MoverInput input{.move = steering.move,
                           .up = steering.climb<0, .down = steering.climb> 0,
                           .jump = steering.jump,
                           .dash = steering.dash,
                           .facing = {double(entity.facing), 0}};
    const MoverEvents events = runMover(world, entity, input, *entity.components->platformer, gravity);

    const Stunts& stunts = entity.mover.stunts;
    const bool kicksOff = events.jumped && stunts.thrownTicks > 0;
    const double ahead = stunts.dashTicks > 0 || kicksOff ? entity.velocity.x
                         : stunts.thrownTicks > 0         ? 0
                                                          : steering.move;
    entity.facing = ahead == 0 ? entity.facing : ahead < 0 ? -1 : 1;
    if (events.jumped) {
        playFieldSound(world, entity, "platformer", "jump_sound");
    }
    animate(world, entity, gravity == 0);
}

} // namespace retake
