#include "editor/analysis/replay.h"
#include "editor/analysis/trail.h"
#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "runtime/storage/project_reader.h"
#include "tests/bench/ratios.h"

#include "runtime/game/run.h"
#include "runtime/render/surface.h"
#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

Project sample(const QString& name) {
    Diagnostics problems;
    return readProject(std::make_shared<const FolderFiles>(RETAKE_SOURCE_DIR "/projects/" + name), problems);
}

/// With no light, particles, water, weather or fog of war. What triggers set or burst stays, but does
/// nothing.
Project withoutEffects(Project project) {
    const auto bare = [](Record components) {
        for (const char* key : {"light", "sight", "water"}) {
            components.set(key, {});
        }
        const bool isTriggered = components["triggers"].isSet();
        for (const char* key : {"particles", "shadow", "weather"}) {
            components.set(key, isTriggered && components[key].isSet() ? Value(Record()) : Value());
        }
        return components;
    };
    for (const std::string& name : project.names(AssetKind::Prefab)) {
        const Record& record = require<Prefab>(project, name).props.record();
        project = project.with(
            name, Prefab(Props<PrefabProps>(record.with("components", bare(record["components"].record())))));
    }
    return withLevel(project, "crypt", [](Level& level) {
        level.props = level.props.with("lighting", {}).with("fog_of_war", {});
    });
}

/// Each tick of a whole game with its frame, in milliseconds.
void playGame(benchmark::State& state, const char* name, const char* take) {
    const Project project = sample(name);
    std::vector<double> frames;
    for ([[maybe_unused]] auto iteration : state) {
        Run run(project, require<Take>(project, take), take);
        Surface screen(run.screenSize());
        while (run.replaying()) {
            const auto start = std::chrono::steady_clock::now();
            run.step();
            run.render(screen);
            run.game().takeOutput();
            frames.push_back(
                std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
        }
    }
    std::ranges::sort(frames);
    state.counters = {{"median", frames[frames.size() / 2]},
                      {"p99", frames[frames.size() * 99 / 100]},
                      {"worst", frames.back()},
                      {"frame", 1000.0 / ticksPerSecond}};
}

[[maybe_unused]] const bool gamesAreRegistered = [] {
    for (const auto& [name, take] : {std::pair("platformer", "finish"),
                                     {"dungeon", "finish"},
                                     {"asteroids", "two-pilots"},
                                     {"match-three", "win"},
                                     {"empire", "win"},
                                     {"pyramid", "win"}}) {
        const std::string title = std::string("game/") + name;
        benchmark::RegisterBenchmark(title.c_str(), playGame, name, take)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
        Ratio::atMost(title + "/p99", title + "/frame", 0.25);
    }
    return true;
}();

/// The dungeon's take, in turn with and without its effects, as the machine's speed drifts.
void replayDungeon(benchmark::State& state) {
    const Project project = sample("dungeon");
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto& [name, played] :
             {std::pair("effects", project), {"bare", withoutEffects(project)}}) {
            const auto start = std::chrono::steady_clock::now();
            bool won = false;
            replay(played, require<Take>(played, "finish"), "finish", {},
                   [&](const Game& game, const GameOutput&) {
                       won = game.won();
                       return true;
                   });
            benchmark::Counter& seconds = state.counters[name];
            seconds = {seconds +
                           std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count(),
                       benchmark::Counter::kAvgIterations};
            if (!won) {
                state.SkipWithError("the take no longer wins");
            }
        }
    }
}

/// The take that finishes the game, through all its levels. `played` is its length in seconds.
void replayPlatformer(benchmark::State& state) {
    const Project project = sample("platformer");
    for ([[maybe_unused]] auto iteration : state) {
        std::int64_t ticks = 0;
        bool won = false;
        replay(project, require<Take>(project, "finish"), "finish", {},
               [&](const Game& game, const GameOutput&) {
                   ticks = game.tick();
                   won = game.won();
                   return true;
               });
        state.counters["played"] = double(ticks) / ticksPerSecond;
        if (!won) {
            state.SkipWithError("the take no longer wins");
        }
    }
}

/// Making a game of the first level and playing its first tick, in which scripts start.
void startPlatformer(benchmark::State& state) {
    const Project project = sample("platformer");
    for ([[maybe_unused]] auto iteration : state) {
        Game(project, {.level = "highland"}).step({});
    }
}

/// From an edit of the hero's jump height to the new trail of a 30-second run, and the tick at which it
/// parts.
void trailAfterEdit(benchmark::State& state) {
    constexpr int seconds = 30;
    const Project project = sample("platformer");
    const Take& take = require<Take>(project, "finish");
    TrailTracer before(project, take, "finish");
    before.advance({}, seconds * ticksPerSecond);
    int edits = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const Project edited =
            withField(project, {AssetKind::Prefab, "hero"}, {"components", "platformer", "jump_height"},
                      54.5 + ++edits % 4 * 0.25);
        TrailTracer after(edited, take, "finish");
        after.advance({}, seconds * ticksPerSecond);
        if (!partingOf(before.trail(), *share(after.trail())) ||
            after.trail().lastTick() < seconds * ticksPerSecond) {
            state.SkipWithError("the trail is too short, or has not changed");
        }
    }
    state.counters["played"] = seconds;
}

BENCHMARK(replayDungeon)->Name("replay/dungeon")->Unit(benchmark::kMillisecond)->Iterations(10);
BENCHMARK(replayPlatformer)->Name("replay/platformer")->Unit(benchmark::kMillisecond);
BENCHMARK(startPlatformer)->Name("replay/start")->Unit(benchmark::kMillisecond);
BENCHMARK(trailAfterEdit)->Name("replay/trail")->Unit(benchmark::kMillisecond);

[[maybe_unused]] const Ratio unseen = Ratio::atMost("replay/dungeon/effects", "replay/dungeon/bare", 1.15);
[[maybe_unused]] const Ratio headless = Ratio::atLeast("replay/platformer/played", "replay/platformer", 200);
[[maybe_unused]] const Ratio trail = Ratio::atLeast("replay/trail/played", "replay/trail", 200);

} // namespace
} // namespace retake::bench
