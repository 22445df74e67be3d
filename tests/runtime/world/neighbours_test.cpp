#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

Map room(const std::string& floor, const std::string& above = "") {
    return {"", "", "", "", "", "", above, floor};
}

/// "main" is 160 x 128, and "east" lies against its right side.
GameScene twoRooms(const std::string& eastFloor) {
    GameScene scene(room("##########", "  @"), "world: land");
    scene.addLevel("east", room(eastFloor), "world: land, world_position: [160, 0]");
    return scene;
}

void playUntilIn(GameScene& scene, const std::string& level, const std::string& actions) {
    for (int tick = 0; tick < 300 && scene.game().levelName() != level; ++tick) {
        scene.play("1 " + actions);
    }
}

} // namespace

class NeighboursTest : public QObject {
    Q_OBJECT

private slots:
    void walkingOffAnEdgeEntersTheNeighbourInStride() {
        GameScene scene = twoRooms("##########");
        scene.addLevel("far", room("##########", "     @"), "world: land, world_position: [320, -16]");
        const Handle hero = scene.entity("hero");
        playUntilIn(scene, "east", "right");
        QCOMPARE(scene.game().levelName(), "east");
        QVERIFY(scene.position().x < 3);
        QCOMPARE(scene.world().velocity(hero), Vec2(110, 0));
        QCOMPARE(scene.shownAt({2, 104}), paints::running);

        scene.play("120 right");
        QCOMPARE(scene.game().levelName(), "east"); // The floor of "far" is a step up.
        playUntilIn(scene, "far", "right jump");
        QCOMPARE(scene.game().levelName(), "far");
        QCOMPARE(scene.world().findByPrefab("hero"), std::vector{hero});
        playUntilIn(scene, "main", "left");
        QCOMPARE(scene.world().findByPrefab("hero"), std::vector{hero});
        QCOMPARE(scene.game().deaths(), 0);
        QCOMPARE(scene.problems, "");
    }

    void aLevelOfAnotherWorldIsAWall() {
        GameScene scene(room("##########", "  @"), "world: land");
        scene.addLevel("east", room("##########"), "world: sea, world_position: [160, 0]");
        scene.play("120 right");
        QCOMPARE(scene.game().levelName(), "main");
        QCOMPARE(scene.position().rounded().x, 156);
    }

    void fallingIntoTheLevelBelowDoesNotKill() {
        GameScene scene(room("##   #####", "  @"), "world: land");
        scene.addLevel("cellar", room("##########"), "world: land, world_position: [0, 128]");
        scene.play("90");
        QCOMPARE(scene.game().levelName(), "cellar");
        QCOMPARE(scene.position().rounded(), Point(40, 112));
        QCOMPARE(scene.game().deaths(), 0);
    }

    void aLevelRemembersItsPickupsAndDigging() {
        GameScene scene = twoRooms("##########");
        scene.place("id: coin, position: [80, 112], components: {pickup: {}}");
        scene.world().setTile("tiles", {0, 7}, std::nullopt);
        playUntilIn(scene, "east", "right");
        playUntilIn(scene, "main", "left");
        QVERIFY(!scene.entity("coin"));
        QVERIFY(!scene.world().solidAt({8, 120}));
    }

    void dyingReturnsToTheFirstFirmGroundOfTheLevel() {
        GameScene scene = twoRooms("####      ");
        playUntilIn(scene, "east", "right");
        scene.play("45 right\n60");
        QCOMPARE(scene.game().deaths(), 1);
        QCOMPARE(scene.game().levelName(), "east");
        QVERIFY(scene.position().x < 8);
    }

    void crossingOverAPitKillsOnlyOnce() {
        GameScene scene = twoRooms("          ");
        scene.play("55 right");
        playUntilIn(scene, "east", "right jump");
        QCOMPARE(scene.game().levelName(), "east");
        scene.play("10 right\n300");
        QCOMPARE(scene.game().levelName(), "main");
        QCOMPARE(scene.game().deaths(), 1);
        QVERIFY(scene.world().grounded(scene.entity("hero")));
    }

    void childrenComeAlong() {
        GameScene scene = twoRooms("##########");
        scene.place("id: hat, prefab: block, parent: hero, position: [40, 96]");
        playUntilIn(scene, "east", "right");
        QCOMPARE((scene.position("hat") - scene.position()).rounded(), Point(0, -16));
        playUntilIn(scene, "main", "left");
        QCOMPARE(scene.world().findByPrefab("block").size(), 1U);
    }
};

RETAKE_TEST(NeighboursTest)
#include "neighbours_test.moc"
