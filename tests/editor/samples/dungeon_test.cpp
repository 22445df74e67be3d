#include "runtime/render/surface.h"
#include "tests/editor/samples/sample.h"

using namespace retake;
using namespace retake::test;

class DungeonTest : public QObject {
    Q_OBJECT

    const Project project_ = Sample("dungeon").project;

private slots:
    // When the level, its art or the game changes on purpose, this prints the new line:
    // retake play projects/dungeon --take finish --headless
    void theQuestCanBeFinishedByTriggersAlone() {
        // The one script keeps the high score.
        QCOMPARE(project_.names(AssetKind::Script), std::vector<std::string>{"ending"});
        Run run(project_, require<Take>(project_, "finish"), "finish");
        while (run.replaying()) {
            run.step();
        }
        QVERIFY(run.game().won());
        QCOMPARE(run.game().deaths(), 0);

        Surface frame(run.screenSize());
        run.render(frame);
        QVERIFY(run.game().takeOutput().problems.empty());
        QCOMPARE(run.closingLine(frame),
                 std::string("ticks 3889 state ddccc30335372287 frame b0f670406ab98ead"));
    }

    void theDoorsStayShutWithoutTheirKeys() {
        for (const double x : {592, 720}) {
            QCOMPARE(heroOf(*played(project_, {x, 230}, "120 up\n", "crypt")).rounded().y, 200);
        }
    }

    void theDeadFindTheirWayToAHeroWhoStandsStill() {
        const auto run = played(project_, {176, 310}, "900\n", "crypt");
        QVERIFY(run->game().deaths() > 0);
    }
};

RETAKE_TEST(DungeonTest)
#include "dungeon_test.moc"
