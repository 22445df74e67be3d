#include "runtime/world/health.h"
#include "tests/runtime/world/parts_scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

GameScene sceneWithHealth(const std::string& health = "") {
    GameScene scene;
    setHero(scene, "collider: {size: [8, 16]}, platformer: {}, health: {" + health + "}");
    return scene;
}

void placeOnHero(GameScene& scene, const std::string& id, const std::string& components) {
    scene.place("id: " + id + ", position: [44, 112], components: {" + components + "}");
}

int countOf(GameScene& scene, const std::string& prefab) {
    return int(scene.world().findByPrefab(prefab).size());
}

} // namespace

class HealthTest : public QObject {
    Q_OBJECT

private slots:
    void aHitHurtsOnceThrowsBackAndBlinks() {
        GameScene scene = sceneWithHealth("variable: hearts, hurt_sound: ding.wav, invulnerable_time: 1");
        listenFor(scene, "hurt");
        scene.place("id: thorn, position: [80, 112], components: {damage: {interval: 0}}");
        QCOMPARE(scene.world().variables()["hearts"], Value(3));
        QVERIFY(playUntil(scene, "right", [&] { return live(scene).health < 3; }));
        const Vec2 hit = scene.position();
        scene.play("10 right");
        QVERIFY(scene.position().x < hit.x - 10);
        std::set<bool> shown;
        for (int tick = 0; tick < 40; ++tick) {
            scene.play("1 right");
            shown.insert(scene.shownAt(scene.position().rounded() - Point{0, 8}) != paints::sky);
        }
        QCOMPARE(shown.size(), 2U);
        QCOMPARE(scene.world().variables()["hearts"], Value(2));
        QCOMPARE(heard(scene, "hurt"), 1);
        QCOMPARE(scene.sounds, "ding.wav");
    }

    void atZeroAPlayerComesBackWholeStaysOrRestarts() {
        for (const std::string atZero : {"die", "stay", "restart_level"}) {
            GameScene scene = sceneWithHealth("at_zero: " + atZero);
            listenFor(scene, "died");
            scene.place("id: coin, position: [60, 112], components: {pickup: {}}");
            scene.place("id: thorn, position: [100, 112], components: {damage: {amount: 5}}");
            QVERIFY(playUntil(scene, "right",
                              [&] { return scene.game().deaths() > 0 || live(scene).health == 0; }));
            scene.play("3");
            QCOMPARE(live(scene).health, atZero == "stay" ? 0 : 3);
            QCOMPARE(scene.game().deaths(), atZero == "stay" ? 0 : 1);
            QCOMPARE(scene.position().x == 40, atZero != "stay");
            QCOMPARE(bool(scene.entity("coin")), atZero == "restart_level");
            QCOMPARE(heard(scene, "died"), atZero == "restart_level" ? 0 : 1);
        }
    }

    void aPlayerWithoutHealthDiesOfAnyDamage() {
        GameScene scene;
        scene.place("id: thorn, position: [80, 112], components: {damage: {}}");
        scene.play("30 right");
        QCOMPARE(scene.game().deaths(), 1);
    }

    void teamsAndTheIntervalSpare() {
        GameScene scene = sceneWithHealth("max: 100, team: blue, invulnerable_time: 0");
        placeOnHero(scene, "ally", "damage: {team: blue, amount: 50}");
        placeOnHero(scene, "trap", "damage: {affects: others, amount: 50}");
        placeOnHero(scene, "off", "damage: {active: false, amount: 50}");
        placeOnHero(scene, "foe", "damage: {team: red, interval: 0.5, knock_back: 0}");
        scene.play("61");
        QCOMPARE(live(scene).health, 97);
    }

    void aPotionWaitsUntilItIsNeeded() {
        GameScene scene = sceneWithHealth("max: 5");
        placeOnHero(scene, "potion", "damage: {amount: -2, used_up: true}");
        scene.play("5");
        QVERIFY(scene.entity("potion"));
        hurtEntity(scene.world().state(), live(scene), 4, nullptr);
        scene.play("1");
        QCOMPARE(live(scene).health, 3);
        QVERIFY(!scene.entity("potion"));
        placeOnHero(scene, "heart", "damage: {amount: -9}, pickup: {}");
        scene.play("1");
        QCOMPARE(live(scene).health, 5);
        QCOMPARE(scene.world().variables()["score"], Value(1));
    }

    void healthIsHashedAndFollowsEdits() {
        GameScene whole = sceneWithHealth();
        GameScene hurt = sceneWithHealth();
        setHealth(hurt.world().state(), live(hurt), 2);
        QVERIFY(whole.world().stateHash() != hurt.world().stateHash());
        for (GameScene* scene : {&whole, &hurt}) {
            setHero(*scene, "platformer: {}, health: {max: 9}");
        }
        QCOMPARE(live(whole).health, 9);
        QCOMPARE(live(hurt).health, 2);
        hurtEntity(hurt.world().state(), live(hurt), 1, nullptr);
        setHero(hurt, "platformer: {}");
        QCOMPARE(hurt.shownAt({40, 104}), paints::idle);
    }

    void aGunShootsAFoeThatDropsACoin() {
        GameScene scene({"", "", "", "", "", "", "#  @", "##############"});
        addAction(scene, "fire");
        scene.add(AssetKind::Prefab, "shot",
                  "components: {collider: {size: [2, 2]}, damage: {affects: all, used_up: true, "
                  "breaks_on_solids: true}}");
        setHero(scene, "platformer: {}, health: {}, spawner: {prefab: shot, on: action, action: fire, "
                       "interval: 0.25, aim: facing, offset: [2, -8], velocity: [600, 0]}");
        scene.place("id: foe, position: [160, 112], components: {collider: {solid: true}, health: {max: 2, "
                    "invulnerable_time: 0, drops: block}}");
        scene.play("10 fire\n20");
        QCOMPARE(live(scene, "foe").health, 1);
        scene.play("1 fire\n20");
        QVERIFY(!scene.entity("foe"));
        QCOMPARE(countOf(scene, "block"), 1);

        scene.play("1 left\n1 fire");
        QCOMPARE(scene.world().velocity(scene.world().findByPrefab("shot").at(0)), Vec2(-600, 0));
        scene.play("5");
        QCOMPARE(countOf(scene, "shot"), 0);
        scene.play("1 right\n15\n1 fire\n60");
        QCOMPARE(countOf(scene, "shot"), 0);
        QCOMPARE(live(scene).health, 3);
        QCOMPARE(scene.problems, "");
    }

    void aSolidTurretOnALiftHitsNeitherItselfNorTheLift() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "shot",
                  "components: {damage: {affects: all, used_up: true, breaks_on_solids: true}}");
        scene.place("id: lift, position: [200, 80], components: {health: {}}");
        scene.place("id: turret, parent: lift, position: [200, 80], components: {collider: {solid: true}, "
                    "spawner: {prefab: shot, velocity: [60, 0]}}");
        scene.play("30");
        QCOMPARE(countOf(scene, "shot"), 1);
        QCOMPARE(live(scene, "lift").health, 3);
    }

    void aSpawnerKeepsToItsTimesAndLimits() {
        GameScene scene;
        listenFor(scene, "cleared");
        scene.place("id: nest, components: {spawner: {prefab: block, delay: 0.5, interval: 0.25, max_alive: "
                    "2, total: 3}}");
        scene.play("30");
        QCOMPARE(countOf(scene, "block"), 0);
        scene.play("15");
        QCOMPARE(countOf(scene, "block"), 1);
        scene.play("100");
        QCOMPARE(countOf(scene, "block"), 2);
        for (const int left : {1, 0}) {
            QCOMPARE(heard(scene, "cleared"), 0);
            for (const Handle block : scene.world().findByPrefab("block")) {
                scene.world().destroy(block);
            }
            scene.play("100");
            QCOMPARE(countOf(scene, "block"), left);
        }
        QCOMPARE(heard(scene, "cleared"), 1);
    }

    void aSpawnerFillsItsBoxFansOutAndWaitsWhileOff() {
        GameScene scene;
        scene.place("id: nest, position: [100, 20], shape: box, size: [50, 10], components: {spawner: "
                    "{prefab: block, active: false, count: 4, spread: 360, velocity: [60, 0], lifetime: 1}}");
        scene.play("30");
        QCOMPARE(countOf(scene, "block"), 0);
        scene.world().setField(scene.entity("nest"), "spawner", "active", true);
        scene.play("1");
        std::set<Point> velocities;
        std::set<Point> places;
        for (const Handle block : scene.world().findByPrefab("block")) {
            QVERIFY(Box({100, 20}, {150, 30}).grown(1).contains(scene.world().position(block)));
            places.insert(scene.world().position(block).rounded());
            velocities.insert(scene.world().velocity(block).rounded());
        }
        QVERIFY(velocities == (std::set<Point>{{60, 0}, {0, 60}, {-60, 0}, {0, -60}}));
        QCOMPARE(places.size(), 4U);
        scene.play("61");
        QCOMPARE(countOf(scene, "block"), 0);
    }

    void spawnersThatMakeSpawnersStopAtTheLimit() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "germ",
                  "components: {spawner: {prefab: germ, interval: 0, count: 100, max_alive: 0}}");
        scene.place("id: germ, prefab: germ");
        scene.play("3");
        QCOMPARE(countOf(scene, "germ"), limits::entitiesPerLevel - 1);
        QVERIFY(scene.problems.starts_with("prefabs/germ.prefab.yaml:1: error: cannot spawn more"));
    }

    void aScriptReadsAndChangesHealth() {
        GameScene scene;
        scene.placeScripted("foe", {200, 112}, R"(
            function start(self)
                self:hurt(2, game.player())
                print(self.hit_points, self.invulnerable, self.hurt_by == game.player())
                self:heal(9)
                print(self.hit_points, self.health.max, game.player().hit_points)
                self.hit_points = 0
            end)",
                            "health: {}");
        scene.play("1");
        QCOMPARE(scene.problems, "");
        QCOMPARE(scene.log, "1\ttrue\ttrue\n3\t3\tnil");
        QVERIFY(!scene.entity("foe"));
    }
};

RETAKE_TEST(HealthTest)
#include "health_test.moc"
