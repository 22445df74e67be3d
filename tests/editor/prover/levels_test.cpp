#include "editor/analysis/replay.h"
#include "runtime/input/input_frame.h"
#include "tests/editor/prover/made_levels.h"
#include "tests/editor/prover/random_levels.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

struct Outcome {
    bool won = false;
    int deaths = 0;
    int takeOffs = 0;
};

Outcome outcomeOf(const Project& project, const Take& take) {
    Outcome outcome;
    bool stood = false;
    replay(project, take, "take", {}, [&](const Game& game, const GameOutput&) {
        const bool stands = game.world().grounded(game.world().player());
        outcome = {game.won(), game.deaths(), outcome.takeOffs + (stood && !stands ? 1 : 0)};
        stood = stands;
        return true;
    });
    return outcome;
}

Project without(const Project& project, const char* entity) {
    GameScene scene;
    scene.edit(project);
    scene.remove(entity);
    return scene.project();
}

} // namespace

/// The levels that the prover is measured by are what they claim to be. Nothing here calls the prover.
class LevelsTest : public QObject {
    Q_OBJECT

private slots:
    void randomLevelsAreFinishedByTheirWitness_data() {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 6; ++seed) {
            QTest::addRow("%d", seed) << seed;
        }
    }

    void randomLevelsAreFinishedByTheirWitness() {
        QFETCH(int, seed);
        const RandomLevel made = randomLevel(seed);
        const Outcome witnessed = outcomeOf(made.project, made.witness);
        QVERIFY(witnessed.won);
        QCOMPARE(witnessed.deaths, 0);
        QVERIFY(witnessed.takeOffs >= 10);
        QCOMPARE(made.hardJumps.size(), 3U);
        QVERIFY(std::ranges::all_of(made.hardJumps, [](double share) { return share >= 0.9 && share < 1; }));

        QVERIFY(!outcomeOf(without(made.project, "key"), made.witness).won);
        QCOMPARE(outcomeOf(made.project, made.careless).deaths, 1);
        QCOMPARE(outcomeOf(without(made.project, "hazard"), made.careless).deaths, 0);
        QVERIFY(!outcomeOf(brokenLevel(seed).project, made.witness).won);
    }

    void madeLevelsRunWithoutProblems() {
        for (const std::string& name : madeLevelNames()) {
            try {
                Game game(madeLevel(name).project, {});
                for (int tick = 0; tick < 200; ++tick) {
                    game.step({});
                }
                const Diagnostics problems = game.takeOutput().problems;
                QVERIFY2(problems.empty(),
                         (name + ": " + (problems.empty() ? "" : problems[0].text())).c_str());
                QVERIFY2(!game.won(), name.c_str());
            } catch (const Failure& failure) {
                QFAIL((name + ": " + failure.diagnostic.text()).c_str());
            }
        }
    }
};

RETAKE_TEST(LevelsTest)
#include "levels_test.moc"
