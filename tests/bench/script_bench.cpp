
#include "runtime/input/input_frame.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>
#include <lua.hpp>

#include <chrono>

namespace retake::bench {
namespace {

/// Colliders are 16 pixels a side, so they cover a quarter of the ground whatever their number.
constexpr double areaOfEach = 32 * 32;

/// Each bounces about in a square of SIDE pixels.
const std::string movement = R"(
function start(self)
    self.dx, self.dy, self.hits = math.random() * 2 - 1, math.random() * 2 - 1, 0
end

function move(self)
    local x, y = self.x + self.dx, self.y + self.dy
    if x < 0 or x > SIDE then self.dx = -self.dx end
    if y < 0 or y > SIDE then self.dy = -self.dy end
    self.x, self.y = x, y
end
)";

std::string sideFor(std::int64_t count) {
    return "local SIDE <const> = " + std::to_string(int(std::sqrt(double(count) * areaOfEach))) + '\n';
}

/// Every entity moves, asks what it overlaps, and hears of each touch that begins.
class Swarm {
public:
    explicit Swarm(int count) : count_(count) {
        scene_.add(AssetKind::Script, "mote", sideFor(count) + movement + R"(
            function tick(self)
                move(self)
                self.hits = self.hits + #self:touching()
            end
            function touch(self, other) self.last = other end)");
        scene_.add(AssetKind::Prefab, "mote",
                   "components: {sprite: {sprite: block}, collider: {}, script: {script: mote}}");
        scene_.placeScripted("maker", {},
                             sideFor(count) + "function start() for _ = 1, " + std::to_string(count) + R"( do
            game.spawn("mote", math.random() * SIDE, math.random() * SIDE) end
            wait(0.5) vars.hits = 0
            for _, mote in ipairs(game.find_prefab "mote") do vars.hits = vars.hits + mote.hits end end)");
        scene_.play("60");
    }

    /// Times the ticks that move 15,000 entities, after one that brings its own back into the cache.
    void takeTurn() {
        scene_.world().step({});
        const auto start = std::chrono::steady_clock::now();
        for (int moved = 0; moved < 15000; moved += count_, ++ticks_) {
            scene_.world().step({});
        }
        spent_ += std::chrono::steady_clock::now() - start;
    }

    void report(benchmark::State& state) {
        state.counters[std::to_string(count_)] = spent_.count() / ticks_;
        const auto* hits = scene_.world().variables()["hits"].as<std::int64_t>();
        if (!hits || *hits == 0 || scene_.world().scriptFailed()) {
            state.SkipWithError("the scripts did not run");
        }
    }

private:
    int count_;
    test::GameScene scene_{{" "}, "endless: true"};
    std::chrono::duration<double> spent_{};
    int ticks_ = 0;
};

/// The two sizes take short turns, as a shared machine's speed drifts by far more than their ratio's margin.
/// The counters are the seconds of one tick.
void scriptedTick(benchmark::State& state) {
    Swarm small(500);
    Swarm large(5000);
    for ([[maybe_unused]] auto iteration : state) {
        small.takeTurn();
        large.takeTurn();
    }
    small.report(state);
    large.report(state);
}

/// The same moves on plain tables, in a stock Lua with no limits, and no overlap tests.
void bareLoop(benchmark::State& state) {
    const std::unique_ptr<lua_State, void (*)(lua_State*)> lua(luaL_newstate(), lua_close);
    luaL_openlibs(lua.get());
    const std::string source = sideFor(state.range(0)) + movement + "local all = {} for index = 1, " +
                               std::to_string(state.range(0)) + R"( do
        all[index] = {x = math.random() * SIDE, y = math.random() * SIDE} start(all[index]) end
        return function() for index = 1, #all do move(all[index]) end end)";
    if (luaL_dostring(lua.get(), source.c_str())) {
        state.SkipWithError(lua_tostring(lua.get(), -1));
        return;
    }
    for ([[maybe_unused]] auto iteration : state) {
        lua_pushvalue(lua.get(), -1);
        lua_call(lua.get(), 0, 0);
    }
}

BENCHMARK(scriptedTick)->Name("script_tick")->Iterations(50)->Unit(benchmark::kMillisecond);
BENCHMARK(bareLoop)->Name("bare_lua_loop")->Arg(500)->Arg(5000)->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const std::array ratios{Ratio::atMost("script_tick/5000", "script_tick/500", 12),
                                         Ratio::shown("script_tick/5000", "bare_lua_loop/5000"),
                                         Ratio::shown("bare_lua_loop/5000", "bare_lua_loop/500")};

} // namespace
} // namespace retake::bench
