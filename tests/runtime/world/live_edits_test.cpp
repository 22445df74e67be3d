#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

class LiveEditsTest : public QObject {
    Q_OBJECT

private slots:
    void aPaintedBridgeShowsAndCarries() {
        GameScene scene({"", "", "", "", "", "", "  @", "####    ############"});
        scene.play("10");
        QCOMPARE(scene.shownAt({72, 120}), paints::sky);
        for (int x = 4; x < 8; ++x) {
            scene.paint({x, 7}, x < 6 ? '#' : 'o');
        }
        QCOMPARE(scene.shownAt({72, 120}), paints::rock);
        QCOMPARE(scene.shownAt({104, 120}), paints::grass);
        scene.play("90 right");
        QCOMPARE(scene.game().deaths(), 0);
        QVERIFY(scene.position().x > 150);
    }

    void erasedGroundDropsTheHeroAndASleepingCrateOnTheNextTick() {
        GameScene scene;
        scene.place("id: crate, position: [104, 112], components: {body: {}, collider: {size: [12, 12]}}");
        scene.play("200");
        const double rest = scene.position("crate").y;
        scene.paint({2, 7}, ' ');
        scene.paint({6, 7}, ' ');
        scene.play("1");
        QVERIFY(!scene.world().grounded(scene.entity("hero")));
        QVERIFY(scene.position("crate").y > rest);
    }

    void aMovedSolidShowsAndBlocksWhereItNowIs() {
        GameScene scene;
        const std::string wall = "id: wall, prefab: block, components: {collider: {solid: true}}, position: ";
        scene.place(wall + "[80, 112]");
        scene.play("60 right");
        QCOMPARE(scene.position().rounded().x, 68);
        scene.place(wall + "[120, 112]");
        QCOMPARE(scene.shownAt({80, 104}), paints::sky);
        QCOMPARE(scene.shownAt({120, 104}), paints::block);
        scene.play("60 right");
        QCOMPARE(scene.position().rounded().x, 108);
        scene.remove("wall");
        scene.play("30 right");
        QVERIFY(scene.position().x > 130);
    }

    void aMovedHeroIsThereAtOnceAndRespawnsThere() {
        GameScene scene;
        scene.play("30 right");
        scene.place("id: hero, prefab: hero, position: [300, 112]");
        QCOMPARE(scene.position(), Vec2(300, 112));
        scene.play("30 right");
        scene.world().kill(scene.entity("hero"));
        scene.play("1");
        QCOMPARE(scene.position(), Vec2(300, 112));
    }

    void anEditedPrefabActsAtOnceAndKeepsThePlace() {
        GameScene scene;
        scene.play("30 right");
        const Vec2 before = scene.position();
        scene.add(AssetKind::Prefab, "hero", "components: {platformer: {run_speed: 30}}");
        QCOMPARE(scene.position(), before);
        scene.play("60 right");
        QCOMPARE(scene.world().velocity(scene.entity("hero")).x, 30.0);
    }

    void anEditThatIsUndoneLeavesNoTrace() {
        GameScene edited = busyScene();
        GameScene plain = busyScene();
        edited.play("100 right");
        edited.paint({28, 0}, '#');
        QVERIFY(edited.game().stateHash() != (plain.play("100 right"), plain.game().stateHash()));
        edited.paint({28, 0}, ' ');
        edited.play("100 right");
        plain.play("100 right");
        QCOMPARE(edited.game().stateHash(), plain.game().stateHash());
    }

    void diggingRedressesRulesAndOutlastsEdits() {
        GameScene scene({"", "", "", "", "", "  @", "oooooooooo", "oooooooooo"});
        scene.placeScripted("spade", {}, R"(
            function tick()
                if input.pressed("down") then level.set_value("values", 2, 6, 0) end
            end)");
        scene.play("5");
        QCOMPARE(scene.shownAt({34, 120}), paints::earth);
        scene.play("30 down");
        QCOMPARE(scene.shownAt({34, 120}), paints::grass);
        QCOMPARE(scene.position().rounded(), Point(40, 112));

        scene.paint({8, 5}, 'o');
        QCOMPARE(scene.shownAt({34, 120}), paints::grass);
        QCOMPARE(scene.project().find<Level>("main")->findLayer(*Id::parse("values"))->cells.at({2, 6}).bits,
                 1U);
    }

    void aRenamedLevelPlaysOnAndADeletedOneIsReported() {
        GameScene scene;
        scene.play("30 right");
        const Vec2 before = scene.position();
        const Level level = *scene.project().find<Level>("main");
        scene.edit(scene.project().without({AssetKind::Level, "main"}).with("cave", level));
        QCOMPARE(scene.game().levelName(), "cave");
        QCOMPARE(scene.position(), before);
        scene.edit(scene.project().without({AssetKind::Level, "cave"}));
        scene.play("10 right");
        QVERIFY2(scene.problems.starts_with("levels/cave.level.yaml:1: error"), scene.problems.c_str());
        QVERIFY(scene.position().x > before.x);
    }

    void randomEditsNeverBreakTheGameOrItsDeterminism() {
        const auto hashAfter = [](std::uint64_t seed) {
            GameScene scene = busyScene();
            Random random(seed);
            const auto pick = [&](std::vector<std::string> texts) {
                return texts[random.between(0, int(texts.size()) - 1)];
            };
            const std::vector<std::string> ids{"hero", "crate", "coin", "lift", "extra"};
            for (int round = 0; round < 60; ++round) {
                scene.play(pick({"5 right", "5 left", "5 right jump"}));
                const Point cell{int(random.between(0, 29)), int(random.between(3, 8))};
                scene.paint(cell, pick({"#", "o", " ", "-"})[0]);
                if (const std::string id = pick(ids); round % 5 == 0) {
                    scene.remove(id);
                } else {
                    const std::string parent = pick(ids);
                    const std::string prefab = pick({"hero", "ball", "block", "missing"});
                    std::string names = "id: " + id;
                    names.append(", parent: ").append(parent).append(", prefab: ").append(prefab);
                    scene.place(names + ", position: [" + std::to_string(cell.x * 16) +
                                ", 100], components: {" +
                                pick({"", "pickup: {}", "hazard: {}", "script: {script: lift}",
                                      "collider: {solid: true}"}) +
                                "}");
                }
            }
            return scene.game().stateHash() ^ scene.frame().hash();
        };
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            QCOMPARE(hashAfter(seed), hashAfter(seed));
        }
    }
};

RETAKE_TEST(LiveEditsTest)
#include "live_edits_test.moc"
