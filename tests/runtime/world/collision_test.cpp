#include "runtime/base/text.h"
#include "runtime/physics/joint_definition.h"
#include "runtime/world/rays.h"
#include "tests/runtime/world/parts_scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

constexpr Color ink{0xffff8000};

/// Adds the sprite "hook", whose two frames of 13 x 10 pixels have no symmetry.
void addHook(GameScene& scene) {
    const std::vector<std::string> rows{"                          ", "                          ",
                                        "  #######         ##      ", "  #     #         ##      ",
                                        "  #    ##         #####   ", "  #               ##      ",
                                        "  ###             ##      ", "  #               ##      ",
                                        "  #               ##      ", "                          "};
    std::vector<Color> pixels;
    for (const std::string& row : rows) {
        for (const char pixel : row) {
            pixels.push_back(pixel == '#' ? ink : Color{});
        }
    }
    scene.edit(scene.project().with("images/hook.png", Image::trueColor({26, 10}, pixels)));
    scene.add(AssetKind::Sprite, "hook",
              "{image: images/hook.png, frame_size: [13, 10], clips: [{name: idle, frames: [0, 1], duration: "
              "50}]}");
}

Map tallMap() {
    Map map(19, "");
    map.emplace_back(20, '#');
    return map;
}

std::string pointText(Vec2 point) {
    return "[" + numberText(point.x) + ", " + numberText(point.y) + "]";
}

/// The body "bob", whose middle is at (160, 92), held by the entity "joint".
GameScene jointScene(Vec2 at, const std::string& joint, const std::string& others = "") {
    GameScene scene(tallMap());
    scene.place("id: bob, prefab: block, position: [160, 100], components: {body: {turns: true}}");
    scene.place("id: joint, position: " + pointText(at) + ", " + others + "components: {joint: {body: bob, " +
                joint + "}}");
    return scene;
}

Vec2 middleOf(GameScene& scene, const std::string& id = "bob") {
    return live(scene, id).bounds.center();
}

std::size_t jointCount(GameScene& scene) {
    return scene.world().state().physics->jointCount();
}

} // namespace

class CollisionTest : public QObject {
    Q_OBJECT

private slots:
    void layersThatAreApartNeitherTouchNorBlock() {
        GameScene scene;
        setSetting(scene, {"collision"},
                   "{layers: [ghost, brick], apart: [{a: ghost, b: default}, {a: brick, b: ghost}]}");
        scene.place("id: coin, position: [70, 112], components: {pickup: {}, collider: {layer: ghost}}");
        scene.place("id: veil, position: [100, 112], components: {collider: {layer: ghost, solid: true}}");
        scene.place("id: wall, position: [160, 112], components: {collider: {layer: brick, solid: true}}");
        scene.place(
            "id: crate, position: [100, 60], components: {body: {}, collider: {layer: brick, sensor: true}}");
        scene.play("120 right");
        QCOMPARE(scene.position().rounded(), Point(148, 112));
        QCOMPARE(scene.position("crate").rounded(), Point(100, 112));
        QVERIFY(scene.entity("coin"));
        QCOMPARE(scene.world().castRay({20, 104}, {300, 104}, scene.entity("hero"))->entity,
                 scene.entity("wall"));

        setSetting(scene, {"collision", "apart"}, "[{a: tiles, b: brick}]");
        scene.play("90 left");
        QCOMPARE(scene.position().rounded(), Point(112, 112));
        QVERIFY(!scene.entity("crate"));
        setSetting(scene, {"collision", "apart"}, "[{a: tiles, b: default}]");
        scene.play("20");
        QCOMPARE(scene.game().deaths(), 1);
        QCOMPARE(scene.problems, "");
    }

    void anUnknownLayerIsReportedAndCountsAsTheDefault() {
        GameScene scene;
        scene.place("id: coin, position: [40, 112], components: {pickup: {}, collider: {layer: gold}}");
        scene.play("1");
        QVERIFY(scene.problems.ends_with(R"(no collision layer "gold"; the project has "default", "tiles")"));
        QVERIFY(!scene.entity("coin"));
    }

    void aSensorBodyLandsButIsWalkedThrough() {
        GameScene scene;
        scene.place("id: leaf, position: [80, 60], components: {body: {}, collider: {sensor: true}}");
        scene.play("40");
        QVERIFY(
            playUntil(scene, "right", [&] { return !scene.world().touching(scene.entity("hero")).empty(); }));
        scene.play("40 right");
        QVERIFY(scene.position().x > 120);
        QCOMPARE(scene.position("leaf").rounded(), Point(80, 112));
    }

    void aOneWayColliderIsJumpedOntoAndDroppedThrough() {
        GameScene scene;
        scene.place("id: ledge, position: [40, 84], components: {collider: {solid: true, one_way: true, "
                    "size: [32, 4]}}");
        scene.play("2\n40 jump\n10");
        QCOMPARE(scene.position().rounded(), Point(40, 80));
        scene.play("2 down jump\n40");
        QCOMPARE(scene.position().rounded(), Point(40, 112));
    }

    void aHitBoxFitsTheArtAndFollowsIt() {
        GameScene scene;
        addHook(scene);
        scene.place(
            "id: a, position: [100, 50], components: {sprite: {sprite: hook}, collider: {fit_art: true}}");
        scene.place("id: b, position: [100, 50], components: {sprite: {sprite: hook, flip_x: true}, "
                    "collider: {fit_art: true, inset: 1}}");
        QCOMPARE(live(scene, "a").bounds, Box({95, 42}, {103, 49}));
        QCOMPARE(live(scene, "b").bounds, Box({97, 43}, {103, 49}));
        scene.edit(
            scene.project().with("images/hook.png", Image::trueColor({26, 10}, std::vector(260, ink))));
        QCOMPARE(live(scene, "a").bounds, Box({93, 40}, {106, 50}));
    }

    void aMaskTouchesExactlyThePixelsThatAreDrawn() {
        GameScene scene;
        addHook(scene);
        scene.place("id: probe, components: {collider: {size: [1, 1]}}");
        Random random(3);
        for (int round = 0; round < 24; ++round) {
            const auto flag = [&] { return random.between(0, 1) == 1 ? "true" : "false"; };
            std::string fields =
                "id: hook, position: " + pointText({100 + random.unit(), 70 + random.unit()});
            if (round % 3 != 0) {
                fields += ", rotation: " + std::to_string(random.between(-11, 11) * 15);
                fields += ", scale: " + pointText({0.5 + 1.5 * random.unit(), 0.5 + 1.5 * random.unit()});
            }
            fields +=
                std::string(", components: {collider: {shape: pixels}, sprite: {sprite: hook, flip_x: ") +
                flag();
            scene.place(fields + ", flip_y: " + flag() + "}}");
            scene.world().setFacing(scene.entity("hook"), random.between(-1, 0));
            scene.play("1");
            const Surface frame = scene.frame();
            int drawn = 0;
            for (int y = 40; y < 100; ++y) {
                for (int x = 70; x < 130; ++x) {
                    const bool shows = frame.pixel(Point{x, y} - scene.game().view().topLeft()) == ink;
                    scene.world().setPosition(scene.entity("probe"), {x + 0.5, y + 1.0});
                    QVERIFY2(scene.world().touching(scene.entity("probe")).empty() != shows, fields.c_str());
                    drawn += shows ? 1 : 0;
                }
            }
            QVERIFY(drawn > 0);
        }
    }

    void twoMasksTouchOnlyWhereBothShow() {
        GameScene scene;
        addHook(scene);
        const std::string hook = ", components: {collider: {shape: pixels}, sprite: {sprite: hook}}";
        scene.place("id: a, position: [100, 50]" + hook);
        scene.place("id: b, position: [103, 53]" + hook);
        QVERIFY(scene.world().touching(scene.entity("a")).empty());
        scene.place("id: b, position: [102, 54]" + hook);
        QCOMPARE(scene.world().touching(scene.entity("a")).size(), 1U);
    }

    void turnedBoxesSideBySideDoNotTouch() {
        GameScene scene;
        const std::string plank = ", rotation: 45, components: {collider: {size: [4, 60]}}";
        scene.place("id: a, position: [200, 80]" + plank);
        scene.place("id: b, position: [208, 80]" + plank);
        QVERIFY(scene.world().touching(scene.entity("a")).empty());
        scene.place("id: b, position: [205, 80]" + plank);
        QCOMPARE(scene.world().touching(scene.entity("a")).size(), 1U);
    }

    void aRayOnLayersMeetsSensorsCirclesAndPixels() {
        GameScene scene;
        addHook(scene);
        setSetting(scene, {"collision"}, "{layers: [ball, hook]}");
        scene.place("id: ball, position: [100, 56], components: {collider: {shape: circle, layer: ball}}");
        scene.place("id: hook, position: [200, 52], components: {sprite: {sprite: hook}, collider: {shape: "
                    "pixels, layer: hook}}");
        WorldState& world = scene.world().state();
        const auto cast = [&](Vec2 from, Vec2 to, const std::vector<std::string>& layers) {
            return castRayOnLayers(world, from, to, collisionLayerBits(world, layers));
        };
        QCOMPARE(cast({0, 48}, {400, 48}, {"hook", "ball"})->point, Vec2(92, 48));
        QCOMPARE(cast({400, 48.5}, {0, 48.5}, {"hook", "ball"})->point.rounded(), Point(198, 49));
        QCOMPARE(cast({400, 48.5}, {0, 48.5}, {"hook"})->normal, Vec2(1, 0));
        QVERIFY(!cast({100, 0}, {100, 200}, {"hook"}));
        QCOMPARE(cast({100, 0}, {100, 200}, {"tiles"})->point.rounded(), Point(100, 112));
        QVERIFY_THROWS_EXCEPTION(Failure, cast({}, {}, {"nothing"}));

        scene.placeScripted("eye", {0, 0}, R"(function start(self)
            local hit = level.ray(0, 48, 400, 48, {"hook"})
            print(hit.entity.id, hit.x, level.ray(0, 48, 400, 48))
        end)");
        scene.play("1");
        QCOMPARE(scene.problems, "");
        QCOMPARE(scene.log, "hook\t195.0\tnil");
    }

    void aHingeSwingsAboutItsPinWithinItsLimits() {
        GameScene scene = jointScene({120, 92}, "kind: hinge");
        double lowest = 0;
        for (int tick = 0; tick < 120; ++tick) {
            scene.play("1");
            QVERIFY(std::abs((middleOf(scene) - Vec2{120, 92}).length() - 40) < 1);
            lowest = std::max(lowest, middleOf(scene).y);
        }
        QVERIFY(lowest > 131);

        GameScene limited = jointScene({120, 92}, "kind: hinge, limited: true, lower: 30, upper: -10");
        limited.play("120");
        QVERIFY(std::abs(live(limited, "bob").rotation - 30) < 3);
        GameScene driven = jointScene({120, 92}, "kind: hinge, motor_strength: 3, motor_speed: -90");
        driven.play("60");
        QVERIFY(std::abs(live(driven, "bob").rotation + 90) < 3);
    }

    void aRopeIsSlackThenTautAndIsDrawn() {
        GameScene scene =
            jointScene({160.5, 60}, "kind: rope, anchor: [0.5, -16], length: 60, color: '#ff8000'");
        scene.place("id: view, position: [160, 110], components: {camera: {}}");
        scene.play("6");
        QVERIFY(live(scene, "bob").velocity.y > 85);
        scene.play("120");
        QVERIFY(std::abs(scene.position("bob").y - 136) < 1);
        QCOMPARE(scene.shownAt({160, 90}), ink);
    }

    void aSpringSagsByItsStiffness() {
        GameScene scene = jointScene({160, 40}, "kind: spring, anchor: [0, -8], frequency: 1, damping: 1");
        scene.play("240");
        // Gravity over the square of the angular frequency.
        QVERIFY(std::abs(scene.position("bob").y - 100 - 22.8) < 1);
    }

    void aSliderKeepsToItsLineAndStopsAtItsEnd() {
        GameScene scene = jointScene({160, 92}, "kind: slider, limited: true, upper: 50", "rotation: 30, ");
        scene.play("90");
        QVERIFY((middleOf(scene) - Vec2{160 + 43.3, 92 + 25}).length() < 1);
        QVERIFY(std::abs(live(scene, "bob").rotation) < 1);
    }

    void jointsGoWithTheirBodiesAndFollowEdits() {
        GameScene scene = jointScene({160, 40}, "kind: rope");
        scene.place("id: tail, prefab: block, position: [160, 140], components: {body: {}}");
        scene.place("id: link, position: [160, 100], components: {joint: {kind: rope, body: tail, to: bob}}");
        scene.play("30");
        QCOMPARE(jointCount(scene), 2U);
        scene.place("id: bob, prefab: block, position: [160, 100], components: {body: {density: 5}}");
        scene.play("30");
        QVERIFY(std::abs(scene.position("tail").y - 140) < 1);
        scene.remove("joint");
        QCOMPARE(jointCount(scene), 1U);
        scene.world().destroy(scene.entity("bob"));
        scene.play("90");
        QCOMPARE(jointCount(scene), 0U);
        QCOMPARE(scene.position("tail").rounded().y, 304);
        QCOMPARE(scene.problems, "");
    }

    void aJointWithNothingToHoldIsReported() {
        GameScene itself = jointScene({}, "to: bob");
        itself.play("2");
        QVERIFY(itself.problems.ends_with("a joint cannot fix a body to itself"));
        GameScene scene = jointScene({}, "");
        scene.place("id: bob, prefab: block");
        scene.play("2");
        QVERIFY(scene.problems.find("needs a body component") != std::string::npos);
    }

    void anyJointIsSafe() {
        GameScene scene(tallMap());
        PhysicsWorld physics(scene.project(), *scene.project().find<Level>("main"));
        Random random(8);
        const auto number = [&] {
            constexpr std::array<double, 10> numbers{0, 1, -1, 30, -200, 1e-30, 1e30, -1e300, INFINITY, NAN};
            return numbers[random.between(0, 9)];
        };
        const auto add = [&] {
            return physics.add({.kind = random.unit() < 0.8 ? BodyKind::Dynamic : BodyKind::Solid,
                                .collider = {.size = {number(), number()}},
                                .material = {.density = number(), .turns = random.unit() < 0.5},
                                .position = {300 * random.unit(), 300 * random.unit()}});
        };
        std::array<BodyHandle, 6> bodies{add(), add(), add(), add(), add(), {}};
        int made = 0;
        for (int round = 0; round < 6000; ++round) {
            const JointDefinition joint{JointKind(random.between(0, 3)),
                                        bodies[random.between(0, 5)],
                                        bodies[random.between(0, 5)],
                                        {number(), number()},
                                        {number(), number()},
                                        {number(), number()},
                                        number(),
                                        number(),
                                        number(),
                                        number(),
                                        random.unit() < 0.5,
                                        number(),
                                        number(),
                                        number(),
                                        number()};
            made += physics.setJoint(random.between(0, 7), joint) ? 1 : 0;
            physics.step();
            for (const BodyHandle body : std::span(bodies).first(5)) {
                QVERIFY(std::isfinite(physics.state(body)->position.length()));
            }
            BodyHandle& replaced = bodies[random.between(0, 4)];
            if (round % 4 == 0) {
                physics.remove(std::exchange(replaced, add()));
            }
        }
        QVERIFY(made > 2000);
    }

    void aRemovedBodyIsLeftOnce() {
        GameScene scene;
        scene.placeScripted("plate", {200, 112}, R"(
            function touch(self, other) print("+" .. other.id) end
            function leave(self, other) print("-" .. other.id) end)",
                            "collider: {solid: true}");
        scene.place("id: crate, position: [200, 80], components: {body: {}}");
        scene.play("40");
        scene.world().destroy(scene.entity("crate"));
        scene.play("5");
        QCOMPARE(scene.log, "+crate\n-crate");
    }
};

RETAKE_TEST(CollisionTest)
#include "collision_test.moc"
