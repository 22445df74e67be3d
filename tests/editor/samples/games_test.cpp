#include "editor/analysis/take_check.h"
#include "editor/core/main_level.h"
#include "tests/editor/samples/sample.h"

using namespace retake;
using namespace retake::test;

class GamesTest : public QObject {
    Q_OBJECT

private slots:
    void everyTakePasses_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"asteroids", "dungeon", "empire", "match-three", "platformer", "pyramid"}) {
            QTest::newRow(name) << name;
        }
    }

    void everyTakePasses() {
        QFETCH(QString, name);
        const Project project = Sample(name).project;
        QVERIFY((project.find<Take>("win") || project.find<Take>("finish")) && project.find<Take>("lose"));
        for (const std::string& take : project.names(AssetKind::Take)) {
            const TakeCheck check = *checkTake(project, take);
            QVERIFY2(check.passed(),
                     check.problems.empty() ? take.c_str() : check.problems.front().text().c_str());
        }
    }

    void theEditorLooksPastATitleScreen() {
        QCOMPARE(mainLevelName(Sample("platformer").project), "highland");
        QCOMPARE(mainLevelName(Sample("pyramid").project), "round-1");
        QCOMPARE(mainLevelName(Sample("empty").project), "level-1");
    }

    void anEmpiresComputerPlayerBeatsARandomOne() {
        const Project project = Sample("empire").project;
        int wins = 0;
        for (int seed = 1; seed <= 10; ++seed) {
            Run run(project,
                    Take(project.find<Take>("lose")->props.with("seed", seed).with("inputs", "6000\n")),
                    "take");
            const auto outcome = [&] { return run.game().world().variables()["outcome"].text(); };
            while (run.replaying() && outcome().empty()) {
                run.step();
            }
            wins += int(outcome() == "lost");
        }
        QVERIFY2(wins >= 9, QByteArray::number(wins));
    }
};

RETAKE_TEST(GamesTest)
#include "games_test.moc"
