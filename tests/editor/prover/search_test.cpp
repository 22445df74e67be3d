#include "editor/analysis/replay.h"
#include "tests/editor/prover/made_levels.h"
#include "tests/editor/prover/random_levels.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// Only a bound on a hang: a search ends as soon as it has its answer.
const SearchLimits patient{.seconds = 120};

bool wins(const Project& project, const Take& take) {
    bool won = false;
    replay(project, take, "take", {}, [&](const Game& game, const GameOutput&) {
        won = game.won();
        return true;
    });
    return won;
}

void addMadeLevels() {
    QTest::addColumn<QString>("name");
    for (const std::string& name : madeLevelNames()) {
        QTest::newRow(name.c_str()) << QString::fromStdString(name);
    }
}

void addSeeds() {
    QTest::addColumn<int>("seed");
    for (int seed = 1; seed <= 3; ++seed) {
        QTest::addRow("%d", seed) << seed;
    }
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void findsARouteJustWhereThereIsOne_data() { addMadeLevels(); }
    void findsARouteJustWhereThereIsOne() {
        QFETCH(QString, name);
        const MadeLevel made = madeLevel(name.toStdString());
        const Proof proof = prove(made.project, made.level, made.finishable ? patient : SearchLimits{0.3});
        QCOMPARE(proof.take.has_value(), made.finishable);
        if (proof.take) {
            QVERIFY(wins(made.project, *proof.take));
            QVERIFY(proof.take->props->expect.value_or(Expectations()).goal);
            QVERIFY(!proof.route.empty());
        }
    }

    void marksLostPickupsAndPlacesWithNoWayBack_data() { addMadeLevels(); }
    void marksLostPickupsAndPlacesWithNoWayBack() {
        QFETCH(QString, name);
        const MadeLevel made = madeLevel(name.toStdString());
        const Reach reach = surveyReach(made.project, made.level, patient);
        QVERIFY(reach.complete);
        QCOMPARE(reach.pickupsOutOfReach.size(), made.lostPickups.size());
        for (const Vec2 pickup : made.lostPickups) {
            QVERIFY(
                std::ranges::any_of(reach.pickupsOutOfReach, [&](Box box) { return box.contains(pickup); }));
        }
        for (const Box& trap : made.traps) {
            QVERIFY(covers(reach.noWayBack, trap));
        }
        QVERIFY(!made.finishable || !made.traps.empty() || reach.noWayBack.empty());
        for (const Box& goal : made.finishable ? made.goals : std::vector<Box>()) {
            QVERIFY(covers(reach.reached, goal.grown(1)));
        }
    }

    void solvesRandomLevels_data() { addSeeds(); }
    void solvesRandomLevels() {
        QFETCH(int, seed);
        const RandomLevel made = randomLevel(seed);
        const Proof proof = prove(made.project, made.level, patient);
        QVERIFY(proof.take && wins(made.project, *proof.take));
    }

    void theReachEndsAtAGapThatIsTooWide_data() { addSeeds(); }
    void theReachEndsAtAGapThatIsTooWide() {
        QFETCH(int, seed);
        const BrokenLevel made = brokenLevel(seed);
        const Reach reach = surveyReach(made.project, made.level, patient);
        QVERIFY(reach.complete);
        QVERIFY(made.endsAtGap(reach));
    }

    void aHeroOnItsGoalHasReachedIt() {
        GameScene scene;
        scene.place("id: flag, prefab: block, position: [40, 112], components: {goal: {}}");
        QVERIFY(prove(scene.project(), "main", patient).take);
        QVERIFY(
            covers(surveyReach(scene.project(), "main", patient).reached, Box::around({40, 104}, {2, 2})));
    }

    void aGoalThatLeadsNowhereIsNamed() {
        GameScene scene;
        scene.place("id: flag, prefab: block, position: [90, 112], components: {goal: {next_level: cellar}}");
        std::string message;
        try {
            prove(scene.project(), "main", {.seconds = 1});
        } catch (const Failure& failure) {
            message = failure.diagnostic.text();
        }
        QVERIFY2(message.starts_with("levels/main.level.yaml") && message.find("cellar") != std::string::npos,
                 message.c_str());
    }

    void aHugeLevelShowsHowFarItGotBeforeTheSearchEnds() {
        GameScene scene(flatMap(), "endless: true");
        scene.place("id: flag, prefab: block, position: [200000, 200000], components: {goal: {}}");
        const std::stop_source source;
        const Proof proof =
            prove(scene.project(), "main", {patient.seconds, source.get_token()}, [&](const Proof& soFar) {
                if (!soFar.route.empty()) {
                    source.request_stop();
                }
            });
        QVERIFY(!proof.take && !proof.route.empty());
        QVERIFY(proof.route.back().x > 440);
    }

    void aStoppedSearchReturns() {
        const BrokenLevel made = brokenLevel(1);
        const std::stop_source source;
        source.request_stop();
        QVERIFY(!prove(made.project, made.level, {1e6, source.get_token()}).take);
        QVERIFY(!surveyReach(made.project, made.level, {1e6, source.get_token()}).complete);
    }
};

RETAKE_TEST(SearchTest)
#include "search_test.moc"
