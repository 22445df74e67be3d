#include "editor/core/asset_edits.h"
#include "editor/core/names.h"
#include "runtime/game/run.h"
#include "runtime/storage/asset_text.h"
#include "tests/editor/takes/course.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace retake;
using namespace retake::test;

namespace {

QString told(const TakeCheck& check) {
    QStringList lines;
    for (const Diagnostic& problem : check.problems) {
        lines << QString::fromStdString(problem.text());
    }
    return lines.join('\n');
}

/// Found by playing both side by side.
std::optional<std::int64_t> tickWherePlayersPart(const Project& before, const Project& after) {
    Run old(before, *before.find<Take>("walk"), "walk");
    Run now(after, *before.find<Take>("walk"), "walk");
    const auto placeIn = [](const Run& run) {
        return run.game().world().position(run.game().world().player());
    };
    while (placeIn(old) == placeIn(now)) {
        if (!old.replaying()) {
            return std::nullopt;
        }
        old.step();
        now.step();
    }
    return old.ticks();
}

} // namespace

#define VERIFY_TOLD(check, text) QVERIFY2(told(check).contains(text), qPrintable(told(check)))

class CheckingTest : public QObject {
    Q_OBJECT

private slots:
    void aTakeThatDoesAllItExpectsPasses() {
        Course course;
        course.keep("walk", "goal: true, by_tick: 170, no_deaths: true, variables: {score: 1.0}, state: x");
        QCOMPARE(told(course.check()), "");
        QVERIFY(!course.check().differsAt);
        QCOMPARE(course.check().outcome->ticks, 170);
    }

    void aLostGoalSaysWhereThePlayerDied() {
        Course course;
        course.keep("walk", "goal: true, no_deaths: true");
        course.paint(Course::bridge + Point{0, -1}, '^');
        const TakeCheck check = course.check();
        VERIFY_TOLD(check, "takes/walk.take.yaml:2: error: does not reach the goal: the player dies at tick");
        VERIFY_TOLD(check, "expects no deaths, but");
        QCOMPARE(check.tickToShow(), check.outcome->firstDeath->tick);
    }

    void theGoalMayBeReachedOnItsLastTickAndNoLater() {
        Course course;
        course.keep("walk", "goal: true");
        const std::int64_t tick = course.check().outcome->trace.goals.at(0);
        course.keep("walk", "by_tick: " + std::to_string(tick));
        QVERIFY(course.check().passed());
        course.keep("walk", "by_tick: " + std::to_string(tick - 1));
        VERIFY_TOLD(course.check(), QString("should by tick %1").arg(tick - 1));
    }

    void aRunThroughSeveralLevelsMustReachEveryGoal() {
        Course course;
        course.addLevel("first", flatMap());
        course.place("id: door, position: [48, 112], components: {collider: {size: [8, 16]}, goal: "
                     "{next_level: main}}",
                     "first");
        course.keep("walk", "goal: true", "first");
        QVERIFY(course.check().passed());
        course.remove("flag");
        VERIFY_TOLD(course.check(), "reaches only 1 of its 2 goals");
        QCOMPARE(course.check().outcome->levelAt(course.check().tickToShow()), std::string("main"));
    }

    void aVariableDiffersAtTheTickThatSetsIt() {
        Course course;
        course.keep("walk", "variables: {score: 1}");
        course.placeCoin(2);
        VERIFY_TOLD(course.check(), "the variable \"score\" ends as 2, not 1");
        course.play("10");
        while (!course.world().variables()["score"].isSet()) {
            course.play("1 right");
        }
        QCOMPARE(course.check().differsAt, course.game().tick());

        course.keep("walk", "variables: {scroe: 0}");
        VERIFY_TOLD(course.check(), "no variable \"scroe\" is set at the end; the game has \"score\"");
    }

    void theFirstDifferenceIsWhereThePlayersPart() {
        QRandomGenerator random(6);
        int parted = 0;
        for (int round = 0; round < 25; ++round) {
            Course course;
            course.keep("walk", "goal: true");
            const Project before = course.project();
            const int row = random.bounded(5, 8);
            course.paint({random.bounded(3, 18), row}, row == 7 ? ' ' : '#');
            const std::optional<std::int64_t> tick = tickWherePlayersPart(before, course.project());
            QCOMPARE(course.check().differsAt, tick);
            parted += tick ? 1 : 0;
        }
        QVERIFY(parted > 5 && parted < 25);
    }

    void whatThePlayerNeverMeetsCountsOnlyForTheExactState() {
        Course course;
        course.keep("walk", "goal: true");
        course.keep("exact", "state: x");
        course.place("id: far, prefab: block, position: [400, 32]");
        QVERIFY(course.check().passed() && !course.check().differsAt);
        VERIFY_TOLD(course.check("exact"), "though the player does just what it did");
        QCOMPARE(course.check("exact").differsAt, 0);
    }

    void theExactStateDiffersAtItsOwnTick() {
        Course course;
        course.placeScripted("far", {400, 32}, "function tick(self) end");
        course.keep("walk", "state: x");
        course.add(AssetKind::Script, "far",
                   "local n = 0\nfunction tick(self) n = n + 1 if n == 77 then self.x = 0 end end");
        QCOMPARE(course.check().differsAt, 77);
    }

    void aScriptErrorFailsEvenATakeThatExpectsNothing() {
        Course course;
        course.add(AssetKind::Take, "walk", "inputs: 60");
        QVERIFY(course.check().passed());
        course.placeScripted("far", {},
                             "local n = 0\nfunction tick() n = n + 1 if n == 30 then error('oh') end end");
        VERIFY_TOLD(course.check(), "scripts/far.lua:2: error: at tick 30: oh");
        QCOMPARE(course.check().tickToShow(), 30);
    }

    void aTakeThatCannotBePlayedSaysWhy_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("level") << "seed: 1\nlevel: gone\ninputs: 5"
                               << ":2: error: no level \"gone\"; the project has";
        QTest::newRow("action") << "inputs: |\n  5\n  5 fly\n"
                                << ":3: error: no action \"fly\"";
        QTest::newRow("folded") << "inputs:\n  5 right\n  7\n"
                                << "several lines need \"inputs: |\"";
        QTest::newRow("empty") << "level: main"
                               << "has no inputs";
        QTest::newRow("endless") << "inputs: 999999999999 right"
                                 << "at most 10 hours";
    }

    void aTakeThatCannotBePlayedSaysWhy() {
        QFETCH(QString, text);
        QFETCH(QString, message);
        Course course;
        course.add(AssetKind::Take, "walk", text.toStdString());
        QVERIFY(!course.check().passed());
        VERIFY_TOLD(course.check(), message);
    }

    void aTakeTypedOnWindowsWithCommentsReadsLikeAnother() {
        Course course;
        course.add(AssetKind::Take, "walk",
                   "\xef\xbb\xbf"
                   "expect:\r\n  goal: True\r\ninputs: |\r\n  # wait\r\n  10\r\n  150 right # run\r\n");
        QCOMPARE(told(course.check()), "");
        QCOMPARE(course.check().outcome->ticks, 160);
    }

    void aTraceReadsBackAndADamagedOneOnlyWarns() {
        Course course;
        course.keep("walk", "goal: true, state: x");
        const Take take = *course.project().find<Take>("walk");
        QCOMPARE(Trace::read(take, ""), course.check().outcome->trace);

        std::string text = writeAsset({AssetKind::Take, "walk"}, take).at(0).bytes;
        const std::size_t cut = text.find("player 60");
        const auto line = std::count(text.begin(), text.begin() + std::ptrdiff_t(cut), '\n') + 1;
        course.add(AssetKind::Take, "walk", text.replace(cut, 9, "player 61"));
        QVERIFY(course.check().passed());
        VERIFY_TOLD(course.check(), QString(":%1: warning: the trace is damaged").arg(line));
    }

    void aReplayIsComparedWithWhatWasPlayed() {
        Course course;
        course.keep("walk", "goal: true");
        const TakeOutcome withCoin = *course.check().outcome;
        course.remove("coin");
        const TakeOutcome without = *course.check().outcome;
        const std::int64_t tick = withCoin.feats.at(0).tick;
        const std::string at = "at tick " + std::to_string(tick);
        QCOMPARE(howReplayDiffers(withCoin.feats, 170, withCoin), std::string());
        QCOMPARE(howReplayDiffers(withCoin.feats, 170, without),
                 at + " you took a pickup, and the replay did not");
        QCOMPARE(howReplayDiffers(without.feats, 170, withCoin),
                 at + " the replay took a pickup, and you did not");
        QCOMPARE(howReplayDiffers({}, tick - 1, withCoin), std::string());
    }

    void acceptingAnOutcomeMakesItPass() {
        Course course;
        course.keep("walk", "goal: true, by_tick: 1, no_deaths: true, variables: {score: 1}, state: x");
        course.placeCoin(5);
        const Take accepted =
            withOutcomeAccepted(*course.project().find<Take>("walk"), *course.check().outcome);
        course.edit(course.project().with("walk", accepted));
        QCOMPARE(told(course.check()), "");
        QVERIFY(accepted.props->expect->goal && accepted.props->expect->noDeaths);
        QCOMPARE(accepted.props->expect->variables["score"].text(), std::string("5"));
    }

    void anEditOfALevelConcernsTheTakesInItOrBesideIt() {
        Course course;
        course.addLevel("a", flatMap(), "world: w");
        course.addLevel("b", flatMap(), "world: w, world_position: [480, 0]");
        course.addLevel("c", flatMap(), "world: w, world_position: [960, 0]");
        course.keep("walk", "no_deaths: true", "a");
        const TakeOutcome outcome = *course.check().outcome;
        for (const std::string level : {"a", "b", "c", "main"}) {
            const Project before = course.project();
            course.place("id: far, prefab: block", level);
            QCOMPARE(outcome.dependsOn(diff(before, course.project()), before, course.project()),
                     level == "a" || level == "b");
        }
    }

    void takesFollowRenames() {
        Course course;
        course.add(AssetKind::Take, "walk", R"(
level: main
variables: {score: 2}
saved_game:
  game: {level: main, variables: {score: 7}, levels: [{name: main}]}
  controls: [{name: jump, controls: [z]}]
expect: {goal: true, variables: {score: 3}, state: x}
inputs: 170 right)");
        course.edit(course.project().with(
            "walk", withRunKept(*course.project().find<Take>("walk"), *course.check().outcome)));
        QCOMPARE(told(course.check()), "");

        Project renamed = withAssetRenamed(course.project(), {AssetKind::Level, "main"}, "hall");
        renamed =
            withUsesRenamed(withUsesRenamed(renamed, "variable", "score", "gold"), "action", "jump", "hop");
        course.edit(withStatesFollowingRename(course.project(), renamed));
        QCOMPARE(told(course.check()), "");
        QVERIFY(!course.check().differsAt);
        const QString text = QString::fromStdString(
            writeAsset({AssetKind::Take, "walk"}, *course.project().find<Take>("walk")).at(0).bytes);
        QCOMPARE(text.count("hall"), 3);
        QCOMPARE(text.count("gold"), 3);
        QVERIFY(text.contains("name: hop"));
    }

    void aRenameDoesNotMendAStateThatWasWrong() {
        Course course;
        course.keep("walk", "state: x");
        course.place("id: far, prefab: block");
        course.edit(withStatesFollowingRename(
            course.project(), withAssetRenamed(course.project(), {AssetKind::Level, "main"}, "hall")));
        VERIFY_TOLD(course.check(), "ends in the state");
    }
};

RETAKE_TEST(CheckingTest)
#include "checking_test.moc"
