#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

Map withFloor(const std::string& above, const std::string& floor) {
    return {"", "", "", "", "", "", above, floor};
}

} // namespace

class ComponentsTest : public QObject {
    Q_OBJECT

private slots:
    void theHeroRunsJumpsAndShowsIt() {
        GameScene scene;
        const auto shown = [&] { return scene.shownAt(scene.position().rounded() - Point{0, 8}); };
        scene.play("5");
        QCOMPARE(scene.position().rounded(), Point(40, 112));
        QCOMPARE(shown(), paints::idle);
        scene.play("30 right");
        QVERIFY(scene.position().x > 80);
        QCOMPARE(shown(), paints::running);
        scene.play("15 jump left");
        QVERIFY(scene.position().y < 70);
        QCOMPARE(shown(), paints::jumping);
        QCOMPARE(scene.world().facing(scene.entity("hero")), -1);
        QCOMPARE(scene.problems, "");
    }

    void theSidesOfALevelAreWalls() {
        GameScene scene;
        scene.play("60 left");
        QCOMPARE(scene.position().rounded(), Point(4, 112));
        QCOMPARE(scene.world().wall(scene.entity("hero")), -1);
    }

    void fallingOutRespawnsInTheSameTick() {
        GameScene scene(withFloor("  @", "##############        ########"));
        const Rect firstView = scene.game().view();
        while (scene.game().deaths() == 0 && scene.game().tick() < 300) {
            scene.play("1 right");
        }
        QCOMPARE(scene.game().deaths(), 1);
        QCOMPARE(scene.position(), Vec2(40, 112));
        QCOMPARE(scene.world().velocity(scene.entity("hero")), Vec2());
        QCOMPARE(scene.game().view(), firstView);
    }

    void hazardsKillWhileTheyAreActive() {
        GameScene tiles(withFloor("  @  ^", "##########"));
        tiles.play("30 right\n10");
        QCOMPARE(tiles.game().deaths(), 1);

        GameScene scene;
        scene.place("id: off, position: [70, 112], components: {hazard: {active: false}}");
        scene.place("id: on, position: [140, 112], components: {hazard: {}}");
        scene.play("40 right");
        QCOMPARE(scene.game().deaths(), 0);
        scene.play("20 right");
        QCOMPARE(scene.game().deaths(), 1);
    }

    void aPickupCountsOnceAndChangesTheScoreText() {
        GameScene scene;
        scene.place("id: coin, prefab: block, position: [60, 112], components: {pickup: {amount: 7, sound: "
                    "ding.wav}}");
        scene.place("id: score, components: {text: {text: 'n {score}', on_screen: true}}");
        QCOMPARE(scene.shownAt({60, 104}), paints::block);
        scene.play("20 right\n30");
        QCOMPARE(scene.world().variables()["score"], Value(7));
        QCOMPARE(scene.sounds, "ding.wav");
        QVERIFY(!scene.entity("coin"));

        const std::uint64_t shown = scene.frame().hash();
        scene.place("id: score, components: {text: {text: 'n 7', on_screen: true}}");
        QCOMPARE(scene.frame().hash(), shown);
        scene.place("id: score, components: {text: {text: 'n 0', on_screen: true}}");
        QVERIFY(scene.frame().hash() != shown);
    }

    void whatAPickupLeavesGoesByItself() {
        GameScene scene;
        scene.place("id: coin, position: [48, 112], components: {pickup: {leaves: block}}");
        scene.play("2");
        QCOMPARE(scene.shownAt({52, 104}), paints::block);
        scene.play("30");
        QCOMPARE(scene.shownAt({52, 104}), paints::sky);
    }

    void aGoalWinsAndStopsThePlayer() {
        GameScene scene;
        scene.place("id: flag, position: [80, 112], components: {goal: {sound: ding.wav}}");
        scene.play("120 right");
        QVERIFY(scene.game().won());
        QVERIFY(scene.position().x < 90);
        QCOMPARE(scene.sounds, "ding.wav");
        QVERIFY(scene.frame().pixel({2, 32}) != paints::sky);
    }

    void aGoalLeadsOnAndVariablesLast() {
        GameScene scene;
        scene.addLevel("second", withFloor("      @", "############"));
        scene.place("id: coin, position: [40, 112], components: {pickup: {}}");
        scene.place("id: door, position: [40, 112], components: {goal: {next_level: second}}");
        scene.play("1");
        QCOMPARE(scene.game().levelName(), "second");
        QCOMPARE(scene.position(), Vec2(104, 112));
        QCOMPARE(scene.world().variables()["score"], Value(1));
        QVERIFY(!scene.game().won());
    }

    void aCrateIsPushedOffTheEdgeAndIsGone() {
        GameScene scene(withFloor("  @", "######      "));
        scene.place("id: crate, prefab: block, position: [64, 100], components: {body: {}}");
        scene.play("30");
        QCOMPARE(scene.position("crate").rounded(), Point(64, 112));
        scene.play("30 right");
        QVERIFY(scene.position("crate").x > 70);
        QVERIFY(scene.position().x < scene.position("crate").x - 11);
        scene.play("120 right");
        QVERIFY(!scene.entity("crate"));
    }

    void spikesAndTheHeroRideAPlatform() {
        GameScene scene;
        scene.placeScripted("lift", {40, 80}, "function tick(self) self:move_toward(100, 80, 60) end",
                            "collider: {solid: true, size: [64, 16]}");
        scene.place("id: spikes, prefab: block, parent: lift, position: [64, 64], components: {hazard: {}}");
        scene.place("id: hero, prefab: hero, position: [30, 64]");
        scene.play("90");
        QCOMPARE(scene.position("spikes").rounded(), Point(124, 64));
        QCOMPARE(scene.shownAt({124, 60}), paints::block);
        QVERIFY(std::abs(scene.position().x - 90) < 1.5);
        QCOMPARE(scene.game().deaths(), 0);
        scene.play("20 right");
        QCOMPARE(scene.game().deaths(), 1);

        scene.world().destroy(scene.entity("lift"));
        QVERIFY(!scene.entity("spikes"));
    }

    void aCycleOfParentsMovesEachOnce() {
        GameScene scene;
        scene.place("id: a, parent: b, position: [10, 10]");
        scene.place("id: b, parent: a, position: [20, 10]");
        scene.world().setPosition(scene.entity("a"), {15, 10});
        QCOMPARE(scene.position("b"), Vec2(25, 10));
    }

    void aMissingAssetIsReportedOnceAtItsLine() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "ghost", "components:\n  sprite:\n    sprite: blok\n");
        scene.place("id: a, prefab: ghost");
        scene.place("id: b, prefab: ghost");
        scene.play("10 right");
        QVERIFY2(scene.problems.starts_with("prefabs/ghost.prefab.yaml:3: error: "), scene.problems.c_str());
        QVERIFY(scene.problems.find("\"block\"") != std::string::npos);
        QCOMPARE(scene.problems.find('\n'), std::string::npos);
        QVERIFY(scene.position().x > 40);
    }
};

RETAKE_TEST(ComponentsTest)
#include "components_test.moc"
