#include "runtime/tiling/starter_rules.h"
#include "tests/runtime/tiling/scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

using Points = std::vector<Point>;
using Tiles = std::map<Point, Point>;

TerrainSet laidOut(const char* layout, TerrainSet set = {}, Point at = {}, int terrain = 1,
                   int background = 0) {
    return withLayout(std::move(set), *findTerrainLayout(layout), at, terrain, background);
}

/// Every combination of `terrain` and `background`, in the row of that terrain.
TerrainSet complete(TerrainSet set, const Grid& grid, int terrain = 1, int background = 0) {
    if (grid.shape != GridShape::Hexagonal) {
        const char* layout = std::array{"corner", "edge", "blob_12x4"}[int(set.kind)];
        return laidOut(layout, set, {0, 4 * terrain}, terrain, background);
    }
    for (int bits = 0; bits < 256; ++bits) {
        if ((bits & (grid.staggerAxis == StaggerAxis::Y ? 0x11 : 0x44)) == 0) {
            set = withTerrainAt(std::move(set), grid, {bits, 4 * terrain}, bits, terrain, background);
        }
    }
    return set;
}

/// Two terrains, with variants, and with or without gaps.
TerrainSet pickSet(const Grid& grid, bool gaps) {
    TerrainSet set = complete(complete({.kind = TerrainKind(pick(0, 2))}, grid), grid, 2, pick(0, 1));
    Random random(pick(0, 1 << 30));
    for (const TerrainTile& entry : std::vector(set.tiles)) {
        if (const int fate = random.between(0, 3); fate == 0) {
            set.tiles.push_back({entry.tile + Point{0, 100}, entry.marks});
        } else if (fate == 1 && gaps) {
            set = withMarks(set, entry.tile, {});
        }
    }
    return set;
}

Scene sceneWith(const TerrainSet& set) {
    Scene scene;
    scene.useTerrain(set);
    return scene;
}

} // namespace

class TerrainBrushTest : public QObject {
    Q_OBJECT

private slots:
    void aBlobClickIsOneIslandThatJoinsItsNeighbours() {
        Scene scene = sceneWith(laidOut("blob_12x4"));
        QVERIFY(scene.paint({{5, 5}}).empty());
        QCOMPARE(scene.tiles(), (Tiles{{{5, 5}, {0, 3}}}));
        scene.paint({{6, 5}, {5, 6}});
        QCOMPARE(scene.tiles(), (Tiles{{{5, 5}, {1, 0}}, {{6, 5}, {3, 3}}, {{5, 6}, {0, 2}}}));
        scene.paint({{6, 6}});
        QCOMPARE(scene.tiles(),
                 (Tiles{{{5, 5}, {8, 0}}, {{6, 5}, {11, 0}}, {{5, 6}, {8, 3}}, {{6, 6}, {11, 3}}}));
        scene.paint({{6, 5}, {5, 6}}, 0);
        QCOMPARE(scene.tiles(), (Tiles{{{5, 5}, {0, 3}}, {{6, 6}, {0, 3}}}));
    }

    void anEdgeStrokeIsARoadWithTwoEnds() {
        Scene scene = sceneWith(laidOut("edge"));
        scene.paint({{0, 0}, {1, 0}, {2, 0}, {-1, 0}});
        QCOMPARE(scene.tiles(), (Tiles{{{0, 0}, {0, 3}}, {{1, 0}, {1, 3}}, {{2, 0}, {2, 3}}}));
    }

    void aCornerSetPaintsWholeCellsOrSingleCorners() {
        Scene scene = sceneWith(laidOut("corner"));
        QVERIFY(scene.paint({{5, 5}}).empty());
        QCOMPARE(scene.tiles().size(), 9U);
        QCOMPARE(scene.tiles().at({5, 5}), Point(2, 1));
        scene.paint({{5, 5}}, 0);
        QVERIFY(scene.tiles().empty());
        scene.paintCorner(nearestCorner({}, {5 * 16 + 14, 5 * 16 + 3}));
        QCOMPARE(scene.tiles(),
                 (Tiles{{{5, 4}, {1, 3}}, {{6, 4}, {0, 0}}, {{5, 5}, {0, 2}}, {{6, 5}, {3, 3}}}));
    }

    void twoTerrainsThatOnlyMeetEachOtherBringTheirGround() {
        for (const char* layout : {"corner", "blob_7x7"}) {
            TerrainSet set = laidOut(layout, {}, {}, 2, 1);
            set = withTerrainAt(set, {}, {20, 0}, 255, 1, 0);
            Scene scene = sceneWith(set);
            QVERIFY(scene.paint({{2, 2}}, 2).empty());
            QVERIFY(scene.paint(cellsOf({10, 10, 9, 9}), 1).empty());
            QVERIFY(scene.paint({{14, 14}}, 2).empty());
            QCOMPARE(
                marksOf(set, scene.tiles().at({14, 14}))[set.kind == TerrainKind::Corner ? 1 : middleMark],
                2);
            QCOMPARE(marksOf(set, scene.tiles().at({12, 14}))[3], 1);
            QVERIFY(missingCombinations(set, {}).empty());
        }
    }

    void aBlobMarkedWithoutMiddlesPaintsTheSame() {
        const TerrainSet full = withTerrainAt(laidOut("blob_12x4", {}, {}, 1, 2), {}, {20, 0}, 255, 2, 0);
        TerrainSet bare = withMarks(full, {0, 3}, {});
        for (TerrainTile& entry : bare.tiles) {
            entry.marks.resize(8);
        }
        std::array scenes{sceneWith(full), sceneWith(bare)};
        for (Scene& scene : scenes) {
            scene.paint(cellsOf({0, 0, 8, 8}), 2);
            scene.paint({{2, 2}, {3, 2}, {3, 3}, {2, 3}, {4, 3}, {5, 3}}, 1);
        }
        QCOMPARE(scenes[0].tiles(), scenes[1].tiles());
    }

    void missingCombinationsGetAStandInAndAreReported() {
        Scene scene = sceneWith(laidOut("box"));
        QVERIFY(scene.paint(cellsOf({2, 2, 3, 2})).empty());
        const Points strip = cellsOf({2, 8, 3, 1});
        QCOMPARE(scene.paint(strip), strip);
        QCOMPARE(scene.tiles().at({3, 8}), Point(1, 0));
        QCOMPARE(misfitTerrainCells(scene.project, *scene.level.placed(tilesId), {"sheet"}, cellSpace),
                 strip);
        QVERIFY(scene.paint(cellsOf({2, 9, 3, 1})).empty());
    }

    void variantsFollowTheirProbabilities() {
        TerrainSet set = laidOut("edge");
        std::vector<TileProps> weights(2);
        for (const int index : {0, 1}) {
            weights[index].tile = {9, index};
            weights[index].probability = 3 * index;
            set = withTerrainAt(set, {}, {9, index}, 255, 1, 0);
        }
        Scene scene;
        scene.useTerrain(set, weights);
        scene.paint(cellsOf({0, 0, 40, 40}));
        scene.setValues(cellsOf({1, 1, 38, 38}), 1);
        scene.useRules(terrainRules(1, *scene.project.get<Tileset>("sheet"), 0, 1).rules);
        std::map<Point, int> counts;
        std::map<Point, int> ruleCounts;
        for (const auto& [cell, tile] : scene.tiles()) {
            ++counts[tile];
            ++ruleCounts[scene.ruleTilesAt(cell).empty() ? Point{} : scene.ruleTilesAt(cell)[0]];
        }
        for (auto& each : {counts, ruleCounts}) {
            QVERIFY(!each.contains({9, 0}));
            QVERIFY(std::abs(double(each.at({9, 1})) / each.at({1, 1}) - 3) < 0.5);
        }
    }

    void otherTilesSurviveErasingAndFlippedOnesAreRead() {
        Scene scene = sceneWith(laidOut("corner"));
        Layer layer = *scene.level.findLayer(tilesId);
        ChunkWriter writer(layer.cells);
        writer.set({5, 5}, Cell::ofTile(layer.useTileset("other"), {2, 1}));
        writer.set({9, 9}, Cell::ofTile(layer.useTileset("sheet"), {0, 2}, flip::horizontal));
        layer.cells = std::move(writer).finish();
        scene.level = scene.level.withLayer(layer);
        scene.paint({{5, 5}}, 0);
        QVERIFY(scene.level.findLayer(tilesId)->cells.sharesAllWith(layer.cells));
        scene.paintCorner({{9, 9}, 1});
        QCOMPARE(scene.tiles().at({9, 9}), Point(1, 2));
    }

    void withNothingToPaintWithTheLayerStays() {
        Scene scene;
        const Points cells{{1, 1}};
        QCOMPARE(scene.paint(cells), cells);
        scene.useTerrain({});
        QCOMPARE(scene.paint(cells), cells);
        TerrainSet odd = laidOut("edge");
        odd.tiles.push_back({{-1, 5000}, {3, 3, 3}});
        odd.tiles.push_back({{8, 8}, std::vector(20, -7)});
        scene.useTerrain(odd);
        for (const int terrain : {3, -1, 257}) {
            QCOMPARE(scene.paint(cells, terrain), cells);
        }
        QCOMPARE(paintTerrain(scene.project, *scene.level.placed(tilesId), {"sheet", 4}, cells).missing,
                 cells);
        QVERIFY(scene.tiles().empty());
        QVERIFY(scene.level.findLayer(tilesId)->tilesets.empty());
    }

    void strokeOrderDoesNotMatter() {
        QVERIFY(rc::check([] {
            const Grid grid = pickGrid();
            const bool gaps = pick(0, 1);
            const TerrainSet set = pickSet(grid, gaps);
            const bool corners = paintsCorners(set.kind, grid);
            // A corner set's stand-ins may lose a corner on the level's border; two terrains need not meet.
            const bool endless = corners || pick(0, 1);
            Scene scene(grid, endless ? Point{} : Point{6, 6});
            scene.useTerrain(set);
            Scene direct = scene;

            std::map<Point, std::pair<CellCorner, int>> last;
            for (int count = 0; count < 40; ++count) {
                const CellCorner place{pickCell({-2, -2, 8, 8}), pick(0, 3)};
                const int terrain = pick(0, 2);
                const bool wholeCell = !corners || pick(0, 2) == 0;
                wholeCell ? scene.paint({place.cell}, terrain) : scene.paintCorner(place, terrain);
                for (int index = 0; index < 4; ++index) {
                    if (wholeCell || index == place.index) {
                        const Point key =
                            corners ? grid.cellOutline(place.cell)[index].rounded() : place.cell;
                        last[key] = {{place.cell, index}, terrain};
                    }
                }
            }
            for (const auto& [key, paint] : last) {
                if (paint.second != 0) {
                    direct.paintCorner(paint.first, paint.second);
                }
            }
            const bool same = scene.tiles() == direct.tiles();
            RC_ASSERT(same);
        }));
    }

    void aCompleteSetLeavesNoSeamsUpToTheBorder() {
        QVERIFY(rc::check([] {
            const Grid grid = pickGrid();
            const TerrainSet set = complete({.kind = TerrainKind(pick(0, 2))}, grid);
            const bool corners = paintsCorners(set.kind, grid);
            const Rect bounds{0, 0, 7, 7};
            Scene scene(grid, bounds.size());
            scene.useTerrain(set);
            for (int count = 0; count < 25; ++count) {
                RC_ASSERT(scene.paint({pickCell(bounds)}, pick(0, 2) > 0).empty());
            }
            // Marks that lie on one spot of the screen agree.
            const Tiles tiles = scene.tiles();
            std::map<Point, int> spots;
            for (const Point cell : cellsOf(bounds)) {
                const Marks marks = tiles.contains(cell) ? marksOf(set, tiles.at(cell)) : Marks{};
                for (const MarkRegion& region : markRegions(set.kind, grid)) {
                    const Point spot = (region.anchor * 2).rounded() + grid.cellRect(cell).topLeft() * 2;
                    RC_ASSERT(spots.emplace(spot, marks[region.mark]).first->second == marks[region.mark]);
                }
                for (const Point neighbour :
                     corners || !tiles.contains(cell) ? Points{} : grid.neighbours(cell)) {
                    const Point spot = (grid.cellCenter(cell) + grid.cellCenter(neighbour)).rounded();
                    RC_ASSERT(spots.at(spot) == int(tiles.contains(neighbour)));
                }
            }
        }));
    }

    void starterRulesPlaceWhatTheBrushDoes() {
        QVERIFY(rc::check([] {
            const Grid grid = pickGrid();
            TerrainSet set = complete({.kind = TerrainKind(pick(0, 2))}, grid);
            for (int gaps = pick(0, 5); gaps > 0; --gaps) {
                set.tiles.erase(set.tiles.begin() + pick(0, int(set.tiles.size()) - 1));
            }
            Scene scene(grid, {});
            scene.useTerrain(set);
            scene.useRules(terrainRules(3, *scene.project.get<Tileset>("sheet"), 0, 1, grid).rules);
            Points cells(pick(1, 50));
            std::generate(cells.begin(), cells.end(), [] { return pickCell({-4, -4, 8, 8}); });
            scene.paint(cells);
            scene.setValues(cells, 3);
            Tiles byRules;
            for (const auto& [cell, stack] : scene.allStacks()) {
                RC_ASSERT(stack.tiles.size() == 1U);
                byRules[cell] = stack.tiles[0].cell.tile();
            }
            const bool same = byRules == scene.tiles();
            RC_ASSERT(same);
        }));
    }

    void starterRulesComeFromAPlainSheet() {
        Scene scene;
        scene.setValues(cellsOf({5, 5, 3, 3}), 2);
        scene.useRules(layoutRules(2, *findTerrainLayout("box"), {10, 20}).rules);
        for (const Point step : cellsOf({0, 0, 3, 3})) {
            QCOMPARE(scene.ruleTilesAt(Point{5, 5} + step), (Points{Point{10, 20} + step}));
        }
        scene.useRules(fillRules(pattern::anyValue, {4, 4, 1, 1}).rules);
        QCOMPARE(scene.allStacks().size(), 9U);
        QCOMPARE(scene.ruleTilesAt({7, 7}), (Points{{4, 4}}));
        QCOMPARE(layoutRules(1, *findTerrainLayout("blob_8x6"), {}).rules.size(), 47U);
    }

    void starterRulesAreNamedByWhatTheyMatch() {
        const auto namesOf = [](const char* layout, const Grid& grid) {
            std::map<std::string, Point> tiles;
            for (const Rule& rule : layoutRules(1, *findTerrainLayout(layout), {}, grid).rules) {
                tiles[rule.name] = rule.tiles.front().tile;
            }
            return tiles;
        };
        const auto blob = namesOf("blob_12x4", {});
        QCOMPARE(blob.size(), 47U);
        QCOMPARE(blob.at("Top left corner"), (Point{8, 0}));
        QCOMPARE(blob.at("Top left corner, inner bottom right"), (Point{1, 0}));
        QCOMPARE(blob.at("Top edge"), (Point{10, 0}));
        QCOMPARE(blob.at("Inner top left"), (Point{5, 1}));
        QCOMPARE(blob.at("Top end"), (Point{0, 0}));
        QCOMPARE(blob.at("Row"), (Point{2, 3}));
        QCOMPARE(blob.at("Middle"), (Point{9, 2}));
        QCOMPARE(blob.at("Alone"), (Point{0, 3}));
        QCOMPARE(namesOf("box", {.shape = GridShape::Isometric}).at("Top corner"), (Point{0, 0}));
        QCOMPARE(namesOf("corner_binary", {}).at("Border at top right"), (Point{1, 0}));
        QCOMPARE(namesOf("blob_12x4", {.shape = GridShape::Hexagonal}).size(), 64U);
    }
};

RETAKE_TEST(TerrainBrushTest)
#include "terrain_brush_test.moc"
