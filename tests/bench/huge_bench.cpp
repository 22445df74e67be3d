#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/recovery.h"
#include "editor/core/saving.h"
#include "editor/core/templates.h"
#include "editor/ui/playtest/game_view.h"
#include "editor/ui/shell/editor.h"
#include "runtime/storage/disk.h"
#include "tests/bench/big_map.h"
#include "tests/bench/heap.h"
#include "tests/bench/ratios.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QProcess>

#include "editor/core/main_level.h"
#include <benchmark/benchmark.h>

// Huge projects: whole programs beside Tiled's, and the editor on large content against small.
namespace retake::bench {
namespace {

QString retakeProgram() {
    return installFolder() + "/bin/retake";
}

/// The big map as CSV, and imported into the project "game".
const QTemporaryDir& bigMap() {
    static const QTemporaryDir folder;
    if (!QFile::exists(folder.filePath("map.tmx"))) {
        writeBigMap(folder, true);
        QProcess process;
        process.start(retakeProgram(),
                      {"import", folder.filePath("map.tmx"), "--into", folder.filePath("game")});
        process.waitForFinished(-1);
    }
    return folder;
}

/// Runs in the map's folder. GNU time weighs it: a child of this process would start out with its memory.
void wholeProgram(benchmark::State& state, const QStringList& command) {
    const QTemporaryDir& folder = bigMap();
    for ([[maybe_unused]] const auto round : state) {
        // Or `retake format` would have nothing to write.
        QFile tiles(folder.filePath("game/levels/map.tiles"));
        if (command.contains("format") && tiles.open(QIODevice::Append)) {
            tiles.write("\n");
            tiles.close();
        }
        QProcess process;
        process.setWorkingDirectory(folder.path());
        process.start("time", QStringList{"--format=%M", "--output=peak"} + command);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            state.SkipWithError("the program failed");
            return;
        }
        state.counters["megabytes"] = std::stod(readFile(fromQt(folder.filePath("peak")))) / 1024;
    }
}

void formatByRetake(benchmark::State& state) {
    wholeProgram(state, {retakeProgram(), "format", "game"});
}
void formatByTiled(benchmark::State& state) {
    wholeProgram(state, {"tiled", "--export-map", "tmx", "map.tmx", "again.tmx"});
}
void renderByRetake(benchmark::State& state) {
    wholeProgram(state, {retakeProgram(), "render", "game", "map", "--fit", "2048", "-o", "retake.png"});
}
void renderByTiled(benchmark::State& state) {
    wholeProgram(state, {"tmxrasterizer", "--size", "2048", "map.tmx", "tiled.png"});
}

std::unique_ptr<Workbench> shownEditor(const QString& project) {
    std::unique_ptr<Workbench> bench = openEditor(project);
    bench->resize(1366, 768);
    bench->show();
    bench->repaint();
    return bench;
}

void letTimePass(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

/// The platformer, whose first level may have the big map's layers under its own.
void makePlatformer(const QString& folder, bool isHuge) {
    createProject(folder, "platformer");
    if (!isHuge) {
        return;
    }
    const Project big = Workspace(bigMap().filePath("game")).project();
    const Project sample = Workspace(folder).project();
    Project project = withLevel(sample, mainLevelName(sample), [&](Level& level) {
        const Level& map = *big.find<Level>("map");
        level.props = level.props.with("size", map.props->size).with("world", {});
        level.layers.insert(level.layers.begin(), map.layers.begin(), map.layers.end());
    });
    const std::string sheet = big.find<Tileset>("sheet")->props->image;
    saveProject(
        FolderFiles(folder), sample,
        project.withSlot(big.slot(AssetKind::Tileset, "sheet")).withSlot(big.slot(AssetKind::Image, sheet)));
}

void firstFrame(benchmark::State& state, bool isHuge) {
    const QTemporaryDir root;
    makePlatformer(root.filePath("game"), isHuge);
    const std::unique_ptr<Workbench> bench = shownEditor(root.filePath("game"));
    const auto* view = bench->findChild<GameView*>();
    // For the checks, pictures and takes that opening sets going.
    letTimePass(8000);
    for ([[maybe_unused]] const auto round : state) {
        letTimePass(500);
        QElapsedTimer clock;
        clock.start();
        bench->trigger("play.start");
        do {
            QCoreApplication::processEvents();
        } while (view->screenArea().isEmpty());
        state.SetIterationTime(double(clock.nsecsElapsed()) / 1e9);
        bench->trigger("play.stop");
    }
}

/// From the folder to the first painted window.
void opening(benchmark::State& state) {
    const QTemporaryDir root;
    const QString folder = root.filePath("game");
    createProject(folder, "platformer");
    for (int copy = 4; copy < state.range(0); ++copy) {
        for (const char* suffix : {".level.yaml", ".tiles"}) {
            QFile::copy(folder + "/levels/keep" + suffix,
                        folder + "/levels/copy-" + QString::number(copy) + suffix);
        }
    }
    shownEditor(folder);
    for ([[maybe_unused]] const auto round : state) {
        QElapsedTimer clock;
        clock.start();
        const std::unique_ptr<Workbench> bench = shownEditor(folder);
        QCoreApplication::processEvents();
        state.SetIterationTime(double(clock.nsecsElapsed()) / 1e9);
    }
}

Level levelOfCells(int count) {
    const int side = int(std::sqrt(count));
    Level level;
    level.props = level.props.with("size", Point{side, side});
    Random random(1);
    for (const double filled : {1.0, 0.3, 0.3, 0.3}) {
        Layer layer{Props<LayerProps>().with("id", Id::random(random)), {"sheet"}};
        ChunkWriter<Cell> cells({});
        for (int index = 0; index < side * side; ++index) {
            if (random.unit() < filled) {
                cells.set({index % side, index / side},
                          Cell::ofTile(0, {random.between(0, 15), random.between(0, 15)}));
            }
        }
        layer.cells = std::move(cells).finish();
        level = level.withLayer(std::move(layer));
    }
    return level;
}

Level levelOfEntities(int count) {
    Random random(1);
    Layer layer{Props<LayerProps>().with("id", Id::random(random)).with("kind", "entities")};
    for (int index = 0; index < count; ++index) {
        layer.entities = layer.entities.with(
            {Props<EntityProps>({{"id", Id::random(random)},
                                 {"prefab", "coin"},
                                 {"position", Point{random.between(0, 30000), random.between(0, 30000)}}})});
    }
    return Level().withLayer(std::move(layer));
}

/// The two sizes take turns, since this machine's speed drifts. Each figure is its size's best.
void growth(benchmark::State& state, Level (*make)(int), int large) {
    const std::array projects{Project().with("a", make(large / 10)), Project().with("a", make(large))};
    for ([[maybe_unused]] const auto round : state) {
        for (const bool isLarge : {false, true}) {
            const auto note = [&](const char* what, double figure) {
                const std::string name = std::string(what) + (isLarge ? "_large" : "_small");
                state.counters[name] =
                    state.counters.contains(name) ? std::min<double>(state.counters[name], figure) : figure;
            };
            const QTemporaryDir folder;
            writeFile(fromQt(folder.filePath(settingsPath)), "format: 1\n");
            Workspace workspace(folder.path());
            Recovery recovery(workspace);
            workspace.edit("Add", [&](const Project& project) {
                return project.withSlot(projects[isLarge].slot(AssetKind::Level, "a"));
            });
            QElapsedTimer clock;
            const auto lap = [&] { return double(clock.nsecsElapsed()) / 1e6; };
            clock.start();
            recovery.flush();
            note("recovery_ms", lap());
            clock.start();
            workspace.save();
            note("save_ms", lap());
            const double before = heapMegabytes();
            clock.start();
            const Ptr<Level> loaded = Workspace(folder.path()).project().get<Level>("a");
            note("load_ms", lap());
            note("megabytes", heapMegabytes() - before);
        }
    }
}

#define WHOLE_PROGRAM(function, name)                                                                        \
    BENCHMARK(function)->Name(name)->UseRealTime()->Unit(benchmark::kMillisecond)->MinTime(3)
WHOLE_PROGRAM(formatByRetake, "huge/format/retake");
WHOLE_PROGRAM(formatByTiled, "huge/format/tiled");
WHOLE_PROGRAM(renderByRetake, "huge/render/retake");
WHOLE_PROGRAM(renderByTiled, "huge/render/tiled");
BENCHMARK_CAPTURE(firstFrame, , false)
    ->Name("huge/first_frame/sample")
    ->UseManualTime()
    ->Iterations(8)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(firstFrame, , true)
    ->Name("huge/first_frame/huge")
    ->UseManualTime()
    ->Iterations(8)
    ->Unit(benchmark::kMillisecond);
BENCHMARK(opening)
    ->Name("huge/open")
    ->Arg(5)
    ->Arg(500)
    ->UseManualTime()
    ->Iterations(8)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(growth, , levelOfCells, 2048 * 2048)
    ->Name("huge/cells")
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(growth, , levelOfEntities, limits::entitiesPerLevel)
    ->Name("huge/entities")
    ->Iterations(5)
    ->Unit(benchmark::kMillisecond);

const Ratio formatTime = Ratio::atLeast("huge/format/tiled", "huge/format/retake", 5);
const Ratio formatMemory = Ratio::atLeast("huge/format/tiled/megabytes", "huge/format/retake/megabytes", 2);
const Ratio renderTime = Ratio::atLeast("huge/render/tiled", "huge/render/retake", 5);
const Ratio starting = Ratio::atMost("huge/first_frame/huge", "huge/first_frame/sample", 2);
const Ratio manyLevels = Ratio::atMost("huge/open/500", "huge/open/5", 2);

[[maybe_unused]] const bool growthIsBounded = [] {
    for (const std::string content : {"huge/cells/", "huge/entities/"}) {
        for (const char* figure : {"load_ms", "save_ms", "megabytes"}) {
            Ratio::atMost(content + figure + "_large", content + figure + "_small", 12);
        }
    }
    return true;
}();

} // namespace
} // namespace retake::bench
