#include "runtime/base/phrase.h"
#include "runtime/script/live_entity_of.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/start.h"

// Light, weather, fog of war and particles.
namespace retake::script {
namespace {

int playerAt(const Call& call, int index) {
    const int player = call.has(index) ? call.whole(index) : 0;
    if (player < 0 || player > 4) {
        throw Failure("", 0, phrase("a player's number is from 1 to 4"));
    }
    return player;
}

constexpr Function effectFunctions[] = {
    {"set(name: EffectName, value: any, seconds?: number)",
     "Changes a setting of the level, such as `\"weather.rain\"` or `\"lighting.ambient\"`. A number or a "
     "colour fades over that time.",
     1000,
     [](Call& call) {
         setEffect(call.world.state(), call.text(1), call.value(2), call.seconds(3, 0));
         return 0;
     }},
    {"get(name: EffectName): any", "What it is at present.", 50,
     [](Call& call) { return call.give(effectOf(call.world.state(), call.text(1))); }},
};

constexpr Function fogFunctions[] = {
    {"state(x: number, y: number, player?: integer): string",
     "`\"unseen\"`, `\"remembered\"` or `\"visible\"`, for that player or else the one who knows most, as "
     "the last tick left it. With no fog of war all is visible.",
     100,
     [](Call& call) {
         constexpr std::array names{"unseen", "remembered", "visible"};
         const Point cell = call.world.level().props->cellAt(withinLimit(call.point(1), limits::coordinate));
         const int player = playerAt(call, 3);
         const FogMap* map = fogMapOf(call.world.state());
         return call.give(std::string(names[std::size_t(map ? map->at(cell, player) : Fog::Visible)]));
     }},
    {"reveal(x: number, y: number, radius: number, player?: integer)",
     "Makes the cells within that many pixels remembered, for one player or for all.", 100,
     [](Call& call) {
         spend(call.lua,
               4 * revealMap(call.world.state(), withinLimit(call.point(1), limits::coordinate),
                             std::clamp(call.number(3), 0.0, limits::coordinate), playerAt(call, 4)));
         return 0;
     }},
    {"forget()", "Makes all that is out of sight unseen again.", 200000,
     [](Call& call) {
         forgetMap(call.world.state());
         return 0;
     }},
};

constexpr Function methods[] = {
    {"burst(count?: integer)",
     "Has its `particles` make that many at once, or else as many as their `burst`.", 100,
     [](Call& call) {
         burstParticles(call.world.state(), live(call, call.entity(1)),
                        call.has(2) ? std::optional(call.whole(2)) : std::nullopt);
         return 0;
     }},
};

} // namespace

Api effectsApi() {
    return {.module = "effects",
            .help = "What is set lasts until the level is left. [Effects](effects.md#triggers-and-scripts) "
                    "lists the names.",
            .functions = effectFunctions,
            .methods = methods};
}

Api fogApi() {
    return {
        .module = "fog", .help = "The fog of war. Places are in level pixels.", .functions = fogFunctions};
}

} // namespace retake::script
