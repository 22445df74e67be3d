#include "runtime/script/call.h"

namespace retake::script {

namespace {

/// A search may visit every entity.
World& searched(Call& call) {
    spend(call.lua, static_cast<std::int64_t>(call.world.level().entityCount() / 8));
    return call.world;
}

int spawn(Call& call) {
    const std::string prefab = call.text(1);
    return call.give(call.world.spawn(prefab, call.point(2), call.context.running));
}

int goTo(Call& call) {
    call.world.goToLevel(call.text(1));
    return 0;
}

int win(Call& call) {
    call.world.win(call.has(1) ? call.text(1) : GoalComponent().message);
    return 0;
}

constexpr Function functions[] = {
    {"dt: number", "The length of a tick in seconds: 1/60.", 0,
     [](Call& call) { return call.give(1.0 / ticksPerSecond); }},
    {"ticks(): integer", "How many ticks have finished since the game began.", 2,
     [](Call& call) { return call.give(call.world.tick()); }},
    {"time(): number", "The same in seconds.", 2,
     [](Call& call) { return call.give(static_cast<double>(call.world.tick()) / ticksPerSecond); }},
    {"player(): Entity?", "The first player.", 20, [](Call& call) { return call.give(call.world.player()); }},
    {"find(name: EntityName): Entity?", "The first entity of that name.", 50,
     [](Call& call) { return call.give(searched(call).findByName(call.text(1))); }},
    {"find_tagged(tag: TagName): Entity[]", "Those whose prefabs have the tag.", 50,
     [](Call& call) { return call.give(searched(call).findByTag(call.text(1))); }},
    {"find_prefab(prefab: PrefabName): Entity[]", "Those made from the prefab.", 50,
     [](Call& call) { return call.give(searched(call).findByPrefab(call.text(1))); }},
    {"spawn(prefab: PrefabName, x: number, y: number): Entity",
     "Makes an entity in the caller's layer. What you set on it at once is there for its `start`.", 1000,
     spawn},
    {"view(): integer, integer, integer, integer",
     "The left, top, right and bottom of what is on the screen.", 5,
     [](Call& call) { return call.giveEdges(call.world.view()); }},
    {"go_to(level: LevelName)",
     "Starts that level afresh at the end of the tick; `game.go_to(level.name())` restarts.", 100, goTo},
    {"win(message?: string)", "Wins the game. `{score}` in the message stands for that variable.", 100, win},
    {"won(): boolean", "Whether the game is won.", 2, [](Call& call) { return call.give(call.world.won()); }},
    {"deaths(): integer", "How often a player has died.", 2,
     [](Call& call) { return call.give(call.world.deaths()); }},
};

} // namespace

Api gameApi() {
    return {
        .module = "game", .help = "Lists of entities are in the order of making.", .functions = functions};
}

} // namespace retake::script
