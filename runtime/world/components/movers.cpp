#include "runtime/world/movers.h"

#include "runtime/base/turning.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

int signOf(double number) {
    return int(number > 0) - int(number < 0);
}

Steering playedSteering(WorldState& world, const LiveEntity& entity) {
    if (playersRest(world)) {
        return {};
    }
    const Components& has = *entity.components;
    const auto held = [&](std::string_view action) {
        return world.input.held(action, moverOf(has)->playerNumber);
    };
    const Dashing* dashing = dashingOf(has);
    return {double(held("right")) - double(held("left")), double(held("down")) - double(held("up")),
            has.platformer && held("jump"),
            dashing && dashing->dash &&
                holdsFieldAction(world, entity, entity, moverKeyOf(has), "dash_action", dashing->dashAction)};
}

/// Near an edge at which it wraps, what lies at the other edge is in its way too.
void collectAcrossEdges(const WorldState& world, const LiveEntity& mover, Box area,
                        std::vector<Obstacle>& found) {
    const Box within = wrapAreaOf(world, mover);
    const Vec2 ahead = wrapShift(world, mover, area.max);
    const Vec2 behind = wrapShift(world, mover, area.min);
    for (const Vec2 shift : {Vec2{ahead.x, 0}, Vec2{behind.x, 0}, Vec2{0, ahead.y}, Vec2{0, behind.y}}) {
        if (shift == Vec2{}) {
            continue;
        }
        std::vector<Obstacle> beyond;
        world.physics->collect(area.translated(shift), mover.filter.meets, beyond);
        for (Obstacle& obstacle : beyond) {
            if (obstacle.shape.bounds().overlaps(within)) {
                obstacle.shape = obstacle.shape.translated(-shift);
                found.push_back(obstacle);
            }
        }
    }
}

} // namespace

void MoverSurroundings::collect(Box area, std::vector<Obstacle>& found) const {
    const Components& has = *mover_.components;
    world_.physics->collect(area, mover_.filter.meets, found);
    if (has.screenWrap) {
        collectAcrossEdges(world_, mover_, area, found);
    }
    if (mover_.collider->sensor) {
        std::erase_if(found, [](const Obstacle& obstacle) { return obstacle.mass > 0; });
    }
    const bool fromAbove = !has.platformer || world_.level->placed()->props->gravity == 0;
    world_.borders->collect(area,
                            {.traveller = &mover_ == world_.entities.players.first() && !has.screenWrap,
                             .sides = !has.screenWrap || !has.screenWrap->horizontal,
                             .topAndBottom = fromAbove && (!has.screenWrap || !has.screenWrap->vertical),
                             .tiles = mover_.filter.meetsTiles()},
                            found);
}

void defineMover(LiveEntity& entity, const Components* before) {
    const Components& has = *entity.components;
    if (before && ((followsActions(*before) && !entity.isPlayer()) || !entity.isMover())) {
        entity.steering = {};
    }
    if (before && std::string_view(moverKeyOf(*before)) != moverKeyOf(has)) {
        entity.mover = {};
        entity.walk = nullptr;
    }
    if (!entity.isMover() || has.platformer) {
        entity.walk = nullptr;
    } else if (!entity.walk) {
        entity.walk = std::make_shared<Walk>();
    }
}

Vec2 headingOf(const LiveEntity& entity) {
    return entity.walk ? entity.walk->heading : turnedBy({double(entity.facing), 0}, entity.rotation);
}

const LiveEntity* nearestOf(const Roster& roster, const LiveEntity& from) {
    const auto distance = [&](const LiveEntity* other) { return (other->position - from.position).length(); };
    const LiveEntity* nearest = nullptr;
    for (const LiveEntity* other : roster.list()) {
        if (other != &from && (!nearest || distance(other) < distance(nearest))) {
            nearest = other;
        }
    }
    return nearest;
}

bool holdsFieldAction(WorldState& world, const LiveEntity& holder, const LiveEntity& owner,
                      std::string_view component, std::string_view key, const std::string& action) {
    if (actionBits(world.input.actions, action) == 0) {
        reportField(world, owner, component, key, whyNoAction(world.input.actions, action));
        return false;
    }
    return !playersRest(world) &&
           world.input.held(action, holder.isPlayer() ? moverOf(*holder.components)->playerNumber : 0);
}

Vec2 steeredDirection(LiveEntity& entity, bool diagonals) {
    Walk& walk = *entity.walk;
    const Vec2 steered{entity.steering.move, entity.steering.climb};
    if (steered.x != 0 && walk.lastSteered.x == 0) {
        walk.prefersVertical = false;
    } else if (steered.y != 0 && walk.lastSteered.y == 0) {
        walk.prefersVertical = true;
    }
    walk.lastSteered = steered;
    if (diagonals) {
        return steered;
    }
    const double lead = std::abs(steered.y) - std::abs(steered.x);
    return lead > 0 || (lead == 0 && walk.prefersVertical) ? Vec2{0, steered.y} : Vec2{steered.x, 0};
}

void turnTowards(LiveEntity& entity, Vec2 direction) {
    if (direction.length() == 0) {
        return;
    }
    entity.walk->heading = direction / direction.length();
    if (entity.components->topDown && entity.components->topDown->turns) {
        entity.rotation = degreesOf(direction);
        entity.facing = 1;
    } else if (std::abs(entity.walk->heading.x) > 0.2) {
        entity.facing = signOf(direction.x);
    }
}

MoverEvents runMover(WorldState& world, LiveEntity& entity, const MoverInput& input,
                     const PlatformerComponent& settings, double gravity) {
    entity.mover.position = entity.position;
    entity.mover.velocity = entity.velocity;
    const auto [state, events] =
        stepMover(entity.mover, input, {settings, entity.collider->box(), gravity, entity.body},
                  MoverSurroundings(world, entity));
    entity.wall = events.bumpedWall ? signOf(entity.velocity.x != 0 ? entity.velocity.x : input.move) : 0;
    entity.mover = state;
    entity.velocity = state.velocity;
    if (events.push.body) {
        world.physics->push(events.push);
    }
    moveEntity(world, entity, state.position, Motion::Glide);
    if (events.dashed) {
        playFieldSound(world, entity, moverKeyOf(*entity.components), "dash_sound");
    }
    return events;
}

void playFirstClip(WorldState& world, LiveEntity& entity, std::initializer_list<std::string_view> names) {
    if (!entity.sprite || world.tick < entity.clipHeldUntil) {
        return;
    }
    const SpriteProps& art = *entity.sprite->props;
    const Clip* clip = nullptr;
    for (const std::string_view name : names) {
        clip = clip || name.empty() ? clip : art.findClip(name);
    }
    clip = clip ? clip : art.findClip(entity.components->sprite->clip);
    if (clip) {
        startClip(world, entity, *clip);
    }
}

void animateWalk(WorldState& world, LiveEntity& entity, bool moving) {
    const Vec2 heading = entity.walk->heading;
    const auto choose = [&](std::string_view up, std::string_view down) {
        return std::abs(heading.y) <= std::abs(heading.x) ? "" : heading.y < 0 ? up : down;
    };
    const std::string_view idle = choose("idle_up", "idle_down");
    if (moving) {
        playFirstClip(world, entity,
                      {entity.mover.stunts.dashTicks > 0 ? "dash" : "", choose("run_up", "run_down"),
                       choose("walk_up", "walk_down"), "run", "walk", idle, "idle"});
    } else {
        playFirstClip(world, entity, {idle, "idle"});
    }
}

void stepMovers(WorldState& world) {
    planRoutes(world);
    for (LiveEntity* entity : world.entities.movers.list()) {
        if (entity->isPlayer()) {
            entity->steering = playedSteering(world, *entity);
        }
        if (entity->components->platformer) {
            stepPlatformer(world, *entity);
        } else if (entity->components->topDown) {
            stepTopDown(world, *entity);
        } else {
            stepGridMover(world, *entity);
        }
    }
}

void resetMover(LiveEntity& entity) {
    // A jump or dash that is still held must not count as a new press.
    entity.mover = {.position = entity.position,
                    .jumpHeld = entity.mover.jumpHeld,
                    .stunts = {.dashHeld = entity.mover.stunts.dashHeld}};
    entity.velocity = {};
    entity.wall = 0;
    if (entity.walk) {
        *entity.walk = {.lastSteered = entity.walk->lastSteered};
    }
}

void addTo(Hasher& hasher, const Walk& walk) {
    for (const Vec2 point :
         {walk.heading, walk.lastSteered, walk.tapped, Vec2::of(walk.cell), walk.goal.value_or(Vec2{})}) {
        hasher.add(point.x).add(point.y);
    }
    hasher.add(walk.prefersVertical).add(walk.stepTicks).add(walk.restTicks).add(walk.goal.has_value());
    hasher.add(walk.ordered).add(walk.arrived).add(walk.nextSearch);
    for (const Point cell : walk.route) {
        hasher.add(cell.x).add(cell.y);
    }
}

} // namespace retake
