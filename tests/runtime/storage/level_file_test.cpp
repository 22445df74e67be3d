#include "tests/runtime/storage/memory_files.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

const std::string yamlPath = "levels/a.level.yaml";
const std::string tilesPath = "levels/a.tiles";
const std::string threeLayers = "layers:\n  - id: ground\n  - id: walls\n    kind: values\n"
                                "  - id: trim\n    kind: rules\n";
const std::string someTiles = R"(layer ground
chunk -1,0
3: . "cave"0,0 1,0h . "old town"5,2vd
layer trim
chunk 0,0
0: "cave"2,1+3,1@4,-2%128 !2,1t !
layer walls
chunk 0,0
31: 1 . 255
end
)";

Folder withTiles(const std::string& tiles) {
    return {{yamlPath, threeLayers}, {tilesPath, tiles}};
}

std::string levelProblems(const std::string& yaml) {
    return problemsOf({{yamlPath, yaml}, {tilesPath, "end\n"}});
}

Folder savedLevel(const Level& level) {
    return saved(Project().with("a", level));
}

Level reopened(const Folder& folder) {
    const Project project = opened(folder);
    if (!project.find<Level>("a")) {
        throw Failure(project.whyMissing({AssetKind::Level, "a"}));
    }
    return *project.find<Level>("a");
}

Cell anyTile(Random& random, Layer& layer) {
    const std::array names{"cave", "old town", "été/#1"};
    const int tileset = layer.useTileset(names[random.between(0, 2)]);
    const Point tile{random.between(0, 1023), random.between(0, 1023)};
    return Cell::ofTile(tileset, tile, Flips(random.between(0, 15)));
}

template <class T>
ChunkMap<T> painted(const ChunkMap<T>& map, Point at, const T& content) {
    ChunkWriter<T> writer(map);
    writer.set(at, content);
    return std::move(writer).finish();
}

void addSomething(Random& random, Layer& layer, Point at) {
    if (layer.props->kind == LayerKind::Tiles) {
        layer.cells = painted(layer.cells, at, anyTile(random, layer));
    } else if (layer.props->kind == LayerKind::Values) {
        layer.cells = painted(layer.cells, at, Cell{random.between(1U, 255U)});
    } else if (layer.props->kind == LayerKind::Rules) {
        TileStack stack{std::vector<StackedTile>(random.between(0, 3)), random.between(0, 1) == 0};
        for (StackedTile& tile : stack.tiles) {
            tile = {anyTile(random, layer), std::int16_t(random.next()), std::int16_t(random.between(-1, 1)),
                    std::uint8_t(random.between(253, 256))};
        }
        layer.stacks = painted(layer.stacks, at, stack);
    } else if (layer.props->kind == LayerKind::Entities) {
        const auto props = Props<EntityProps>::of({.id = Id::random(random),
                                                   .prefab = "010",
                                                   .name = "#1: null",
                                                   .position = Vec2::of(at) * random.unit(),
                                                   .points = {{0.1, 2}}});
        layer.entities = layer.entities.with({props.withAt({"components", "sprite", "opacity"}, 1)});
    }
}

Level anyLevel(Random& random) {
    Level level;
    level.props = level.props.with("endless", true).with("background", Color{std::uint32_t(random.next())});
    Id group;
    for (int count = random.between(0, 6); count > 0; --count) {
        Layer layer{Props<LayerProps>::of({.id = Id::random(random),
                                           .kind = LayerKind(random.between(0, 5)),
                                           .group = group,
                                           .parallax = {random.unit(), 1}})};
        for (int cells = random.between(0, 30); cells > 0; --cells) {
            const int reach = cells % 10 == 0 ? 8192 : 6;
            addSomething(random, layer, {random.between(-reach, reach - 1), random.between(-2, 1)});
        }
        group = layer.props->kind == LayerKind::Group ? layer.id() : group;
        level = level.withLayer(layer);
    }
    return level;
}

/// With tilesets by name, as their numbers may change.
QStringList cellsOf(const Layer& layer) {
    const auto textOf = [&](Point at, Cell cell) {
        const char* tileset = cell.tileset() < 0 ? "" : layer.tilesets.at(cell.tileset()).c_str();
        return QString::asprintf("%d %d %s %x", at.x, at.y, tileset, cell.bits & 0xf00fffff);
    };
    QStringList cells;
    layer.cells.forEachCell([&](Point at, Cell cell) { cells << textOf(at, cell); });
    layer.stacks.forEachCell([&](Point at, const TileStack& stack) {
        cells << textOf(at, {stack.pinned});
        for (const StackedTile& tile : stack.tiles) {
            cells << textOf(at, tile.cell) +
                         QString::asprintf(" %d %d %d", tile.offsetX, tile.offsetY, tile.opacity);
        }
    });
    return cells;
}

QSet<QString> linesOf(const std::string& text) {
    const QStringList lines = QString::fromStdString(text).split('\n');
    return {lines.begin(), lines.end()};
}

} // namespace

class LevelFileTest : public QObject {
    Q_OBJECT

private slots:
    void anyLevelComesBackTheSameAndSavesToTheSameBytes() {
        for (int seed = 0; seed < 100; ++seed) {
            Random random(seed);
            const Level level = anyLevel(random);
            const Folder folder = savedLevel(level);
            QCOMPARE(problemsOf(folder), "");
            const Level back = reopened(folder);
            QVERIFY(back.props == level.props);
            QCOMPARE(back.layers.size(), level.layers.size());
            QCOMPARE(back.entityCount(), level.entityCount());
            for (std::size_t index = 0; index < level.layers.size(); ++index) {
                QVERIFY(back.layers[index]->props == level.layers[index]->props);
                QCOMPARE(cellsOf(*back.layers[index]), cellsOf(*level.layers[index]));
                for (const Entity* entity : level.layers[index]->entities.all()) {
                    const Entity* found = back.layers[index]->entities.find(entity->id());
                    QVERIFY(found && found->props == entity->props);
                }
            }
            QCOMPARE(savedLevel(back), folder);
        }
    }

    void theDocumentedSyntaxIsReadAndWritten() {
        const Level level = reopened(withTiles(someTiles));
        QCOMPARE(level.layers[0]->tilesets, std::vector<std::string>({"cave", "old town"}));
        QCOMPARE(level.layers[0]->cells.at({-30, 3}), Cell::ofTile(0, {1, 0}, flip::horizontal));
        QCOMPARE(level.layers[0]->cells.at({-28, 3}),
                 Cell::ofTile(1, {5, 2}, flip::vertical | flip::diagonal));
        QCOMPARE(level.layers[1]->cells.at({2, 31}), Cell{255});
        QCOMPARE(level.layers[2]->stacks.at({}).tiles.at(1),
                 StackedTile({Cell::ofTile(0, {3, 1}), 4, -2, 128}));
        QCOMPARE(level.layers[2]->stacks.at({2, 0}), TileStack({{}, true}));
        QCOMPARE(savedLevel(level)[tilesPath], someTiles);
        QCOMPARE(savedLevel(level)[yamlPath], threeLayers);
    }

    void onePaintedCellChangesOneLine() {
        Random random(1);
        Level level = reopened(withTiles("end"));
        Layer layer = *level.layers[0];
        for (int index = 0; index < 40 * 40; ++index) {
            layer.cells = painted(layer.cells, {index % 40, index / 40},
                                  Cell::ofTile(layer.useTileset("first"), {index % 40, index / 40}));
        }
        Folder before = savedLevel(level.withLayer(layer));
        for (int round = 0; round < 20; ++round) {
            addSomething(random, layer, {random.between(0, 39), random.between(0, 39)});
            Folder after = savedLevel(level.withLayer(layer));
            QCOMPARE(after[yamlPath], before[yamlPath]);
            QCOMPARE((linesOf(after[tilesPath]) - linesOf(before[tilesPath])).size(), 1);
            QCOMPARE((linesOf(before[tilesPath]) - linesOf(after[tilesPath])).size(), 1);
            before = after;
        }
    }

    void reorderingLayersLeavesTheTilesAlone() {
        Level level = reopened(withTiles(someTiles));
        std::swap(level.layers[0], level.layers[2]);
        QCOMPARE(savedLevel(level)[tilesPath], someTiles);
    }

    void windowsLineEndsAByteOrderMarkAndCommentsAreRead() {
        const std::string text =
            QString::fromStdString("# note\n\n" + someTiles).replace("\n", "\r\n").toStdString();
        QCOMPARE(savedLevel(reopened(withTiles("\ufeff" + text)))[tilesPath], someTiles);
    }

    void aFileCutOffAnywhereIsRefused() {
        for (std::size_t length = 0; length + 1 < someTiles.size(); ++length) {
            const Folder folder = withTiles(someTiles.substr(0, length));
            VERIFY_PROBLEM(problemsOf(folder), "levels/a.tiles:", "cut off");
            QVERIFY(!opened(folder).find<Level>("a"));
        }
    }

    void aChangedByteIsRefusedOrReadAsSomethingThatSaves() {
        for (std::size_t position = 0; position < someTiles.size(); ++position) {
            for (const char byte : std::string_view("\n \"9-.,+!@%#\xff")) {
                std::string text = someTiles;
                text[position] = byte;
                if (const std::string problems = problemsOf(withTiles(text)); problems.empty()) {
                    QCOMPARE(problemsOf(savedLevel(reopened(withTiles(text)))), "");
                } else {
                    VERIFY_PROBLEM(problems, "levels/a.tiles:", "error");
                }
            }
        }
    }

    void damagedTilesAreReportedAtTheirLine() {
        const std::string walls = "layer walls\nchunk 0,0\n";
        const std::string ground = "layer ground\nchunk 0,0\n";
        for (const auto& [text, line, phrase] : std::vector<std::tuple<std::string, int, QString>>{
                 {"layer sky\n", 1, "layer \"sky\""},
                 {"layer walls\n0: 1\n", 2, "must follow"},
                 {"layer walls\nchunk 512,0\n", 2, "from -512 to 511"},
                 {walls + "chunk 0,0\n", 3, "twice"},
                 {walls + "0: 1\n0: 1\n", 4, "twice"},
                 {walls + "32: 1\n", 3, "from 0 to 31"},
                 {walls + "0: 256\n", 3, "from 0 to 255"},
                 {walls + "0:" + QString(" 1").repeated(33).toStdString() + "\n", 3, "at most 32 cells"},
                 {walls + "<<<<<<< HEAD\n", 3, "merge conflict"},
                 {ground + "0: 1,1\n", 3, "tileset's name"},
                 {ground + "0: \"a\"1024,0\n", 3, "from 0 to 1023"},
                 {"end\n", 2, "after the closing line"}}) {
            VERIFY_PROBLEM(problemsOf(withTiles(text + "end\n")),
                           QString("levels/a.tiles:%1: error:").arg(line), phrase);
        }
    }

    void missingTilesAreReportedWhenALayerNeedsThem() {
        VERIFY_PROBLEM(problemsOf({{yamlPath, threeLayers}}),
                       "levels/a.level.yaml:2: error:", "levels/a.tiles is missing");
        QCOMPARE(problemsOf({{yamlPath, "layers:\n  - kind: entities\n"}}), "");
    }

    void damagedLevelsAreReportedAtTheirLine() {
        for (const auto& [text, line, phrase] : std::vector<std::tuple<std::string, int, QString>>{
                 {"layers:\n  - id: a\n  - id: a\n", 3, "used twice"},
                 {"layers:\n  - id: a\n    group: b\n", 3, "no group layer \"b\""},
                 {"layers:\n  - {id: a, kind: group, group: a}\n", 2, "inside itself"},
                 {"layers:\n  - id: a\n    entities: [{}]\n", 3, "can hold entities"},
                 {"\nlayers: 3\n", 2, "must be a list"},
                 {"layers:\n  - 3\n", 2, "\"key: value\""},
                 {"layers:\n  - id: Ground!\n", 2, "a-z, 0-9"},
                 {"\nsize: [16385, 1]\n", 2, "16384"}}) {
            VERIFY_PROBLEM(levelProblems(text), QString("levels/a.level.yaml:%1: error:").arg(line), phrase);
        }
        QCOMPARE(levelProblems("size: [16384, 16384]\n"), "");
    }

    void missingAndRepeatedEntityIdsAreMadeTheSameWayEachTime() {
        const std::string yaml =
            "layers:\n  - kind: entities\n    entities:\n      - id: a\n      - id: a\n      - name: b\n";
        VERIFY_PROBLEM(levelProblems(yaml), "levels/a.level.yaml:5: warning:", "used twice");
        const Level level = reopened({{yamlPath, yaml}});
        QCOMPARE(level.entityCount(), 3U);
        QCOMPARE(savedLevel(reopened({{yamlPath, yaml}})), savedLevel(level));
        QCOMPARE(problemsOf(savedLevel(level)), "");
    }

    void layersAreLimitedBothWays() {
        const std::string most = "layers:\n" + QString("  - {}\n").repeated(256).toStdString();
        QCOMPARE(levelProblems(most), "");
        VERIFY_PROBLEM(levelProblems(most + "  - {}\n"), "levels/a.level.yaml:1:", "at most 256 layers");
        const Level level = reopened({{yamlPath, most}}).withLayer({});
        VERIFY_PROBLEM(failureOf([&] { savedLevel(level); }), "levels/a.level.yaml:1:", "at most 256 layers");
    }

    void entitiesAreLimitedBothWays() {
        const std::string most =
            "layers:\n- kind: entities\n  entities:\n" + QString("  - {}\n").repeated(50000).toStdString();
        VERIFY_PROBLEM(levelProblems(most + "  - {}\n"),
                       "levels/a.level.yaml:50004:", "at most 50000 entities");
        const Level level = reopened({{yamlPath, most}});
        Layer layer = *level.layers[0];
        layer.entities = layer.entities.with({Props<EntityProps>::of({.id = *Id::parse("extra")})});
        VERIFY_PROBLEM(failureOf([&] { savedLevel(level.withLayer(layer)); }),
                       "levels/a.level.yaml:1:", "at most 50000 entities");
    }

    void tilesetsAreLimited() {
        std::string text = "layer ground\n";
        for (int count = 0; count < 256; ++count) {
            text += QString("chunk %1,0\n0: \"set%1\"0,0\n").arg(count).toStdString();
        }
        VERIFY_PROBLEM(problemsOf(withTiles(text + "end\n")), "levels/a.tiles:513:", "at most 255 tilesets");
    }

    void whatCouldNotBeLoadedIsNotSaved() {
        const auto refusal = [](int index, const std::function<void(Layer&)>& spoil) {
            Level level = reopened(withTiles(someTiles));
            Layer layer = *level.layers[index];
            spoil(layer);
            level.layers[index] = share(layer);
            return failureOf([&] { savedLevel(level); });
        };
        VERIFY_PROBLEM(refusal(0, [](Layer& layer) { layer.tilesets.clear(); }),
                       "levels/a.tiles:", "no tileset");
        VERIFY_PROBLEM(refusal(0, [](Layer& layer) { layer.tilesets[0] = "a\"b"; }),
                       "levels/a.tiles:", "quote");
        VERIFY_PROBLEM(refusal(1, [](Layer& layer) { layer.cells = painted(layer.cells, {}, Cell{256}); }),
                       "levels/a.tiles:", "above 255");
        VERIFY_PROBLEM(refusal(0, [](Layer& layer) { layer.props = layer.props.with("id", "walls"); }),
                       "levels/a.level.yaml:", "id of its own");
        VERIFY_PROBLEM(refusal(0, [](Layer& layer) { layer.props = layer.props.with("group", "gone"); }),
                       "levels/a.level.yaml:", "no group");
        VERIFY_PROBLEM(refusal(0, [](Layer& layer) { layer.entities = layer.entities.with({}); }),
                       "levels/a.level.yaml:", "hold entities");
    }
};

RETAKE_TEST(LevelFileTest)
#include "level_file_test.moc"
