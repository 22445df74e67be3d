#include "runtime/base/random.h"
#include "runtime/physics/cell_shapes.h"
#include "runtime/physics/outline.h"
#include "runtime/physics/polygon.h"
#include "tests/runtime/content/generators.h"
#include "tests/runtime/physics/stage.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::physics;
using namespace retake::test;

namespace {

constexpr LayerKind cellKinds[] = {LayerKind::Tiles, LayerKind::Values, LayerKind::Rules};
constexpr Rect scattered{-6, -6, 12, 12};

bool windsAround(const std::vector<Vec2>& polygon, Vec2 point) {
    int winding = 0;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index];
        const Vec2 to = polygon[(index + 1) % polygon.size()];
        if ((from.y <= point.y) != (to.y <= point.y) &&
            (cross(to - from, point - from) > 0) == (to.y > from.y)) {
            winding += to.y > from.y ? 1 : -1;
        }
    }
    return winding != 0;
}

Vec2 pointIn(Random& random, double reach) {
    return Vec2{random.unit() * 2 - 1, random.unit() * 2 - 1} * reach;
}

void scatterOne(Map& map, Random& random, Point cell) {
    const std::string_view letters = "    ###/abU-H^.";
    const Cell tile = Map::tileOf(letters[random.between<std::size_t>(0, letters.size() - 1)]);
    const Point offset = random.between(0, 3) == 0 ? pointIn(random, 40).rounded() : Point{};
    map.set(cell, tile.empty() ? tile : Cell::ofTile(0, tile.tile(), random.between(0, 15)), offset);
}

Map scatter(const Grid& grid, LayerKind kind, Random& random) {
    Map map(grid, kind);
    map.setLayerField("offset", Point{5, -3});
    for (const Point cell : cellsOf(scattered)) {
        scatterOne(map, random, cell);
    }
    return map;
}

std::vector<std::pair<Convex, Collision>> everything(const TileCollision& tiles) {
    std::vector<Obstacle> found;
    tiles.collect(Box::around({}, {900, 900}), found);
    std::vector<std::pair<Convex, Collision>> shapes;
    shapes.reserve(found.size());
    for (const Obstacle& obstacle : found) {
        shapes.emplace_back(obstacle.shape, obstacle.kind);
    }
    return shapes;
}

Point steps(int x, int y) {
    return Point{x, y} * latticePerPixel;
}

} // namespace

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void piecesCoverAnyPolygonOnce() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            std::vector<Vec2> polygon(random.between(0, 12));
            for (Vec2& corner : polygon) {
                // A coarse lattice makes repeated corners and sides in line common.
                corner = Vec2::of(pointIn(random, 3).rounded());
            }
            const std::vector<Convex> pieces = convexPieces(polygon);
            for (int sample = 0; sample < 40; ++sample) {
                const Vec2 point = pointIn(random, 3);
                const auto holds = [&](const Convex& piece) { return piece.contains(point); };
                QCOMPARE(std::count_if(pieces.begin(), pieces.end(), holds),
                         int(windsAround(polygon, point)));
            }
        }
    }

    void flipsMoveTheShapeAsTheyMoveTheArt() {
        const auto corner = [](GridShape shape, Flips flips) {
            Map map({shape, {16, 16}});
            map.setShapes('#', {{{{12, 2}, {0, 0}, {0, 5}}}});
            map.set({}, Cell::ofTile(0, {'#', 0}, flips));
            return cellShapes(map.project, map.layer(), {}).at(0).points.at(0).rounded();
        };
        QCOMPARE(corner(GridShape::Square, 0), (Point{12, 2}));
        QCOMPARE(corner(GridShape::Square, flip::horizontal), (Point{4, 2}));
        QCOMPARE(corner(GridShape::Square, flip::vertical), (Point{12, 14}));
        QCOMPARE(corner(GridShape::Square, flip::diagonal), (Point{2, 12}));
        QCOMPARE(corner(GridShape::Square, flip::diagonal | flip::horizontal), (Point{14, 12}));
        QCOMPARE(corner(GridShape::Hexagonal, flip::diagonal), (Point{15, 8}));
        QCOMPARE(corner(GridShape::Hexagonal, flip::diagonal | flip::turn120), (Point{4, 14}));
    }

    void everyGridAndLayerKindCollidesWhereItsShapesAre() {
        Random random(2);
        for (const Grid& grid : everyGrid()) {
            for (const LayerKind kind : cellKinds) {
                const Map map = scatter(grid, kind, random);
                std::vector<CellShape> shapes;
                for (const Point cell : cellsOf(scattered)) {
                    const std::vector<CellShape> own = cellShapes(map.project, map.layer(), cell);
                    shapes.insert(shapes.end(), own.begin(), own.end());
                }
                const TileCollision tiles(map.project, map.level);
                int solid = 0;
                for (int sample = 0; sample < 200; ++sample) {
                    const Vec2 point = pointIn(random, 160);
                    const bool expected =
                        std::any_of(shapes.begin(), shapes.end(), [&](const CellShape& shape) {
                            return shape.kind == Collision::Solid && windsAround(shape.points, point);
                        });
                    QCOMPARE(tiles.isSolid(point), expected);
                    solid += expected ? 1 : 0;
                }
                QVERIFY(solid > 10);
            }
        }
    }

    void kindsAreToldApart() {
        Map map;
        map.paint({}, {"#-H^."});
        TileCollision tiles(map.project, map.level);
        const Collision kinds[] = {Collision::Solid, Collision::OneWay, Collision::Ladder, Collision::Hazard};
        for (int column = 0; column < 5; ++column) {
            for (int kind = 0; kind < 4; ++kind) {
                QCOMPARE(tiles.touches(Box::of({column * 16, 0, 16, 16}), kinds[kind]), column == kind);
            }
        }
        QVERIFY(!tiles.touches(Box::of({48, 0, 16, 8}), Collision::Hazard));

        map.setLayerField("visible", false);
        QVERIFY(tiles.update(map.project, map.level).empty());
        map.setLayerField("collides", false);
        QCOMPARE(tiles.update(map.project, map.level).size(), 1U);
        QVERIFY(!tiles.isSolid(Vec2{8, 8}));
    }

    void raysStopAtSolidsAndAtLedgesFromAbove() {
        Map map;
        map.paint({}, {"-  /", "####"});
        map.paint({8000, 0}, {"#"});
        const TileCollision tiles(map.project, map.level);
        QCOMPARE(tiles.castRay({8, -16}, {8, 48})->point, (Vec2{8, 0}));
        QVERIFY(!tiles.castRay({8, 12}, {8, -40}));
        QCOMPARE(tiles.castRay({32, 0}, {32, 64})->normal, (Vec2{0, -1}));
        VERIFY_NEAR(tiles.castRay({20, 8}, {84, 8})->point.x, 56, 1e-9);
        QCOMPARE(tiles.castRay({8, 20}, {8, -40})->fraction, 0.0);
        QVERIFY(!tiles.castRay({24, 16}, {24, -40}));
        VERIFY_NEAR(tiles.castRay({100, 8}, {1e300, 8})->point.x, 128000, 1e-6);
        QVERIFY(tiles.isSolid(Box{{100, -1e300}, {1e300, 1e300}}));
        QVERIFY(tiles.cachedPatches() < 200);
    }

    void anEditForgetsOnlyItsOwnPatch() {
        Map map;
        map.paint({}, {std::string(64, '#')});
        TileCollision tiles(map.project, map.level);
        QCOMPARE(tiles.cachedPatches(), 0U);
        for (int x = 8; x < 1024; x += 16) {
            QVERIFY(tiles.isSolid(Vec2{double(x), 8}));
        }
        QCOMPARE(tiles.cachedPatches(), 8U);

        map.paint({3, 0}, {"=", "."});
        QVERIFY(tiles.update(map.project, map.level).empty());
        map.paint({8, 0}, {" "});
        QCOMPARE(tiles.update(map.project, map.level), std::vector{Box::of({128, 0, 16, 16})});
        QCOMPARE(tiles.cachedPatches(), 7U);
        QVERIFY(!tiles.isSolid(Vec2{136, 8}));
    }

    void updatesGiveWhatAFreshStartGives() {
        Random random(3);
        for (const Grid& grid : everyGrid()) {
            for (const LayerKind kind : cellKinds) {
                Map map = scatter(grid, kind, random);
                TileCollision tiles(map.project, map.level);
                for (int round = 0; round < 6; ++round) {
                    scatterOne(map, random, pointIn(random, 7).rounded());
                    if (round == 2) {
                        map.setShapes('#',
                                      {{{pointIn(random, 60), pointIn(random, 60), pointIn(random, 60)}}});
                    } else if (round == 4) {
                        map.setLayerField("offset", Point{-70, 9});
                    }
                    tiles.update(map.project, map.level);
                    QVERIFY(everything(tiles) == everything(TileCollision(map.project, map.level)));
                }
            }
        }
    }

    void aFloorIsOneEdgeWithGhostsInTheNextPatches() {
        Map map;
        map.paint({0, 7}, {std::string(24, '#'), std::string(24, '#')});
        const std::vector<Chain> expected{
            {Collision::Solid, {steps(0, 112), steps(128, 112)}, steps(-2, 112), steps(130, 112)}};
        QVERIFY(traceOutline(TileCollision(map.project, map.level), {1, 0}) == expected);
    }

    void aGhostFollowsASlopeThatStartsAtTheBorder() {
        Map map;
        map.paint({0, 3}, {"        /#", "##########"});
        const std::vector<Chain> chains = traceOutline(TileCollision(map.project, map.level), {});
        QCOMPARE(chains.size(), 1U);
        QCOMPARE(chains[0].corners.back(), steps(128, 64));
        QCOMPARE(chains[0].after, steps(130, 62));
    }

    void outlinesAreClosedAcrossPatchesAndFaceTheAir() {
        Random random(4);
        for (const Grid& grid : everyGrid()) {
            for (const LayerKind kind : cellKinds) {
                const Map map = scatter(grid, kind, random);
                const TileCollision tiles(map.project, map.level);
                std::map<Point, int> looseEnds;
                int edges = 0;
                int misplaced = 0;
                for (const Point patch : cellsOf({-3, -3, 6, 6})) {
                    const Point origin = patch * (TileCollision::patchSide * latticePerPixel);
                    for (const Chain& chain : traceOutline(tiles, patch)) {
                        if (chain.kind != Collision::Solid) {
                            continue;
                        }
                        ++looseEnds[origin + chain.corners.front()];
                        --looseEnds[origin + chain.corners.back()];
                        for (std::size_t index = 1; index < chain.corners.size(); ++index, ++edges) {
                            const Vec2 from = Vec2::of(origin + chain.corners[index - 1]) / latticePerPixel;
                            const Vec2 side =
                                Vec2::of(origin + chain.corners[index]) / latticePerPixel - from;
                            QVERIFY(side != Vec2{});
                            const Vec2 out = Vec2{side.y, -side.x} * (0.1 / side.length());
                            const Vec2 inner = from + side * 0.47;
                            misplaced += tiles.isSolid(inner + out) || !tiles.isSolid(inner - out) ? 1 : 0;
                        }
                    }
                }
                QVERIFY(std::all_of(looseEnds.begin(), looseEnds.end(),
                                    [](auto end) { return end.second == 0; }));
                // A few lie by slivers thinner than the lattice.
                QVERIFY2(misplaced * 10 < edges, qPrintable(QString("%1 of %2").arg(misplaced).arg(edges)));
            }
        }
    }
};

RETAKE_TEST(TilesTest)
#include "tiles_test.moc"
