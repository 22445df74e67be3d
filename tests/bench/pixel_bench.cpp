#include "editor/art/layers.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/cells/figures.h"
#include "editor/ui/palette/color_bar.h"
#include "editor/ui/pixel/pixel_canvas.h"
#include "editor/ui/shell/editor.h"
#include "runtime/base/random.h"
#include "runtime/storage/disk.h"
#include "tests/bench/heap.h"
#include "tests/bench/ratios.h"

#include <QCoreApplication>
#include <QDockWidget>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

constexpr const char* imageName = "tilesets/sheet.png";

/// True colour in which no two blocks are alike, which is the dearest kind of image.
Image noise(int side, Random& random) {
    std::vector<Color> pixels(std::size_t(side) * side);
    std::ranges::generate(pixels, [&] { return Color{std::uint32_t(random.next()) | 0xff000000}; });
    return Image::trueColor({side, side}, pixels);
}

/// The whole editor, 1366 x 768, with an image in front of the tileset and the level that use it.
class PixelStudio {
public:
    PixelStudio(int side, bool layered) {
        writeFile(fromQt(folder_.filePath("project.yaml")), "format: 1\n");
        bench_ = openEditor(folder_.path());
        workspace().edit("Start", [&](const Project& project) {
            Image image = noise(side, random_);
            if (layered) {
                image = stacked({{"Paper", share(image)}, {"Glaze", share(noise(side, random_)), 128}});
            }
            TilesetProps tileset;
            tileset.image = imageName;
            Level level;
            Layer layer = newLayer(level, LayerKind::Tiles);
            ChunkWriter<Cell> cells({});
            for (const Point cell : rectangleCells({0, 0, 4, 4})) {
                cells.set(cell, Cell::ofTile(layer.useTileset("sheet"), cell));
            }
            layer.cells = std::move(cells).finish();
            return project.with(imageName, std::move(image))
                .with("sheet", Tileset(Props<TilesetProps>::of(tileset)))
                .with("level", level.withLayer(layer));
        });
        bench_->resize(1366, 768);
        bench_->show();
        for (const AssetKey& key :
             {AssetKey{AssetKind::Level, "level"}, AssetKey{AssetKind::Tileset, "sheet"},
              AssetKey{AssetKind::Image, imageName}}) {
            bench_->open({key});
            QCoreApplication::processEvents();
        }
        editor_ = PixelEditor::inFront(*bench_);
    }

    Workspace& workspace() const { return bench_->workspace(); }
    Random& random() { return random_; }
    /// It shows the sheet at another scale for each size, which costs more for the small one.
    void showInspector(bool shown) const { bench_->findChild<QDockWidget*>("inspector")->setVisible(shown); }
    void look(Point middle, double zoom) const {
        editor_->canvas().setView(Vec2::of(middle), zoom);
        QCoreApplication::processEvents();
    }

    /// In a new colour and 20 moves. With `repaints`, the window catches up after each.
    void stroke(Point from, Point to, bool repaints) {
        editor_->colorBar().pick(std::uint32_t(random_.next()) | 0xff000000);
        for (int step = 0; step <= moves + 1; ++step) {
            const Vec2 pixel = Vec2::of(from) + Vec2::of(to - from) * std::min(step, moves) / moves;
            const QPointF at = editor_->canvas().toScreen(pixel + Vec2{0.5, 0.5});
            const bool ends = step > moves;
            QMouseEvent event(step == 0 ? QEvent::MouseButtonPress
                              : ends    ? QEvent::MouseButtonRelease
                                        : QEvent::MouseMove,
                              at, at, step == 0 || ends ? Qt::LeftButton : Qt::NoButton,
                              ends ? Qt::NoButton : Qt::LeftButton, {});
            QCoreApplication::sendEvent(&editor_->canvas(), &event);
            if (repaints) {
                QCoreApplication::processEvents();
            }
        }
    }

private:
    static constexpr int moves = 20;

    Random random_{1};
    QTemporaryDir folder_;
    std::unique_ptr<Workbench> bench_;
    PixelEditor* editor_ = nullptr;
};

void stroke(benchmark::State& state, int side, bool layered, bool inspector) {
    PixelStudio studio(side, layered);
    studio.showInspector(inspector);
    studio.look({32, 32}, 8);
    for ([[maybe_unused]] auto iteration : state) {
        studio.stroke({2, 10}, {62, 54}, true);
    }
    if (studio.workspace().undoLabel() != "Draw") {
        state.SkipWithError("the stroke changed nothing");
    }
}

/// 1,000 strokes all over the image, each reaching up to `reach` pixels each way.
void history(benchmark::State& state, int reach) {
    constexpr int side = 2048;
    constexpr int strokes = 1000;
    constexpr double mostCopies = 10;
    PixelStudio studio(side, false);
    studio.look({side / 2, side / 2}, 0.25);
    Random& random = studio.random();
    const std::size_t before = heapInUse();
    for ([[maybe_unused]] auto iteration : state) {
        for (int count = 0; count < strokes; ++count) {
            const Point from{random.between(reach, side - reach - 1),
                             random.between(reach, side - reach - 1)};
            studio.stroke(from, from + Point{random.between(-reach, reach), random.between(-reach, reach)},
                          false);
            // Signals that wait in the queue hold the versions between the moves.
            QCoreApplication::processEvents();
        }
    }
    const double copies = (double(heapInUse()) - double(before)) / (double(side) * side * sizeof(Color));
    state.counters["copies"] = copies;
    int steps = 0;
    for (; studio.workspace().undoLabel() == "Draw"; ++steps) {
        studio.workspace().undo();
    }
    if (steps != strokes) {
        state.SkipWithError("the history does not hold every stroke");
    } else if (copies >= mostCopies) {
        state.SkipWithError("the history holds ten copies of the image or more");
    }
}

[[maybe_unused]] const bool registered = [] {
    for (const auto& [name, layered, inspector] :
         {std::tuple<std::string, bool, bool>("pixel_stroke/", false, false),
          {"pixel_stroke_layered/", true, false},
          {"pixel_stroke_inspector/", false, true}}) {
        for (const int side : {64, 2048}) {
            benchmark::RegisterBenchmark((name + std::to_string(side)).c_str(), stroke, side, layered,
                                         inspector)
                ->Unit(benchmark::kMillisecond);
        }
        Ratio::atMost(name + "2048", name + "64", 2);
    }
    for (const int reach : {64, 512}) {
        benchmark::RegisterBenchmark(("pixel_history/" + std::to_string(reach)).c_str(), history, reach)
            ->Iterations(1)
            ->Unit(benchmark::kMillisecond);
    }
    return true;
}();

} // namespace
} // namespace retake::bench
