#include "runtime/world/systems.h"

namespace retake {
namespace {

/// The level's tiles and bodies, and what lies round it.
class LevelAndBorders final : public Surroundings {
public:
    LevelAndBorders(const WorldState& world, bool traveller) : world_(world), traveller_(traveller) {}

    void collect(Box area, std::vector<Obstacle>& found) const override {
        world_.physics->collect(area, found);
        world_.borders->collect(area, traveller_, found);
    }

private:
    const WorldState& world_;
    bool traveller_;
};

Steering steeringOf(const ActionState& input) {
    return {double(input.held("right")) - double(input.held("left")),
            double(input.held("down")) - double(input.held("up")), input.held("jump")};
}

int signOf(double number) {
    return int(number > 0) - int(number < 0);
}

/// The best first; a sprite may lack any of them.
std::array<std::string_view, 3> wantedClips(const LiveEntity& entity, bool fromAbove) {
    if (entity.mover.climbing) {
        return {"climb", "idle", "idle"};
    }
    if (!entity.mover.grounded) {
        return {entity.velocity.y < 0 ? "jump" : "fall", "jump", "idle"};
    }
    const double speed = fromAbove ? entity.velocity.length() : std::abs(entity.velocity.x);
    return {speed > 1 ? "run" : "idle", "idle", "idle"};
}

void animate(const WorldState& world, LiveEntity& entity, bool fromAbove) {
    if (!entity.sprite || world.tick < entity.clipHeldUntil) {
        return;
    }
    const SpriteProps& art = *entity.sprite->props;
    const Clip* clip = nullptr;
    for (const std::string_view name : wantedClips(entity, fromAbove)) {
        clip = clip ? clip : art.findClip(name);
    }
    clip = clip ? clip : art.findClip(entity.components->sprite->clip);
    if (clip) {
        startClip(world, entity, *clip);
    }
    if (entity.mover.climbing && entity.velocity == Vec2{}) {
        ++entity.clipStart;
    }
}

void step(WorldState& world, LiveEntity& entity, bool traveller) {
    const Steering& steering = entity.steering;
    const double gravity = world.level->placed()->props->gravity;
    entity.mover.position = entity.position;
    entity.mover.velocity = entity.velocity;
    const auto [state, events] =
        stepMover(entity.mover, {steering.move, steering.climb<0, steering.climb> 0, steering.jump},
                  {*entity.components->platformer, entity.collider->box(), gravity, entity.body},
                  LevelAndBorders(world, traveller));

    const int heading = signOf(steering.move);
    entity.wall = !events.bumpedWall ? 0 : entity.velocity.x != 0 ? signOf(entity.velocity.x) : heading;
    entity.facing = heading != 0 ? heading : entity.facing;
    entity.mover = state;
    entity.velocity = state.velocity;
    if (events.push.body) {
        world.physics->push(events.push);
    }
    moveEntity(world, entity, state.position, Motion::Glide);
    if (events.jumped) {
        playFieldSound(world, entity, "platformer", "jump_sound");
    }
    animate(world, entity, gravity == 0);
}

} // namespace

bool playersRest(const WorldState& world) {
    return world.winMessage.has_value();
}

void stepPlatformers(WorldState& world) {
    const Steering played = playersRest(world) ? Steering{} : steeringOf(world.input);
    const LiveEntity* traveller = world.entities.players.first();
    for (LiveEntity* entity : world.entities.platformers.list()) {
        if (entity->isPlayer()) {
            entity->steering = played;
        }
        step(world, *entity, entity == traveller);
    }
}

void resetMover(LiveEntity& entity) {
    // A jump that is still held must not count as a new press.
    entity.mover = {.position = entity.position, .jumpHeld = entity.mover.jumpHeld};
    entity.velocity = {};
    entity.wall = 0;
}

} // namespace retake
