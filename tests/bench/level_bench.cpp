#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/level/level_canvas.h"
#include "runtime/storage/disk.h"
#include "runtime/tiling/starter_rules.h"
#include "tests/bench/ratios.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QTemporaryDir>
#include <benchmark/benchmark.h>

namespace retake::bench {
namespace {

enum class Ink { Tiles, Terrain, Rules };

constexpr Point sheetTiles{12, 4};
constexpr int ruleCount = 300;

Project withArt(const Project& project) {
    Random random(1);
    std::vector<Color> pixels(std::size_t(sheetTiles.x) * sheetTiles.y * 16 * 16);
    std::ranges::generate(pixels, [&] { return Color{std::uint32_t(random.next()) | 0xff000000}; });
    TilesetProps tileset;
    tileset.image = "tilesets/sheet.png";
    tileset.terrainSets = {withLayout({}, *findTerrainLayout("blob_12x4"), {}, 1)};

    // Rules that seldom match come first, so that every cell is tried against nearly all of them.
    RuleGroup common = layoutRules(pattern::anyValue, *findTerrainLayout("blob_12x4"), {});
    RuleGroup rare;
    while (rare.rules.size() + common.rules.size() < ruleCount) {
        Rule& rule =
            rare.rules.emplace_back(Rule{.pattern = std::vector(5, std::vector(5, 0)), .tiles = {{}}});
        for (int count = 0; count < 10; ++count) {
            rule.pattern[random.between(0, 4)][random.between(0, 4)] = random.between(1, 2);
        }
    }
    return project.with(tileset.image, Image::trueColor(sheetTiles * 16, pixels))
        .with("sheet", Tileset(Props<TilesetProps>::of(tileset)))
        .with("rules", RuleSet(Props<RuleSetProps>::of({"sheet", {rare, common}})));
}

/// Every cell holds something.
Level fullLevel(int side, Ink ink) {
    LevelProps props;
    props.size = {side, side};
    Level level;
    level.props = Props<LevelProps>::of(props);
    Layer layer = newLayer(level, ink == Ink::Rules ? LayerKind::Values : LayerKind::Tiles);
    ChunkWriter<Cell> cells({});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            // By distance from the middle, so that the window shows the same at every size.
            Random random(Hasher().add(x - side / 2).add(y - side / 2).value());
            cells.set({x, y}, ink == Ink::Rules ? Cell{random.between(1U, 2U)}
                                                : Cell::ofTile(layer.useTileset("sheet"),
                                                               {random.between(0, 9), random.between(0, 3)}));
        }
    }
    layer.cells = std::move(cells).finish();
    level = level.withLayer(layer);
    if (ink == Ink::Rules) {
        level = level.withLayer(
            {newLayer(level, LayerKind::Rules).props.with("source", layer.id()).with("rules", "rules")});
    }
    return level;
}

/// The editor's canvas, 1280 x 720, on the middle of a full level.
class Studio {
public:
    Studio(int side, Ink ink) : middle_(Vec2::of({side * 8, side * 8})) {
        writeFile(fromQt(folder_.filePath("project.yaml")), "format: 1\n");
        workspace_.emplace(folder_.path());
        workspace_->edit("Start", [&](const Project& project) {
            return withArt(project).with("level", fullLevel(side, ink));
        });
        toolbox_.choose([ink](ToolChoices& choices) {
            choices.tool = ink == Ink::Terrain ? ToolKind::Terrain : ToolKind::Brush;
            choices.stamp = Stamp::ofTiles("sheet", {11, 0, 1, 1});
            choices.terrain = {"sheet"};
            choices.value = 3;
        });
        thumbnails_.emplace(*workspace_);
        focus_.emplace(*workspace_, toolbox_, "level");
        canvas_.emplace(*focus_, *thumbnails_);
        canvas_->resize(1280, 720);
        canvas_->show();
        while (thumbnails_->get({AssetKind::Level, "level"}).isNull()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        // The minimap would be drawn again in the background, behind whichever benchmark came next.
        thumbnails_->blockSignals(true);
        look({}, 2);
    }

    /// Waits for the overview.
    void look(Vec2 screenOffset, double zoom) {
        canvas_->setView(middle_ + screenOffset / zoom, zoom);
        canvas_->repaint();
        while (canvas_->isBusy()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    /// Across 20 cells, with a repaint at each.
    void stroke() {
        send(QEvent::MouseButtonPress, 0);
        for (int step = 1; step < 20; ++step) {
            send(QEvent::MouseMove, step);
        }
        send(QEvent::MouseButtonRelease, 19);
    }

    bool undo() {
        const bool wasStroke = workspace_->undoLabel().startsWith("Paint");
        workspace_->undo();
        canvas_->repaint();
        return wasStroke;
    }

private:
    void send(QEvent::Type type, int step) {
        const QPointF at(300 + 32 * step, 200 + 16 * step);
        QMouseEvent event(type, at, at, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QCoreApplication::sendEvent(&*canvas_, &event);
        canvas_->repaint();
    }

    Vec2 middle_;
    QTemporaryDir folder_;
    std::optional<Workspace> workspace_;
    Toolbox toolbox_;
    std::optional<Thumbnails> thumbnails_;
    std::optional<LevelFocus> focus_;
    std::optional<LevelCanvas> canvas_;
};

void paint(benchmark::State& state, int side, Ink ink, bool timesUndo) {
    Studio studio(side, ink);
    const auto step = [&](bool timed, const std::function<void()>& work) {
        if (!timed) {
            state.PauseTiming();
        }
        work();
        if (!timed) {
            state.ResumeTiming();
        }
    };
    bool painted = true;
    for ([[maybe_unused]] auto iteration : state) {
        step(!timesUndo, [&] { studio.stroke(); });
        step(timesUndo, [&] { painted = studio.undo() && painted; });
    }
    if (!painted) {
        state.SkipWithError("the stroke changed nothing");
    }
}

void pan(benchmark::State& state, int side, double zoom) {
    Studio studio(side, Ink::Tiles);
    const auto circle = [&] {
        for (int step = 0; step < 40; ++step) {
            studio.look(Vec2{std::cos(step * 0.157), std::sin(step * 0.157)} * 100, zoom);
        }
    };
    circle();
    for ([[maybe_unused]] auto iteration : state) {
        circle();
    }
}

/// Registers NAME/SMALL and NAME/2048, and promises that the second costs at most twice the first.
void compare(const std::string& name, int small, const std::function<void(benchmark::State&, int)>& run) {
    const auto nameAt = [&](int side) { return name + '/' + std::to_string(side); };
    for (const int side : {small, 2048}) {
        benchmark::RegisterBenchmark(nameAt(side).c_str(), run, side)->Unit(benchmark::kMillisecond);
    }
    Ratio::atMost(nameAt(2048), nameAt(small), 2);
}

[[maybe_unused]] const bool registered = [] {
    compare("stroke", 128, [](auto& state, int side) { paint(state, side, Ink::Tiles, false); });
    compare("undo", 128, [](auto& state, int side) { paint(state, side, Ink::Tiles, true); });
    compare("terrain", 256, [](auto& state, int side) { paint(state, side, Ink::Terrain, false); });
    compare("rules", 256, [](auto& state, int side) { paint(state, side, Ink::Rules, false); });
    for (const int percent : {400, 100, 33, 12, 2}) {
        compare("pan_at_" + std::to_string(percent), 256,
                [percent](auto& state, int side) { pan(state, side, percent / 100.0); });
    }
    return true;
}();

} // namespace
} // namespace retake::bench
