#include "runtime/base/phrase.h"
#include "runtime/script/live_entity_of.h"
#include "runtime/world/health.h"
#include "runtime/world/movers.h"
#include "runtime/world/start.h"

// What movers and health add to entities.
namespace retake::script {

namespace {

constexpr Property properties[] = {
    {"hit_points: integer?",
     "The health that it has left, or `nil` if it has no `health`. Setting it to 0 is death.",
     [](Call& call, Handle entity) {
         const LiveEntity& self = live(call, entity);
         return call.give(self.components->health ? Value(self.health) : Value());
     },
     [](Call& call, Handle entity) {
         LiveEntity& self = live(call, entity);
         if (!self.components->health) {
             throw Failure("", 0, phrase("the entity has no health component"));
         }
         setHealth(call.world.state(), self, roundToInt(call.number(assigned)));
     }},
    {"invulnerable: boolean", "Whether a recent hit still protects it.",
     [](Call& call, Handle entity) { return call.give(call.world.tick() < live(call, entity).safeUntil); }},
    {"hurt_by: Entity?", "What last hurt it, while that is there.",
     [](Call& call, Handle entity) {
         const Handle by = live(call, entity).hurtBy;
         return call.give(call.world.state().entities.find(by) ? by : Handle());
     }},
    {"dashing: boolean", "Whether it is in the middle of a dash.",
     [](Call& call, Handle entity) { return call.give(live(call, entity).mover.stunts.dashTicks > 0); }},
    {"heading: Point",
     "Of length 1: the way that a top-down or grid mover last went, or that anything else faces.",
     [](Call& call, Handle entity) { return call.give(Value(headingOf(live(call, entity)))); }},
    {"destination: Point?", "Where a top-down or grid mover is finding its way to.",
     [](Call& call, Handle entity) {
         const LiveEntity& self = live(call, entity);
         return call.give(isSeeking(self) && self.walk->goal ? Value(*self.walk->goal) : Value());
     }},
};

int hurt(Call& call) {
    LiveEntity& self = live(call, call.entity(1));
    const int amount = roundToInt(call.number(2, 1));
    const LiveEntity* by = call.has(3) ? &live(call, call.entity(3)) : nullptr;
    const bool lands = amount > 0 && canBeHurt(call.world.state(), self);
    hurtEntity(call.world.state(), self, amount, by);
    return call.give(lands);
}

int heal(Call& call) {
    LiveEntity& self = live(call, call.entity(1));
    healEntity(call.world.state(), self, roundToInt(call.number(2, 1)));
    return 0;
}

int walk(Call& call) {
    const Handle entity = call.entity(1);
    const Vec2 way = withinLimit(call.point(2), limits::coordinate);
    const Vec2 held = way / std::max(way.length(), 1.0);
    call.world.steer(entity, {.move = held.x, .climb = held.y, .dash = call.flag(4)});
    return 0;
}

int walkTo(Call& call) {
    LiveEntity& self = live(call, call.entity(1));
    sendTo(call.world.state(), self, withinLimit(call.point(2), limits::coordinate));
    return 0;
}

constexpr Function methods[] = {
    {"hurt(amount?: integer, by?: Entity): boolean",
     "Takes health, 1 unless given. False if it cannot be hurt now. A player with no `health` dies.", 200,
     hurt},
    {"heal(amount?: integer)", "Gives health, up to its `max`.", 100, heal},
    {"walk(x: number, y: number, dash?: boolean)",
     "Steers a top-down or grid mover that is no player in a direction, until the next call. Shorter than 1 "
     "is slower, and 0, 0 stops.",
     5, walk},
    {"walk_to(x: number, y: number)",
     "Sends a top-down or grid mover that is no player to a point, by path finding. It sends the signal "
     "`arrived` once its middle is there.",
     20, walkTo},
};

} // namespace

Api partsApi() {
    return {.methods = methods, .properties = properties};
}

} // namespace retake::script
