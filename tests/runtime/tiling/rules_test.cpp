#include "runtime/tiling/grid_steps.h"
#include "tests/runtime/tiling/scene.h"
#include "tests/support/test.h"

#include <set>

using namespace retake;
using namespace retake::test;

namespace {

using Points = std::vector<Point>;
constexpr int any = pattern::anyValue;

/// Places tile (`column`, 0) on every cell with value 1.
Rule fill(int column, bool stop = true, double chance = 1) {
    return {.pattern = {{1}}, .tiles = {{{column, 0}}}, .chance = chance, .stop = stop};
}

/// For a cell with value 1 that has `entry` on its left.
Rule leftIs(int entry) {
    return {.pattern = {{0, 0, 0}, {entry, 1, 0}, {0, 0, 0}}, .tiles = {{{1, 0}}}};
}

Points filledCells(const Scene& scene) {
    Points cells;
    scene.stacks().forEachCell([&](Point cell, const TileStack&) { cells.push_back(cell); });
    std::sort(cells.begin(), cells.end());
    return cells;
}

/// From the centre of a cell to the centres of the filled ones.
std::set<Point> pictureAround(const Scene& scene, Point cell) {
    std::set<Point> picture;
    for (const Point filled : filledCells(scene)) {
        picture.insert(
            (scene.level.props->cellCenter(filled) - scene.level.props->cellCenter(cell)).rounded());
    }
    return picture;
}

} // namespace

class RulesTest : public QObject {
    Q_OBJECT

private slots:
    void patternsNeedForbidAndIgnoreValues() {
        Scene scene;
        scene.setValues({{5, 1}, {5, 3}, {5, 5}, {4, 3}}, 1);
        scene.setValues({{4, 5}}, 2);
        const auto matching = [&](int entry) {
            scene.useRules({leftIs(entry)});
            return filledCells(scene);
        };
        QCOMPARE(matching(2), (Points{{5, 5}}));
        QCOMPARE(matching(-2), (Points{{4, 3}, {5, 1}, {5, 3}}));
        QCOMPARE(matching(any), (Points{{5, 3}, {5, 5}}));
        QCOMPARE(matching(-any), (Points{{4, 3}, {5, 1}}));
        QCOMPARE(matching(pattern::ignored).size(), 4U);
        QCOMPARE(scene.level.findLayer(rulesId)->tilesets, std::vector<std::string>{"sheet"});
    }

    void outsideIsAValueOrTheNearestCell() {
        Scene scene;
        scene.setValues({{0, 3}}, 1);
        const auto matches = [&](int entry, int outside) {
            Rule rule = leftIs(entry);
            rule.outside = outside;
            scene.useRules({rule});
            return !scene.stacks().empty();
        };
        QVERIFY(matches(1, -1) && !matches(-any, -1));
        QVERIFY(matches(-any, 0) && !matches(1, 0));
        QVERIFY(matches(7, 7) && matches(any, 7) && matches(-1, 7) && !matches(-7, 7));
    }

    void mirroringFlipsTilesAndOffsets() {
        Scene scene;
        Rule rule = leftIs(-1);
        rule.mirrorX = rule.mirrorY = true;
        rule.offset = {-3, 2};
        rule.opacity = 0.5;
        rule.stop = false;
        scene.useRules({rule});
        scene.setValues({{3, 3}, {4, 3}, {5, 3}, {9, 9}}, 1);
        const StackedTile left{Cell::ofTile(0, {1, 0}), -3, 2, 128};
        const StackedTile right{Cell::ofTile(0, {1, 0}, flip::horizontal), 3, 2, 128};
        QCOMPARE(scene.stacks().at({3, 3}).tiles, std::vector{left});
        QVERIFY(scene.stacks().at({4, 3}).tiles.empty());
        QCOMPARE(scene.stacks().at({5, 3}).tiles, std::vector{right});
        QCOMPARE(scene.stacks().at({9, 9}).tiles, (std::vector{right, left}));
        rule.stop = true;
        scene.useRules({rule});
        QCOMPARE(scene.stacks().at({9, 9}).tiles, std::vector{left});
    }

    void earlierRulesLieOnTopAndStopLaterOnes() {
        Scene scene;
        Rule off = fill(9);
        off.enabled = false;
        scene.setValues({{2, 2}}, 1);
        scene.useRules({off, fill(1, false), fill(2), fill(3)});
        QCOMPARE(scene.ruleTilesAt({2, 2}), (Points{{2, 0}, {1, 0}}));
        scene.useRules({{.pattern = {{1}}}, fill(3)});
        QVERIFY(scene.stacks().empty());
        scene.useRules(std::vector(100, fill(1, false)));
        QCOMPARE(int(scene.ruleTilesAt({2, 2}).size()), largestStack);
    }

    void moduloCountsThroughNegativeCells() {
        Scene scene({}, {});
        Rule rule = fill(1);
        rule.modulo = {3, 4};
        rule.phase = {1, 2};
        scene.useRules({rule});
        scene.setValues(cellsOf({-3, -3, 6, 6}), 1);
        QCOMPARE(filledCells(scene), (Points{{-2, -2}, {-2, 2}, {1, -2}, {1, 2}}));
    }

    void stampsLieRoundTheirPivot() {
        Scene scene;
        Rule tree{.pattern = {{1}}, .tiles = {{{4, 4}, {3, 2}}}, .pivot = {0.5, 1}};
        scene.useRules({tree});
        scene.setValues({{32, 32}}, 1);
        QCOMPARE(filledCells(scene).size(), 6U);
        QCOMPARE(scene.ruleTilesAt({31, 31}), (Points{{4, 4}}));
        QCOMPARE(scene.ruleTilesAt({32, 32}), (Points{{5, 5}}));
        scene.setValues({{32, 33}}, 1);
        QCOMPARE(scene.ruleTilesAt({32, 32}), (Points{{5, 5}, {5, 4}}));

        tree.tiles[0].size = {2, 1};
        scene.useRules({tree});
        QCOMPARE(scene.stacks().at({33, 33}).tiles,
                 (std::vector<StackedTile>{{Cell::ofTile(0, {5, 4}), -8}}));
    }

    void chanceScatterAndVariantsFollowTheSeed() {
        Scene scene;
        scene.setValues(cellsOf({0, 0, 40, 40}), 1);
        scene.useRules(
            {{.pattern = {{1}}, .tiles = {{{0, 0}}, {{1, 0}}}, .chance = 0.25, .scatter = {2, 0}}});
        const auto first = scene.allStacks();
        QVERIFY(first.size() > 340 && first.size() < 460);
        std::set<std::array<int, 3>> looks;
        for (const auto& [cell, stack] : first) {
            looks.insert({stack.tiles[0].cell.tile().x, stack.tiles[0].offsetX, stack.tiles[0].offsetY});
        }
        QCOMPARE(looks.size(), 10U);
        scene.edit(scene.withField(rulesId, "seed", 5));
        QVERIFY(scene.allStacks() != first);
        scene.edit(scene.withField(rulesId, "seed", 0));
        QVERIFY(scene.allStacks() == first);
    }

    void anUnrelatedRuleReshufflesNothing() {
        Scene scene;
        scene.setValues(cellsOf({0, 0, 20, 20}), 1);
        Rule sparse = fill(1, true, 0.3);
        scene.useRules({sparse});
        const Points before = filledCells(scene);
        sparse.name = "Renamed";
        sparse.pattern = {{0, 0, 0}, {0, 1, 0}, {0, 0, 0}};
        scene.useRules({leftIs(9), sparse});
        QCOMPARE(filledCells(scene), before);
        scene.useRules({sparse, sparse});
        QVERIFY(filledCells(scene).size() > before.size());
    }

    void emptinessFillsOnlyBoundedLevels() {
        const Rule sky{.pattern = {{0, 0, 0}, {0, -any, 0}, {0, 0, 0}}, .tiles = {{{1, 0}}}};
        Scene bounded;
        bounded.useRules({sky});
        QCOMPARE(filledCells(bounded).size(), 1600U);
        for (const Point size : {Point{}, Point{limits::cellsPerSide, limits::cellsPerSide}}) {
            Scene vast({}, size);
            vast.useRules({sky});
            QVERIFY(vast.stacks().empty());
            vast.setValues({{64, 64}}, 1);
            QCOMPARE(filledCells(vast).size(), 8U);
            vast.setValues({{64, 64}}, 0);
            QVERIFY(vast.stacks().empty());
        }
    }

    void stepsReachTheGridsNeighbours() {
        for (const Grid& grid : everyGrid()) {
            for (const Point cell : cellsOf({-2, -2, 4, 4})) {
                Points around;
                for (const Point step : cellsOf({-1, -1, 3, 3})) {
                    around.push_back(stepFrom(grid, cell, step));
                }
                QCOMPARE(std::set(around.begin(), around.end()).size(), 9U);
                for (const Point neighbour : grid.neighbours(cell)) {
                    QCOMPARE(std::count(around.begin(), around.end(), neighbour), 1);
                }
            }
        }
    }

    void aRuleLooksTheSameOnOddAndEvenRowsAndMirrorsOnScreen() {
        std::vector knightsMove(5, std::vector(5, pattern::ignored));
        knightsMove[1][0] = 2;
        for (const Grid& grid : everyGrid()) {
            std::set<std::set<Point>> pictures;
            for (const Point cell : cellsOf({-1, -1, 2, 2})) {
                Scene scene(grid, {});
                scene.useRules({{.pattern = {{1, 0, 0}, {0, 0, 0}, {0, 0, 0}}, .tiles = {{{0, 0}, {3, 2}}}},
                                {.pattern = knightsMove,
                                 .tiles = {{{0, 0}, {2, 3}}},
                                 .mirrorX = true,
                                 .mirrorY = true,
                                 .stop = false}});
                scene.setValues({cell}, 1);
                pictures.insert(pictureAround(scene, cell));
                scene.setValues({cell}, 2);
                const std::set<Point> mirrored = pictureAround(scene, cell);
                QVERIFY(mirrored.size() >= 12);
                for (const Point point : mirrored) {
                    QVERIFY(mirrored.contains({point.x, -point.y}));
                    QVERIFY(mirrored.contains({-point.x, point.y}));
                }
            }
            QCOMPARE(pictures.size(), 1U);
            QCOMPARE(pictures.begin()->size(), 6U);
        }
    }

    void aFinerRuleLayerReadsTheValueBeneathEachCell() {
        Scene scene;
        scene.useRules({fill(1)});
        scene.edit(scene.withField(rulesId, "cell_size", Point{8, 8}));
        scene.setValues({{20, 3}}, 1);
        QCOMPARE(filledCells(scene), (Points{{40, 6}, {40, 7}, {41, 6}, {41, 7}}));
    }

    void explainNamesTheRulesBehindACell() {
        Scene scene;
        Rule banner = leftIs(2);
        banner.tiles[0].size = {2, 1};
        banner.mirrorX = true;
        const RuleSetProps rules{"sheet",
                                 {{.enabled = false, .rules = {fill(7)}}, {.rules = {banner, fill(3)}}}};
        scene.project = scene.project.with("rules", RuleSet(Props<RuleSetProps>::of(rules)));
        scene.setValues({{4, 4}, {5, 4}}, 1);
        scene.setValues({{6, 4}}, 2);
        const auto why = explain(scene.project, scene.level, rulesId, {4, 4}, scene.cache);
        QCOMPARE(why.size(), 2U);
        QVERIFY(why[0].group == 1 && why[0].rule == 1 && why[0].origin == Point(4, 4));
        QVERIFY(why[1].group == 1 && why[1].rule == 0 && why[1].origin == Point(5, 4));
        QCOMPARE(why[1].tile.cell.flips(), flip::horizontal);
        QCOMPARE(scene.stacks().at({4, 4}).tiles, (std::vector{why[0].tile, why[1].tile}));
        QVERIFY(explain(scene.project, scene.level, valuesId, {4, 4}, scene.cache).empty());
    }

    void malformedRulesAreSkippedAndWildNumbersTamed() {
        Scene scene;
        scene.setValues({{1, 1}}, 1);
        std::vector<Rule> rules{{.pattern = {{1, 1}, {1, 1}}},
                                {.pattern = {{1}, {}, {1, 1, 1}}},
                                {.pattern = {{900}}},
                                {.pattern = std::vector(11, std::vector(11, 0))}};
        for (const Rule& rule : rules) {
            QVERIFY(!ruleFault(rule).empty());
        }
        rules.push_back(
            {.pattern = {{1}}, .tiles = {{{1023, 5000}, {99, -1}}}, .modulo = {0, -4}, .scatter = {-1, -1}});
        scene.useRules(rules);
        QCOMPARE(filledCells(scene), (Points{{1, 1}}));
        QCOMPARE(scene.ruleTilesAt({1, 1}), (Points{{1023, 1023}}));
    }
};

RETAKE_TEST(RulesTest)
#include "rules_test.moc"
