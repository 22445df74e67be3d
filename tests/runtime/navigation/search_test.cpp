#include "runtime/base/random.h"
#include "runtime/navigation/search.h"
#include "runtime/navigation/sight.h"
#include "tests/support/test.h"

#include <map>
#include <set>

using namespace retake;

namespace {

constexpr Rect field{-6, -5, 12, 11};

std::vector<Grid> everyGrid() {
    std::vector<Grid> grids{{GridShape::Square}, {GridShape::Isometric, {32, 16}}};
    for (const GridShape shape : {GridShape::Staggered, GridShape::Hexagonal}) {
        for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
            for (const StaggerIndex index : {StaggerIndex::Odd, StaggerIndex::Even}) {
                grids.push_back({shape, {16, 16}, axis, index});
            }
        }
    }
    return grids;
}

Point anyCell(Random& random) {
    return {random.between(field.x, field.right() - 1), random.between(field.y, field.bottom() - 1)};
}

NavigationMap randomMap(const Grid& grid, bool diagonals, Random& random) {
    std::map<Point, double> costs;
    for (int count = 0; count < 70; ++count) {
        const Point cell = anyCell(random);
        costs[cell] = std::array{0.0, 0.0, 1.5, 4.0}[random.between(0, 3)];
    }
    return {grid, diagonals, [costs](Point cell) {
                return !field.contains(cell) ? 0 : costs.contains(cell) ? costs.at(cell) : 1;
            }};
}

/// From the grid's own neighbours: a diagonal is a cell that two open sides both lead to.
std::map<Point, double> stepsFrom(const NavigationMap& map, Point cell) {
    std::map<Point, double> steps;
    std::map<Point, int> ways;
    for (const Point side : map.grid.neighbours(cell)) {
        if (map.cost(side) > 0) {
            steps[side] = map.cost(side);
            for (const Point beyond : map.grid.neighbours(side)) {
                ++ways[beyond];
            }
        }
    }
    for (const auto& [corner, count] : ways) {
        if (map.diagonals && map.grid.shape != GridShape::Hexagonal && count == 2 && corner != cell &&
            map.cost(corner) > 0) {
            steps[corner] = 1.414 * map.cost(corner);
        }
    }
    return steps;
}

std::map<Point, double> dijkstra(const NavigationMap& map, Point from) {
    std::map<Point, double> settled;
    for (std::set<std::pair<double, Point>> open{{0, from}}; !open.empty();) {
        const auto [cost, cell] = open.extract(open.begin()).value();
        if (settled.emplace(cell, cost).second) {
            for (const auto& [next, step] : stepsFrom(map, cell)) {
                open.emplace(cost + step, next);
            }
        }
    }
    return settled;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void routesAndFloodsAgreeWithDijkstra() {
        Random random(1);
        for (const Grid& grid : everyGrid()) {
            for (int round = 0; round < 20; ++round) {
                const NavigationMap map = randomMap(grid, round % 2 == 0, random);
                const Point from = anyCell(random);
                const std::map<Point, double> expected = dijkstra(map, from);
                for (int goal = 0; goal < 10; ++goal) {
                    const Point to = anyCell(random);
                    const Route route = findRoute(map, from, to, 10000);
                    QCOMPARE(route.arrives, expected.contains(to));
                    QVERIFY(!route.cutShort);
                    Point at = from;
                    double cost = 0;
                    for (const Point next : route.cells) {
                        const auto steps = stepsFrom(map, std::exchange(at, next));
                        QVERIFY(steps.contains(next));
                        cost += steps.at(next);
                    }
                    QCOMPARE(at == to, route.arrives);
                    QVERIFY(std::abs(cost - route.cost) < 1e-9 && std::abs(cost - expected.at(at)) < 1e-9);
                }

                const double range = random.between(0, 9) + 0.0001;
                const Flood flood = floodFrom(map, from, range, 10000);
                QCOMPARE(std::ssize(flood.cells),
                         std::ranges::count_if(expected, [&](auto& each) { return each.second <= range; }));
                QVERIFY(std::ranges::is_sorted(flood.cells, {}, &Reached::cost));
                for (const Reached& reached : flood.cells) {
                    QVERIFY(std::abs(reached.cost - expected.at(reached.cell)) < 1e-9);
                }
            }
        }
    }

    void openGroundIsCrossedWithoutLookingRound() {
        for (const Grid& grid : everyGrid()) {
            const Route route =
                findRoute({grid, true, [](Point) { return 1; }}, {-500, -300}, {700, 400}, 100000);
            QVERIFY(route.arrives);
            QVERIFY(route.examined < 6 * std::ssize(route.cells));
        }
    }

    void workIsBoundedWhereThereIsNoEnd() {
        int asked = 0;
        const NavigationMap map{{}, false, [&](Point cell) {
                                    ++asked;
                                    return cell == Point{9, 0} ? 0 : 1;
                                }};
        const Route route = findRoute(map, {}, {9, 0}, 500);
        QVERIFY(route.cutShort && !route.arrives);
        QCOMPARE(route.cells.back(), Point(8, 0));
        QCOMPARE(route.examined, asked);
        QVERIFY(asked < 510);
        const Flood flood = floodFrom(map, {}, 1e300, 500);
        QVERIFY(flood.cutShort && flood.examined < 510);
    }

    void sightIsMutualAndKeepsToTheLine() {
        Random random(2);
        for (const Grid& grid : everyGrid()) {
            const NavigationMap map = randomMap(grid, false, random);
            std::set<bool> answers;
            for (int round = 0; round < 300; ++round) {
                const Point from = anyCell(random);
                const Point to = anyCell(random);
                const auto hides = [&](Point cell) { return map.cost(cell) == 0; };
                const bool seen = inSight(grid, from, to, hides);
                QCOMPARE(inSight(grid, to, from, hides), seen);
                answers.insert(seen);

                const Vec2 start = grid.cellCenter(from);
                const Vec2 way = grid.cellCenter(to) - start;
                QVERIFY(inSight(grid, from, to, [&](Point cell) {
                    return cell == from || cell == to ||
                           std::abs(cross(way, grid.cellCenter(cell) - start)) >
                               way.length() * grid.cellSize.x * 0.75;
                }));
                const std::vector<Point> ring = grid.neighbours(from);
                const auto inRing = [&](Point cell) { return std::ranges::count(ring, cell) > 0; };
                QCOMPARE(inSight(grid, from, to, inRing), from == to || inRing(to));
            }
            QCOMPARE(answers.size(), 2U);
        }
    }
};

RETAKE_TEST(SearchTest)
#include "search_test.moc"
