#include "editor/core/folder_files.h"
#include "runtime/storage/project_reader.h"
#include "tests/editor/prover/random_levels.h"

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

// The prover's promises are in seconds and rates, so a miss is reported as an error and not by a ratio.
namespace retake::bench {
namespace {

const SearchLimits allowed{.seconds = 10};

bool inTime(const Proof& proof) {
    return proof.take && proof.seconds <= allowed.seconds;
}

void solveSample(benchmark::State& state, const char* level, const QString& sample = "platformer") {
    Diagnostics problems;
    const Project project =
        readProject(std::make_shared<const FolderFiles>(RETAKE_SOURCE_DIR "/projects/" + sample), problems);
    for ([[maybe_unused]] auto iteration : state) {
        const Proof proof = prove(project, level, allowed);
        state.counters["route_ticks"] = double(proof.route.size());
        if (!inTime(proof)) {
            state.SkipWithError("no route found within 10 s");
        }
    }
}

/// Tries the seeds from 1 up, and times what `passes` does with each level but not its making.
template <class Made>
void trySeeds(benchmark::State& state, Made (*make)(int), const std::function<bool(const Made&)>& passes) {
    std::vector<double> times;
    std::string missed;
    int passed = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (int seed = 1; seed <= state.range(0); ++seed) {
            const Made made = make(seed);
            const auto start = std::chrono::steady_clock::now();
            if (passes(made)) {
                ++passed;
            } else {
                missed += " " + std::to_string(seed);
            }
            times.push_back(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
        state.SetIterationTime(std::accumulate(times.begin(), times.end(), 0.0));
    }
    std::ranges::sort(times);
    state.counters["passed"] = passed;
    state.counters["median_s"] = times[times.size() / 2];
    state.counters["longest_s"] = times.back();
    if (passed < 0.95 * double(times.size())) {
        state.SkipWithError(("only " + std::to_string(passed) + " passed; missed seeds:" + missed).c_str());
    } else if (!missed.empty()) {
        state.SetLabel("missed seeds:" + missed);
    }
}

void solveRandom(benchmark::State& state) {
    trySeeds<test::RandomLevel>(state, test::randomLevel, [](const test::RandomLevel& made) {
        return inTime(prove(made.project, made.level, allowed));
    });
}

void surveyBroken(benchmark::State& state) {
    trySeeds<test::BrokenLevel>(state, test::brokenLevel, [](const test::BrokenLevel& made) {
        const Reach reach = surveyReach(made.project, made.level, allowed);
        return reach.complete && made.endsAtGap(reach);
    });
}

void once(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Unit(benchmark::kSecond);
}

BENCHMARK_CAPTURE(solveSample, highland, "highland")->Name("prover/highland")->Apply(once);
BENCHMARK_CAPTURE(solveSample, keep, "keep")->Name("prover/keep")->Apply(once);
BENCHMARK_CAPTURE(solveSample, summit, "summit")->Name("prover/summit")->Apply(once);
BENCHMARK_CAPTURE(solveSample, crypt, "crypt", "dungeon")->Name("prover/crypt")->Apply(once);
BENCHMARK(solveRandom)->Name("prover/random")->Arg(100)->UseManualTime()->Apply(once);
BENCHMARK(surveyBroken)->Name("prover/gap")->Arg(100)->UseManualTime()->Apply(once);

} // namespace
} // namespace retake::bench
