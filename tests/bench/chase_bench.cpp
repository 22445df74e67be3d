#include "runtime/input/input_frame.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

constexpr int side = 48;

/// A tick in which chasers follow a running player through a field of pillars.
void chase(benchmark::State& state) {
    test::Map map(side, std::string(side, ' '));
    Random random(1);
    for (int pillar = 0; pillar < side * side / 6; ++pillar) {
        map[random.between(2, side - 1)][random.between(0, side - 1)] = '#';
    }
    map[0][0] = '@';
    test::GameScene scene(map, "gravity: 0");
    scene.add(
        AssetKind::Prefab, "bat",
        "components: {collider: {size: [10, 10]}, top_down: {player: false, chase: player, speed: 20}}");
    for (int made = 0; made < state.range(0);) {
        if (const Point cell{random.between(0, side - 1), random.between(0, side - 1)};
            map[cell.y][cell.x] == ' ') {
            scene.world().spawn("bat", Vec2::of(cell * 16 + Point{8, 13}));
            ++made;
        }
    }
    for ([[maybe_unused]] auto iteration : state) {
        scene.game().step(InputFrame{.actions = scene.game().tick() / 400 % 2 == 0 ? 2U : 1U});
    }
}

BENCHMARK(chase)->Arg(50)->Arg(500)->Iterations(600)->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const Ratio crowd = Ratio::atMost("chase/500", "chase/50", 12);

} // namespace
} // namespace retake::bench
