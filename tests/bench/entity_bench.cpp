#include "tests/bench/ratios.h"
#include "tests/editor/entities/scene.h"

#include <QPainter>
#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

constexpr int spacing = 32;

/// A square of entities, the same in view whatever their number: every fourth column is of boxes, and every
/// eighth of children.
std::vector<Props<EntityProps>> crowd(int count) {
    const int columns = int(std::ceil(std::sqrt(count)));
    Random random(1);
    std::vector<Props<EntityProps>> entities;
    for (int index = 0; index < count; ++index) {
        const Vec2 position = Vec2::of(Point{index % columns, index / columns} * spacing) + Vec2{8, 16};
        Props<EntityProps> props =
            index % columns % 4 == 3 ? test::shape("box", "box", position) : test::crate("crate", position);
        props = props.with("id", Id::random(random));
        entities.push_back(index % columns % 8 == 7 ? props.with("parent", entities.back()->id) : props);
    }
    return entities;
}

/// Hovers, presses, moves eight cells, releases and undoes. With `marks`, each step also draws them.
void pickAndDrag(benchmark::State& state, bool marks) {
    const test::SceneFolder folder;
    Workspace workspace(folder.path());
    Toolbox toolbox;
    LevelFocus focus(workspace, toolbox, "cave");
    test::add(focus, crowd(int(state.range(0))));
    const std::unique_ptr<Tool> tool = makeEntityTool(focus);
    QImage picture(384, 216, QImage::Format_RGB32);
    QPainter painter(&picture);
    const Overlay overlay{painter, Box::of({0, 0, 384, 216}), 1, Qt::blue};

    const Pointer start{{8, 8}, 1, Qt::LeftButton};
    const Id grabbed = entityAt(focus, start);
    for ([[maybe_unused]] auto iteration : state) {
        focus.selectEntities({});
        benchmark::DoNotOptimize(tool->cursor(start));
        const std::unique_ptr<Drag> drag = tool->press(start);
        Pointer pointer = start;
        for (int step = 0; step < 8; ++step) {
            pointer.position += {16, 16};
            drag->move(pointer);
            benchmark::DoNotOptimize(entityAt(focus, pointer));
            if (marks) {
                paintEntityMarks(overlay, focus);
            }
        }
        drag->release(pointer);
        if (focus.level().findEntity(grabbed)->props->position != Vec2{136, 144}) {
            state.SkipWithError("the entity did not move");
            break;
        }
        workspace.undo();
    }
}

BENCHMARK_CAPTURE(pickAndDrag, , false)
    ->Name("entity_drag")
    ->Arg(200)
    ->Arg(20000)
    ->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(pickAndDrag, , true)
    ->Name("entity_drag_marked")
    ->Arg(200)
    ->Arg(20000)
    ->Unit(benchmark::kMicrosecond);

[[maybe_unused]] const std::array ratios{
    Ratio::atMost("entity_drag/20000", "entity_drag/200", 2),
    Ratio::atMost("entity_drag_marked/20000", "entity_drag_marked/200", 2)};

} // namespace
} // namespace retake::bench
