#include "runtime/render/surface.h"
#include "tests/editor/samples/sample.h"

using namespace retake;
using namespace retake::test;

class PlatformerTest : public QObject {
    Q_OBJECT

    const Project project_ = Sample("platformer").project;

private slots:
    // When the level, its art or the game changes on purpose, this prints the new line:
    // retake play projects/platformer --take finish --headless
    void theTakeWinsWithEverything() {
        Run run(project_, require<Take>(project_, "finish"), "finish");
        while (run.replaying()) {
            QVERIFY(!run.game().won());
            run.step();
        }
        QVERIFY(run.game().won());
        QCOMPARE(run.game().deaths(), 0);
        QVERIFY(run.game().takeOutput().problems.empty());
        QVERIFY(run.game().world().findByPrefab("coin").empty());
        QVERIFY(run.game().world().findByPrefab("beetle").empty());
        QVERIFY(scoreOf(run) == Value(60));

        Surface frame(run.screenSize());
        run.render(frame);
        QCOMPARE(run.closingLine(frame),
                 std::string("ticks 2150 state 06ab5680b10e1337 frame e2160f193a7af9a8"));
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
        QCOMPARE(run->game().world().findByPrefab("beetle").size(), std::size_t(3));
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
