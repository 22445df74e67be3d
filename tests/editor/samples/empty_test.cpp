#include "tests/editor/samples/sample.h"

using namespace retake;
using namespace retake::test;

namespace {

/// The empty template with its level drawn from rows: # is a block, = a plank, and a letter a prefab.
Project withLevelOf(int cellSide, const std::vector<std::string>& rows) {
    const std::map<char, std::string> prefabs{{'h', "hero"},  {'o', "coin"},   {'x', "spikes"},
                                              {'c', "crate"}, {'g', "goal"},   {'s', "score"},
                                              {'b', "bat"},   {'t', "turret"}, {'+', "heart"}};
    return withLevel(Sample("empty").project, "level-1", [&](Level& level) {
        Layer ground = *level.layers.at(0);
        Layer entities = *level.layers.at(1);
        const int blocks = ground.useTileset("blocks");
        ChunkWriter<Cell> cells(ground.cells);
        for (int y = 0; y < std::ssize(rows); ++y) {
            for (int x = 0; x < std::ssize(rows[y]); ++x) {
                const char glyph = rows[y][x];
                if (glyph == '#' || glyph == '=') {
                    cells.set({x, y}, Cell::ofTile(blocks, {1, glyph == '=' ? 1 : 0}));
                } else if (prefabs.contains(glyph)) {
                    const Record fields{{"id", *Id::parse(std::to_string(x) + '_' + std::to_string(y))},
                                        {"prefab", prefabs.at(glyph)},
                                        {"position", Vec2{(x + 0.5) * cellSide, (y + 1.0) * cellSide}}};
                    entities.entities = entities.entities.with({Props<EntityProps>(fields)});
                }
            }
        }
        ground.cells = std::move(cells).finish();
        level.props = level.props.with("cell_size", Vec2::of({cellSide, cellSide}));
        level = level.withLayer(std::move(ground)).withLayer(std::move(entities));
    });
}

} // namespace

class EmptyTemplateTest : public QObject {
    Q_OBJECT

private slots:
    void itsPrefabsMakeAGameWithNoFurtherSetting() {
        const Project project = withLevelOf(16, {"s......", "h.o.o.g", "#######"});
        const auto run = played(project, {8, 32}, "70 right\n");
        QVERIFY(run->game().won());
        QVERIFY(scoreOf(*run) == Value(2));
    }

    void spikesKill() {
        const Project project = withLevelOf(16, {"h.x..", "#####"});
        QCOMPARE(played(project, {8, 16}, "25 right\n")->game().deaths(), 1);
    }

    void batsAndTurretsHurtAndAHeartHeals() {
        for (const std::string foe : {"b", "t"}) {
            const auto ticksToLive = [&](const std::string& row) {
                const Project project = withLevelOf(16, {".....", ".....", row + foe, "#####"});
                int ticks = 0;
                for (; ticks < 1200 &&
                       played(project, {8, 48}, std::to_string(ticks + 1) + " left\n")->game().deaths() == 0;
                     ticks += 30) {
                }
                return ticks;
            };
            QVERIFY(ticksToLive("h...") > 120 && ticksToLive("h...") < 1200);
            QVERIFY(ticksToLive("+h..") > ticksToLive("h..."));
        }
    }

    void aCrateCanBePushed() {
        const Project project = withLevelOf(16, {"h.c..#", "######"});
        QCOMPARE(heroOf(*played(project, {8, 16}, "120 right\n")).rounded(), (Point{61, 16}));
    }

    void planksHoldOnlyFromAbove() {
        const Project project = withLevelOf(16, {"...", "...", "===", "...", ".h.", "###"});
        QCOMPARE(heroOf(*played(project, {24, 80}, "60 jump\n")).rounded(), (Point{24, 32}));
    }

    void theHeroFitsATunnelOfTwoSmallCells() {
        const Project project =
            withLevelOf(8, {"############", "#..........#", "#h.........#", "############"});
        QCOMPARE(heroOf(*played(project, {12, 24}, "90 right\n")).rounded(), (Point{85, 24}));
    }

    void theHeroDropsIntoAHoleOfOneSmallCell() {
        const Project project = withLevelOf(8, {".....", "..h..", "##.##", "##.##", "#####"});
        QCOMPARE(heroOf(*played(project, {20.5, 16}, "30\n")).rounded().y, 32);
    }
};

RETAKE_TEST(EmptyTemplateTest)
#include "empty_test.moc"
