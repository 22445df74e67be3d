#include "runtime/input/input_frame.h"
#include "runtime/render/compositor.h"
#include "tests/bench/ratios.h"
#include "tests/support/scenes.h"

#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

/// A running game takes up one painted pixel of its tileset, and draws a frame.
void liveStroke(benchmark::State& state, int side) {
    test::GameScene scene;
    const char* name = "images/tiles.png";
    Project project = scene.project();
    project = project.with(name, project.find<Image>(name)->blank({side, side}, test::paints::rock.argb));
    Game game(project, {});
    game.step({});
    Compositor compositor;
    DrawList list;
    Surface screen(game.world().view().size());
    std::array<Texel, 1> color{0xff000000};
    for ([[maybe_unused]] auto iteration : state) {
        ++color[0];
        project = project.with(name, project.find<Image>(name)->withTexels({3, 3, 1, 1}, color));
        game.apply(project);
        list.clear(screen.rect());
        game.world().draw(list);
        compositor.draw(list, screen);
    }
}

BENCHMARK_CAPTURE(liveStroke, , 128)->Name("live_stroke/small")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(liveStroke, , 2048)->Name("live_stroke/large")->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const Ratio even = Ratio::atMost("live_stroke/large", "live_stroke/small", 2);

} // namespace
} // namespace retake::bench
