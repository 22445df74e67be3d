#include "runtime/render/surface.h"
#include "tests/editor/samples/sample.h"

using namespace retake;
using namespace retake::test;

class PlatformerTest : public QObject {
    Q_OBJECT

    const Project project_ = Sample("platformer").project;

private slots:
    // When a level, its art or the game changes on purpose, this prints the new line:
    // retake play projects/platformer --take finish --headless
    void theWholeGameCanBeWon() {
        Run run(project_, require<Take>(project_, "finish"), "finish");
        while (run.replaying()) {
            QVERIFY(!run.game().won());
            run.step();
        }
        QVERIFY(run.game().won());
        QCOMPARE(run.game().deaths(), 0);
        QVERIFY(run.game().takeOutput().problems.empty());

        Surface frame(run.screenSize());
        run.render(frame);
        QCOMPARE(run.closingLine(frame),
                 std::string("ticks 6858 state b6ade31ee49ea230 frame 94f766a123e57f14"));
    }

    void eachLevelHasATakeThatReachesItsGoal_data() {
        QTest::addColumn<QString>("next");
        QTest::addColumn<int>("score");
        QTest::newRow("highland") << "keep" << 65;
        QTest::newRow("keep") << "summit" << 18;
        QTest::newRow("summit") << "" << 22;
    }

    void eachLevelHasATakeThatReachesItsGoal() {
        QFETCH(QString, next);
        QFETCH(int, score);
        const std::string level = QTest::currentDataTag();
        Run run(project_, require<Take>(project_, level), level);
        while (run.replaying()) {
            QCOMPARE(run.game().levelName(), level);
            run.step();
        }
        QCOMPARE(run.game().won() ? "" : run.game().levelName(), next.toStdString());
        QCOMPARE(run.game().deaths(), 0);
        QVERIFY(run.game().takeOutput().problems.empty());
        QVERIFY(scoreOf(run) == Value(score));
    }

    void theKeepsGatesStayShutWithoutTheirKeyAndLever() {
        QCOMPARE(
            heroOf(*played(project_, {320, 400}, "60 right\n1 interact\n90 right\n", "keep")).rounded().x,
            349);
        QCOMPARE(heroOf(*played(project_, {430, 176}, "90 left\n", "keep")).rounded().x, 403);
    }

    void theFirstGapOfTheSummitNeedsTheFeather() {
        QCOMPARE(
            played(project_, {240, 352}, "32 right\n26 right jump\n2 right\n30 right jump\n60\n", "summit")
                ->game()
                .deaths(),
            1);
    }

    void theWallIsTooHighWithoutTheCrate() {
        const auto run = played(project_, {900, 352}, "40 right jump\n5 right\n40 right jump\n30 right\n");
        QCOMPARE(heroOf(*run).rounded(), (Point{940, 352}));
    }

    void aCratePushedTheWrongWayCanBeFetched() {
        const auto crateAfter = [&](const std::string& inputs) {
            const auto run = played(project_, {900, 352}, inputs);
            const World& world = run->game().world();
            return world.position(world.findByPrefab("crate").at(0)).rounded();
        };
        QCOMPARE(crateAfter("300 left\n"), (Point{824, 352}));
        QCOMPARE(crateAfter("300 left\n30 left jump\n400 right\n"), (Point{936, 352}));
    }

    void walkingIntoABeetleKills() {
        const auto run = played(project_, {640, 336}, "30 right\n");
        QCOMPARE(run->game().deaths(), 1);
        QVERIFY(scoreOf(*run) == Value(0));
    }

    void beetlesTurnAtLedges() {
        const auto run = played(project_, {88, 336}, "1200\n");
        QCOMPARE(run->game().world().findByPrefab("beetle").size(), std::size_t(2));
        QCOMPARE(run->game().world().findByPrefab("blue-beetle").size(), std::size_t(1));
    }

    void theWaterfallFlowsDownByItsPaletteAlone() {
        QVERIFY(require<Tileset>(project_, "water").props->tiles.empty());
        const auto fallAfter = [&](const std::string& inputs) {
            const auto run = played(project_, {88, 336}, inputs);
            Surface frame(run->screenSize());
            run->render(frame);
            const Point top = Point{40, 296} - run->game().view().topLeft();
            std::vector<Pixel> column(16);
            for (int y = 0; y < 16; ++y) {
                column[y] = frame.row(top.y + y)[top.x];
            }
            return column;
        };
        const std::vector<Pixel> before = fallAfter("120\n");
        const std::vector<Pixel> after = fallAfter("123\n");
        QVERIFY(before != after);
        // Two entries in three ticks, and an entry is one or two pixels tall.
        const auto fellBy = [&](int pixels) {
            return std::equal(after.begin() + pixels, after.end(), before.begin());
        };
        QVERIFY(fellBy(2) || fellBy(4));
    }

    void theBlueBeetleIsTheRedOneWithASwap() {
        const auto shells = [&](Vec2 start) {
            const auto run = played(project_, start, "1\n");
            Surface frame(run->screenSize());
            run->render(frame);
            const std::span pixels(frame.pixels(),
                                   std::size_t(frame.size().y) * frame.pitch() / sizeof(Pixel));
            return std::ranges::count(pixels, Pixel{0xff3f8fe0});
        };
        QCOMPARE(shells({640, 336}), 0);
        QVERIFY(shells({1484, 208}) > 10);
    }

    void thePitLeadsBackToTheLantern() {
        const auto run = played(project_, {1320, 176}, "32 right\n120\n");
        QCOMPARE(run->game().deaths(), 1);
        QCOMPARE(heroOf(*run).rounded(), (Point{1336, 176}));
    }

    void theSecretOpensOnlyWhenTouched() {
        const Vec2 insideTheCave{1240, 290};
        QVERIFY(played(project_, {1116, 304}, "40\n")->game().world().solidAt(insideTheCave));
        QVERIFY(!played(project_, {1116, 304}, "40 right\n")->game().world().solidAt(insideTheCave));
    }
};

RETAKE_TEST(PlatformerTest)
#include "platformer_test.moc"
