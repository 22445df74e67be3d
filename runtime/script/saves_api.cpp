#include "runtime/script/call.h"
#include "runtime/world/saves.h"

namespace retake::script {

namespace {

int save(Call& call) {
    saveGame(call.world.state());
    return 0;
}

int erase(Call& call) {
    eraseSavedGame(call.world.state());
    return 0;
}

int newGame(Call& call) {
    startNewGame(call.world.state(), call.has(1) ? call.text(1) : "");
    return 0;
}

int keep(Call& call) {
    const std::string key = call.text(1);
    keepValue(call.world.state(), key, call.value(2));
    return 0;
}

int addScore(Call& call) {
    const std::string table = call.text(1);
    const double score = call.number(2);
    const int place = recordScore(call.world.state(), table, score, call.has(3) ? call.text(3) : "");
    return call.give(place == 0 ? Value() : Value(place));
}

int scores(Call& call) {
    std::vector<Value> list;
    for (const HighScore& entry : highScores(call.world.state(), call.text(1))) {
        const bool isWhole = entry.score == std::floor(entry.score);
        list.emplace_back(Record{{"name", entry.name},
                                 {"score", isWhole ? Value(std::int64_t(entry.score)) : Value(entry.score)}});
    }
    return call.give(list);
}

constexpr Function functions[] = {
    {"save()", "Keeps the level, the player's place, the variables, and what has been taken or dug.", 100000,
     save},
    {"load(): boolean", "Goes back to that at the end of the tick. False when there is no saved game.", 50,
     [](Call& call) { return call.give(loadGame(call.world.state())); }},
    {"exists(): boolean", "Whether there is a saved game.", 20,
     [](Call& call) { return call.give(hasSavedGame(call.world.state())); }},
    {"erase()", "Forgets the saved game. High scores and kept values stay.", 20, erase},
    {"new_game(level?: LevelName)",
     "Starts afresh at the end of the tick, with the variables as they first were.", 100, newGame},
    {"set(key: string, value: any)",
     "Keeps a value for later runs, apart from the saved game. Nil removes it.", 300, keep},
    {"get(key: string): any", "A value that was kept.", 20,
     [](Call& call) { return call.give(keptValue(call.world.state(), call.text(1))); }},
    {"add_score(table: string, score: number, name?: string): integer?",
     "Enters it in a table of the ten highest, and gives its place if it has one.", 5000, addScore},
    {"scores(table: string): HighScore[]", "Best first.", 2000, scores},
};

constexpr Description types[] = {
    {"HighScore: {name: string, score: number}", "One line of a table of high scores."}};

} // namespace

Api savesApi() {
    return {.module = "saves",
            .help = "An exported game keeps these in the user's data folder. See [the "
                    "screen](screen.md#saved-games).",
            .functions = functions,
            .types = types};
}

} // namespace retake::script
