#include "runtime/base/random.h"
#include "runtime/base/text.h"
#include "runtime/generation/generators.h"
#include "tests/support/test.h"

#include <set>

using namespace retake;
using namespace retake::generation;

namespace {

std::vector<Grid> everyGrid() {
    std::vector<Grid> grids{{}, {.shape = GridShape::Isometric}};
    for (const GridShape shape : {GridShape::Staggered, GridShape::Hexagonal}) {
        for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
            for (const StaggerIndex index : {StaggerIndex::Odd, StaggerIndex::Even}) {
                grids.push_back({.shape = shape, .staggerAxis = axis, .staggerIndex = index});
            }
        }
    }
    return grids;
}

Record randomOptions(const Schema& schema, Random& random) {
    Record options;
    for (const Field& field : schema.fields) {
        if (field.type == Type::Int) {
            options.set(field.key, random.between(int(field.min), std::min(int(field.max), 12)));
        } else if (field.type == Type::Number) {
            options.set(field.key, field.min + (field.max - field.min) * random.unit());
        }
    }
    return options;
}

/// What is not wall, as a graph by the grid's own neighbours.
struct Floor {
    Floor(const Site& site, const Plan& plan) {
        for (int index = 0; index < std::ssize(plan); ++index) {
            if (plan[index] != 1) {
                cells.insert(site.cells.topLeft() +
                             Point{index % site.cells.width, index / site.cells.width});
            }
        }
        std::set<Point> left = cells;
        for (; !left.empty(); ++regions) {
            for (std::vector<Point> waiting{left.extract(left.begin()).value()}; !waiting.empty();) {
                const Point cell = waiting.back();
                waiting.pop_back();
                for (const Point next : site.grid.neighbours(cell)) {
                    leaks = leaks || !site.cells.contains(next);
                    links += next < cell && cells.contains(next) ? 1 : 0;
                    if (left.erase(next) > 0) {
                        waiting.push_back(next);
                    }
                }
            }
        }
    }

    std::set<Point> cells;
    int regions = 0;
    int links = 0;
    bool leaks = false;
};

std::string refusal(Rect cells, const Record& options) {
    try {
        maze().generate({{}, cells}, options, 1);
    } catch (const Failure& failure) {
        return failure.diagnostic.message;
    }
    return "";
}

} // namespace

class GeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void aMazeHasExactlyOneWayToEachPlace() {
        Random random(1);
        for (const Grid& grid : everyGrid()) {
            for (int round = 0; round < 12; ++round) {
                const Site site{grid,
                                {random.between(-9, 9), random.between(-9, 9), random.between(15, 40),
                                 random.between(15, 40)}};
                const Floor floor(site, maze().generate(site, {{"winding", random.unit()}}, random.next()));
                QCOMPARE(floor.regions, 1);
                QCOMPARE(floor.links, std::ssize(floor.cells) - 1);
                QVERIFY(std::ssize(floor.cells) > site.cells.width * site.cells.height / 5);
            }
        }
    }

    void loopsOpenAMazeAndPassagesWidenIt() {
        const Site site{{}, {0, 0, 21, 21}};
        const Floor looped(site, maze().generate(site, {{"loops", 1}}, 3));
        QVERIFY(looped.links > std::ssize(looped.cells));
        // Five by five junctions of nine cells, and a door of three for all but one.
        QCOMPARE(Floor(site, maze().generate(site, {{"passage", 3}}, 3)).cells.size(), 25U * 9 + 24 * 3);
    }

    void whatIsDugIsConnectedAndWalledIn() {
        Random random(2);
        for (const Generator* generator : {&maze(), &caves(), &rooms()}) {
            for (const Grid& grid : everyGrid()) {
                int dug = 0;
                for (int round = 0; round < 30; ++round) {
                    const int most = round % 2 == 0 ? 7 : 48;
                    const Site site{grid,
                                    {random.between(-9, 9), random.between(-9, 9), random.between(1, most),
                                     random.between(1, most)}};
                    // Compilers differ in the order of arguments.
                    const std::uint64_t seed = random.next();
                    const Plan plan =
                        generator->generate(site, randomOptions(*generator->options, random), seed);
                    QCOMPARE(std::ssize(plan), site.cells.width * site.cells.height);
                    const Floor floor(site, plan);
                    QVERIFY2(floor.regions <= 1 && !floor.leaks, generator->name.c_str());
                    dug += floor.regions;
                }
                QVERIFY(dug >= 4);
            }
        }
    }

    void cavesStayApartWhenAsked() {
        const Site site{{}, {0, 0, 80, 60}};
        QVERIFY(Floor(site, caves().generate(site, {{"rock", 0.55}, {"connected", false}}, 1)).regions > 3);
    }

    void anIslandHasItsSharesAndLiesInWater() {
        for (std::uint64_t seed = 0; const Grid& grid : everyGrid()) {
            const Plan plan = island().generate({grid, {-3, 5, 50, 40}},
                                                {{"land", 0.5}, {"beach", 0.2}, {"hills", 0.1}}, ++seed);
            QCOMPARE(std::ranges::count(plan, 0), 1000);
            QCOMPARE(std::ranges::count(plan, 1), 200);
            QCOMPARE(std::ranges::count(plan, 3), 100);
            QCOMPARE(std::count(plan.begin(), plan.begin() + 51, 0), 51);
        }
    }

    void aSeedAlwaysGivesTheSameCells() {
        std::string hashes;
        for (const Generator* generator : allGenerators()) {
            Hasher hasher;
            for (const Grid& grid : everyGrid()) {
                const Site site{grid, {-1, 2, 48, 27}};
                const Plan plan = generator->generate(site, {}, 7);
                QVERIFY(plan != generator->generate(site, {}, 8));
                hasher.add(std::string(plan.begin(), plan.end()));
            }
            hashes += generator->name + " " + hexText(hasher.value(), 8) + " ";
        }
        QCOMPARE(hashes, "caves 4da0f331 maze ae410fd0 rooms 3babb8fb island da779a6a ");
    }

    void absurdSizesAndOptionsAreRefused() {
        QVERIFY(refusal({0, 0, 0, 5}, {}).starts_with("there is nothing to fill"));
        QVERIFY(refusal({0, 0, 1 << 30, 1 << 30}, {}).find("too many") != std::string::npos);
        QVERIFY(refusal({1 << 30, 0, 9, 9}, {}).starts_with("cells lie at most"));
        QVERIFY(
            refusal({0, 0, 9, 9}, {{"walls", 1}}).starts_with(R"(no option "walls"; there are "passage")"));
        QVERIFY(refusal({0, 0, 9, 9}, {{"wall", 0}}).find("wall") != std::string::npos);
    }
};

RETAKE_TEST(GeneratorsTest)
#include "generators_test.moc"
