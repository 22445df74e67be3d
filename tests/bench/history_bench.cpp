#include "editor/analysis/recorded_run.h"
#include "editor/core/edits.h"
#include "editor/core/folder_files.h"
#include "runtime/base/random.h"
#include "runtime/storage/project_reader.h"
#include "runtime/world/saves.h"
#include "tests/bench/heap.h"
#include "tests/bench/ratios.h"

#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

constexpr int ticksPerMinute = 60 * ticksPerSecond;

/// Plays the platformer through again and again, so that the hero and the camera never rest.
std::shared_ptr<Footage> played(int minutes) {
    Diagnostics problems;
    const Project project =
        readProject(std::make_shared<const FolderFiles>(RETAKE_SOURCE_DIR "/projects/platformer"), problems);
    const Take& finish = require<Take>(project, "finish");
    const InputTrack lap = InputTrack::read(finish, project.settings->actions, "finish");
    InputTrack input;
    while (input.length() < std::int64_t(minutes) * ticksPerMinute) {
        input.append(lap.at(input.length() % lap.length()));
    }
    TakeProps props = *finish.props;
    props.inputs = input.text(project.settings->actions);
    RecordedRun run(project, Take(Props<TakeProps>::of(props)), "laps");
    while (run.replaying()) {
        run.step();
        run.takeOutput();
        if ((run.ticks() + 1) % lap.length() == 0) {
            run.intervene("a new lap",
                          [](World& world, ScriptDebugger&) { startNewGame(world.state(), "highland"); });
        }
    }
    return run.footage();
}

struct Hour {
    double heapBefore = heapMegabytes();
    std::shared_ptr<Footage> footage = played(60);
    double megabytes = heapMegabytes() - heapBefore;
};

const Hour& hour() {
    static const Hour once;
    return once;
}

/// Reads and draws ticks at random from one minute: of a run that is no longer, or of the hour.
void showTick(benchmark::State& state, int minute) {
    const Ptr<Footage> footage = minute == 1 ? played(1) : hour().footage;
    Compositor compositor;
    Surface screen;
    Random random(1);
    for ([[maybe_unused]] auto iteration : state) {
        const int tick = minute * ticksPerMinute - random.between(0, ticksPerMinute);
        footage->picture(tick).value().drawOn(screen, compositor);
    }
}

void recordHour(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(hour().megabytes);
    }
    const Footage& footage = *hour().footage;
    state.counters["heap_MB"] = hour().megabytes;
    state.counters["pictures_MB"] = double(footage.pictureBytes()) / 1e6;
    state.counters["allowed_MB"] = 256;
    state.counters["pickups"] =
        double(std::ranges::count(footage.moments(), Moment::Kind::Pickup, &Moment::kind));
    if (footage.firstPicture() != 0) {
        state.SkipWithError("the hour was not kept whole");
    }
}

BENCHMARK(recordHour)->Name("history/hour")->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(showTick, , 1)->Name("history/show_minute_1")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(showTick, , 30)->Name("history/show_minute_30")->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const Ratio even = Ratio::atMost("history/show_minute_30", "history/show_minute_1", 1.3);
[[maybe_unused]] const Ratio small = Ratio::atMost("history/hour/heap_MB", "history/hour/allowed_MB", 1);

} // namespace
} // namespace retake::bench
