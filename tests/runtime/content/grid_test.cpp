#include "runtime/base/random.h"
#include "tests/runtime/content/generators.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// Plain, odd, tiny and large cells, and hexagons from diamond to brick.
std::vector<Grid> awkwardGrids() {
    std::vector<Grid> grids;
    for (const Point size : {Point{32, 24}, Point{15, 9}, Point{1, 1}, Point{2, 64}, Point{1024, 511}}) {
        for (Grid grid : everyGrid(size)) {
            for (const int side :
                 grid.shape == GridShape::Hexagonal ? std::vector{0, 5, 12, 1024} : std::vector{8}) {
                grid.hexSide = side;
                grids.push_back(grid);
            }
        }
    }
    return grids;
}

QByteArray nameOf(const Grid& grid) {
    return QString::asprintf("shape %d, %d x %d, axis %d, index %d, side %d", int(grid.shape),
                             grid.cellSize.x, grid.cellSize.y, int(grid.staggerAxis), int(grid.staggerIndex),
                             grid.hexSide)
        .toUtf8();
}

std::vector<Point> someCells() {
    std::vector<Point> cells = cellsOf({-2, -2, 4, 4});
    cells.insert(cells.end(), {{16383, 16383}, {-8192, 8191}});
    return cells;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT

private slots:
    void cellsLieWhereTheirShapeSays() {
        const auto corner = [](const Grid& grid, Point cell) { return grid.cellRect(cell).topLeft(); };
        QCOMPARE(corner({GridShape::Square, {16, 8}}, {-1, 2}), Point(-16, 16));
        QCOMPARE(corner({GridShape::Isometric, {32, 16}}, {2, 1}), Point(0, 24));
        QCOMPARE(corner({GridShape::Staggered, {32, 16}}, {2, 1}), Point(80, 8));
        QCOMPARE(corner({GridShape::Staggered, {32, 16}, StaggerAxis::X, StaggerIndex::Even}, {2, 1}),
                 Point(32, 24));
        QCOMPARE(corner({GridShape::Hexagonal, {14, 12}, StaggerAxis::Y, StaggerIndex::Odd, 6}, {0, -1}),
                 Point(7, -9));
    }

    void pointsInsideAnOutlineBelongToItsCell() {
        for (const Grid& grid : awkwardGrids()) {
            for (const Point cell : someCells()) {
                const std::vector<Vec2> outline = grid.cellOutline(cell);
                const Vec2 center = (outline[0] + outline[outline.size() / 2]) / 2;
                // A rectangle is in whole pixels, so its centre misses a diamond that is one pixel wide.
                const bool tooThin = grid.shape == GridShape::Isometric && grid.cellSize.x == 1;
                QVERIFY2(grid.cellAt(tooThin ? center : grid.cellCenter(cell)) == cell, nameOf(grid));
                for (const Vec2 corner : outline) {
                    QVERIFY2(grid.cellAt(center + (corner - center) * 0.99) == cell, nameOf(grid));
                }
            }
        }
    }

    void neighboursShareTheSideThatTheyAreListedFor() {
        for (const Grid& grid : awkwardGrids()) {
            for (const Point cell : someCells()) {
                const std::vector<Vec2> outline = grid.cellOutline(cell);
                const std::vector<Point> neighbours = grid.neighbours(cell);
                const std::size_t count = outline.size();
                QCOMPARE(neighbours.size(), count);
                for (std::size_t side = 0; side < count; ++side) {
                    const std::size_t opposite = (side + count / 2) % count;
                    const std::vector<Vec2> other = grid.cellOutline(neighbours[side]);
                    QVERIFY2(grid.neighbours(neighbours[side])[opposite] == cell, nameOf(grid));
                    QVERIFY2(other[opposite] == outline[(side + 1) % count], nameOf(grid));
                    QVERIFY2(other[(opposite + 1) % count] == outline[side], nameOf(grid));
                }
            }
        }
    }

    void cellsInHoldsTheCellOfEveryPixel() {
        Random random;
        for (const Grid& grid : awkwardGrids()) {
            for (int round = 0; round < 6; ++round) {
                const Rect pixels{random.between(-40, 20), random.between(-40, 20), random.between(1, 20),
                                  random.between(1, 20)};
                const Rect cells = grid.cellsIn(pixels);
                for (const Point pixel : cellsOf(pixels)) {
                    for (const Vec2 within : {Vec2{0.01, 0.01}, Vec2{0.99, 0.01}, Vec2{0.99, 0.99}}) {
                        QVERIFY2(cells.contains(grid.cellAt(Vec2::of(pixel) + within)), nameOf(grid));
                    }
                }
            }
            QVERIFY(grid.cellsIn({}).empty());
        }
        QCOMPARE(Grid{}.cellsIn({-16, 0, 32, 17}), Rect(-1, 0, 2, 2));
    }

    void pixelsOfIsTheUnionOfTheCells() {
        for (const Grid& grid : awkwardGrids()) {
            for (const Rect cells : {Rect{}, Rect{1, 1, 1, 1}, Rect{-3, 0, 1, 5}, Rect{-1, -2, 6, 7}}) {
                Rect pixels;
                for (const Point cell : cellsOf(cells)) {
                    pixels = pixels.united(grid.cellRect(cell));
                }
                QVERIFY2(grid.pixelsOf(cells) == pixels, nameOf(grid));
            }
        }
    }
};

RETAKE_TEST(GridTest)
#include "grid_test.moc"
