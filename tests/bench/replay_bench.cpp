#include "editor/analysis/replay.h"
#include "editor/analysis/trail.h"
#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "runtime/storage/project_reader.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

Project platformer() {
    Diagnostics problems;
    return readProject(std::make_shared<const FolderFiles>(RETAKE_SOURCE_DIR "/projects/platformer"),
                       problems);
}

/// The take that finishes the game, through all its levels. `played` is its length in seconds.
void replayPlatformer(benchmark::State& state) {
    const Project project = platformer();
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
    const Project project = platformer();
    for ([[maybe_unused]] auto iteration : state) {
        Game(project, {}).step({});
    }
}

/// From an edit of the hero's jump height to the new trail of a 30-second run, and the tick at which it
/// parts.
void trailAfterEdit(benchmark::State& state) {
    constexpr int seconds = 30;
    const Project project = platformer();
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

BENCHMARK(replayPlatformer)->Name("replay/platformer")->Unit(benchmark::kMillisecond);
BENCHMARK(startPlatformer)->Name("replay/start")->Unit(benchmark::kMillisecond);
BENCHMARK(trailAfterEdit)->Name("replay/trail")->Unit(benchmark::kMillisecond);

[[maybe_unused]] const Ratio headless = Ratio::atLeast("replay/platformer/played", "replay/platformer", 200);
[[maybe_unused]] const Ratio trail = Ratio::atLeast("replay/trail/played", "replay/trail", 200);

} // namespace
} // namespace retake::bench
