#include "runtime/input/input_frame.h"
#include "runtime/script/debugger.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

enum class Debugging { None, Attached, Breakpoint };

/// A tick that is all Lua. The breakpoint is on a line that never runs.
void debuggedTick(benchmark::State& state, Debugging debugging) {
    test::GameScene scene({" "});
    scene.placeScripted("adder", {}, R"(function tick(self)
        local sum = 0
        for count = 1, 20000 do
            sum = sum + count % 7
        end
        if sum < 0 then
            self.sum = sum
        end
    end)");
    std::optional<ScriptDebugger> debugger;
    if (debugging != Debugging::None) {
        debugger.emplace(scene.world(), [](const ScriptStop&) { return Resume::Continue; });
        debugger->setStopsOnErrors(true);
        debugger->setBreakpoints({{"scripts/adder.lua", 7, "", debugging == Debugging::Breakpoint}},
                                 scene.project());
    }
    for ([[maybe_unused]] auto iteration : state) {
        scene.world().step({});
    }
    if (scene.world().scriptFailed()) {
        state.SkipWithError("the script did not run");
    }
}

BENCHMARK_CAPTURE(debuggedTick, , Debugging::None)->Name("debugger/none")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(debuggedTick, , Debugging::Attached)
    ->Name("debugger/attached")
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(debuggedTick, , Debugging::Breakpoint)
    ->Name("debugger/breakpoint")
    ->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const std::array ratios{Ratio::atMost("debugger/attached", "debugger/none", 1.25),
                                         Ratio::shown("debugger/breakpoint", "debugger/none")};

} // namespace
} // namespace retake::bench
