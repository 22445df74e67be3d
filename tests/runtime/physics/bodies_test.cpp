#include "runtime/base/portable_math.h"
#include "runtime/base/random.h"
#include "tests/runtime/content/generators.h"
#include "tests/runtime/physics/stage.h"
#include "tests/support/test.h"

#include <box2d/box2d.h>
#include <dlfcn.h>

#include <future>

using namespace retake;
using namespace retake::test;

namespace {

/// Bodies rest this near to where their outlines say, in pixels.
constexpr double skin = 0.3;

/// A minute of crates and balls tumbling round a hero and a lift, while the ground is dug and mended.
std::uint64_t hashOfAMinute(bool withQueries) {
    Stage stage({"#                      #", "#      ---       H     #", "#\\               H     #",
                 "##\\     U    ab\\ H    /#", "########################", "########################"});
    Random random(7);
    std::vector<BodyHandle> bodies;
    bodies.reserve(24);
    for (int count = 0; count < 24; ++count) {
        bodies.push_back(stage.add(BodyKind::Dynamic, {2 + count * 0.8, -1.0 - count % 5}, {0.7, 0.6},
                                   {.bounce = 0.3, .turns = count % 4 != 0}, ColliderShape(count % 3 == 0)));
    }
    const BodyHandle lift = stage.add(BodyKind::Solid, {11, 0}, {3, 0.5});
    stage.placeHero(6, 4);
    Hasher hasher;
    MoverInput input;
    for (int tick = 0; tick < 3600; ++tick) {
        if (tick % 20 == 0) {
            const BodyHandle kicked = bodies[random.between(0, 23)];
            if (stage.state(kicked).position.y > 200) {
                stage.world->setPosition(kicked, stage.at(12, -6));
            }
            stage.world->setVelocity(kicked, {random.unit() * 200 - 100, -250});
            stage.world->setSpin(kicked, random.between(-720, 720));
            input = {.move = double(random.between(-1, 1)), .up = tick % 80 == 0, .jump = tick % 60 == 0};
        }
        if (tick % 300 == 0) {
            stage.repaint({7, 4}, {tick % 600 == 0 ? "  " : "##"});
        }
        if (withQueries) {
            stage.world->castRay({}, {tick * 3.0, 900});
            stage.world->isSolid(Box::around({tick - 1000.0, 0}, {300, 300}));
        }
        stage.world->moveTo(lift, stage.at(11 + 3 * portable::sin(tick / 50.0), portable::cos(tick / 70.0)));
        stage.tick(input);
        stage.world->addTo(hasher);
        stage.hero.addTo(hasher);
    }
    return hasher.value();
}

double wildNumber(Random& random) {
    using Limits = std::numeric_limits<double>;
    constexpr double numbers[] = {
        0, 1e-300, 1e-3, 1, 7, 40, 300, 5000, 1e7, 1e300, Limits::infinity(), Limits::quiet_NaN()};
    return numbers[random.between<std::size_t>(0, std::size(numbers) - 1)] * (random.unit() < 0.3 ? -1 : 1);
}

} // namespace

class BodiesTest : public QObject {
    Q_OBJECT

private slots:
    // First, so that these threads are the first to use Box2D.
    void worldsOnSeveralThreadsGiveThePinnedHash() {
        auto first = std::async(std::launch::async, hashOfAMinute, false);
        auto second = std::async(std::launch::async, hashOfAMinute, true);
        const std::uint64_t hash = first.get();
        QCOMPARE(second.get(), hash);
        QCOMPARE(hash, std::uint64_t(5890088588965121591ULL));
    }

    void box2dCallsOurSineAndCosine() {
        for (const char* name : {"sinf", "cosf", "sincosf"}) {
            QVERIFY2(dlsym(RTLD_DEFAULT, name) != dlsym(RTLD_NEXT, name), name);
        }
        // The C library's last bit differs only now and then, so this takes many angles.
        b2World world({0, 0});
        const b2BodyDef definition;
        b2Body* body = world.CreateBody(&definition);
        for (int step = 0; step < 20000; ++step) {
            const float angle = float(step) / 1000;
            body->SetTransform({0, 0}, angle);
            QVERIFY(body->GetTransform().q.s == float(portable::sin(angle)));
            QVERIFY(body->GetTransform().q.c == float(portable::cos(angle)));
        }
    }

    void nothingSnagsOnTheJoinsOfAFloor() {
        for (const int side : {8, 16}) {
            for (const char letter : {'#', '-'}) {
                for (const int way : {1, -1}) {
                    Stage stage({std::string(100, letter)}, side);
                    const BodyHandle crate = stage.add(BodyKind::Dynamic, {50 - 48.0 * way, 0}, {1, 1},
                                                       {.friction = 0, .turns = way > 0});
                    stage.run(10);
                    stage.world->setVelocity(crate, stage.at(9 * way, 0));
                    for (int tick = 0; tick < 600; ++tick) {
                        stage.tick();
                        VERIFY_NEAR(stage.state(crate).velocity.x, 9 * way * side, 0.1);
                        VERIFY_NEAR(stage.state(crate).position.y, 0, skin);
                    }
                }
            }
        }
    }

    void bodiesRestOnEveryGridAndLayerKind() {
        for (const Grid& grid : everyGrid()) {
            for (const LayerKind kind : {LayerKind::Tiles, LayerKind::Values, LayerKind::Rules}) {
                Map map(grid, kind);
                for (const Point cell : cellsOf({-12, -12, 24, 24})) {
                    map.set(cell, Map::tileOf(grid.cellCenter(cell).y > 0 ? '#' : ' '));
                }
                PhysicsWorld world(map.project, map.level);
                const BodyHandle ball =
                    world.add({.collider = {ColliderShape::Circle}, .position = {3, -90}});
                for (int tick = 0; tick < 240; ++tick) {
                    world.step();
                }
                VERIFY_NEAR(world.state(ball)->position.y, 0, 16);
            }
        }
    }

    void aOneWayPlatformDecidesAtFirstContact() {
        for (const bool isBody : {false, true}) {
            Stage stage({isBody ? "" : "  --", "", "######"});
            if (isBody) {
                stage.add(BodyKind::OneWay, {3, 0.25}, {2, 0.25});
            }
            const BodyHandle crate = stage.add(BodyKind::Dynamic, {});
            const auto restsAt = [&](Vec2 from, double rise) {
                stage.world->setPosition(crate, from);
                stage.world->setVelocity(crate, {0, -std::sqrt(2 * 900 * rise)});
                stage.run(120);
                return stage.state(crate).position.y;
            };
            VERIFY_NEAR(restsAt(stage.at(1.55, -9), 0), 0, skin);
            VERIFY_NEAR(restsAt(stage.at(4.45, -9), 0), 0, skin);
            VERIFY_NEAR(restsAt(stage.at(3, 2), 30), 32, skin);
            VERIFY_NEAR(restsAt(stage.at(3, 2), 40), 0, skin);
        }
    }

    void outlinesExistOnlyNearDynamicBodies() {
        Stage stage({std::string(400, '#')});
        stage.placeHero(5, 0);
        stage.add(BodyKind::Solid, {9, 0});
        stage.run(10);
        QCOMPARE(stage.world->tracedPatches(), 0U);
        const BodyHandle crate = stage.add(BodyKind::Dynamic, {20, 0}, {1, 1}, {.friction = 0});
        stage.world->setVelocity(crate, {600, 0});
        stage.run(400);
        stage.world->setVelocity(crate, {});
        stage.run(400);
        QVERIFY(!stage.state(crate).awake);
        QVERIFY(stage.world->tracedPatches() > 0 && stage.world->tracedPatches() <= 4);
    }

    void editsWakeOnlyWhatTheyTouchAndLiftOutTheBuried() {
        Stage stage({std::string(40, '#'), "", std::string(40, '#')});
        const BodyHandle near = stage.add(BodyKind::Dynamic, {2.5, 0});
        const BodyHandle far = stage.add(BodyKind::Dynamic, {30.5, 0});
        stage.run(90);
        stage.repaint({1, 0}, {"   "});
        QVERIFY(stage.state(near).awake && !stage.state(far).awake);
        stage.repaint({29, -1}, {"###"});
        stage.run(90);
        VERIFY_NEAR(stage.state(near).position.y, 32, skin);
        VERIFY_NEAR(stage.state(far).position.y, -16, skin);
    }

    void aPlatformCarriesACrateAndTheHeroOnIt() {
        Stage stage({});
        const BodyHandle platform = stage.add(BodyKind::Solid, {0, 1}, {4, 1});
        const BodyHandle crate = stage.add(BodyKind::Dynamic, {0, 0});
        stage.placeHero(0, -1.5);
        stage.run(90);
        for (int tick = 1; tick <= 120; ++tick) {
            stage.world->moveTo(platform, {tick * 0.5, 16 - tick * 0.5});
            stage.tick();
        }
        VERIFY_NEAR((stage.state(crate).position - Vec2{60, -60}).length(), 0, 1.5);
        VERIFY_NEAR((stage.hero.position - Vec2{60, -76}).length(), 0, 1.5);
        QVERIFY(stage.hero.ground == crate);
    }

    void aRemovedBodyLetsGoAndItsHandleNamesNothing() {
        Stage stage({"", "", "", "########"});
        const BodyHandle platform = stage.add(BodyKind::Solid, {3, 1}, {6, 1});
        const BodyHandle crate = stage.add(BodyKind::Dynamic, {1, 0});
        stage.placeHero(4, 0);
        stage.run(90);
        QVERIFY(stage.hero.ground == platform && !stage.state(crate).awake);
        stage.world->remove(platform);
        const BodyHandle heir = stage.add(BodyKind::Solid, {20, 0});
        QCOMPARE(heir.slot, platform.slot);
        for (const BodyHandle stale : {platform, BodyHandle{}, BodyHandle{999, 1}}) {
            stage.world->setPosition(stale, {});
            stage.world->moveTo(stale, {});
            stage.world->remove(stale);
            QVERIFY(!stage.world->state(stale));
        }
        stage.run(90);
        QCOMPARE(stage.state(heir).position, stage.at(20, 0));
        VERIFY_NEAR(stage.state(crate).position.y, 48, skin);
        QVERIFY(stage.hero.grounded && !stage.hero.ground);
    }

    void queriesSeeBodiesButNotCharacters() {
        Stage stage({"", "######"});
        const BodyHandle plank = stage.add(BodyKind::Solid, {3, 0}, {0.25, 2});
        stage.placeHero(1, 1);
        QVERIFY(!stage.world->isSolid(stage.heroBox()));
        stage.world->setAngle(plank, 90);
        QCOMPARE(stage.state(plank).bounds, (Box{{48, -2}, {80, 2}}));
        QVERIFY(stage.world->isSolid(Vec2{70, 0}) && !stage.world->isSolid(Vec2{70, 0}, plank));
        QVERIFY(stage.world->castRay({70, -34}, {70, 30})->body == plank);
        QCOMPARE(stage.world->castRay({70, -34}, {70, 30}, plank)->point, (Vec2{70, 16}));
    }

    void degenerateTileShapesNeverReachBox2d() {
        Random random(8);
        for (int round = 0; round < 60; ++round) {
            Stage stage({"########", "########", "", "========"});
            std::vector<Vec2> points(random.between(0, 9));
            for (Vec2& point : points) {
                const double along = random.between(0, 4) * (round % 2 == 0 ? 4 : 0.03);
                point = {along, along + random.between(0, 1) * (round % 3) * 0.05};
            }
            stage.map.setShapes('#', {{points}, {{{0, 8}, {8, 8}, {16, 8}}}});
            stage.repaint({}, {});
            const BodyHandle crate = stage.add(BodyKind::Dynamic, {4, -1}, {1, 1}, {.turns = true});
            stage.run(60);
            QVERIFY(stage.state(crate).position.y < 64);
        }
    }

    void anyNumberIsSafe() {
        Random random(9);
        const auto number = [&] { return wildNumber(random); };
        const auto vector = [&] { return Vec2{number(), number()}; };
        for (int round = 0; round < 40; ++round) {
            Stage stage({"#/-H", "####"});
            for (int count = 0; count < 10; ++count) {
                const BodyHandle body = stage.world->add({BodyKind(random.between(0, 6) % 4),
                                                          {ColliderShape(count % 2), vector(), vector()},
                                                          {number(), number(), number(), count % 3 != 0},
                                                          vector(),
                                                          number()});
                stage.world->setVelocity(body, vector());
                stage.world->setSpin(body, number());
                stage.world->push({body, vector()});
                stage.run(3);
                stage.world->moveTo(body, vector());
                stage.world->setAngle(body, number());
                stage.world->castRay(vector(), vector());
                stage.world->isSolid(Box{vector(), vector()});
                stage.run(3);
                const BodyState state = stage.state(body);
                QVERIFY(std::isfinite(state.position.length() + state.velocity.length() + state.angle +
                                      state.spin));

                const PlatformerComponent platformer{{},       {true, "", number(), number(), number()},
                                                     number(), number(),
                                                     number(), number(),
                                                     number(), number(),
                                                     number(), number(),
                                                     -5,       1000,
                                                     1000,     true,
                                                     number(), true,
                                                     number()};
                const MoverStep step =
                    stepMover({.position = vector(), .velocity = vector(), .grounded = true},
                              {.move = number(), .jump = count % 2 == 0},
                              {platformer, {vector(), vector()}, number()}, *stage.world);
                QVERIFY(std::isfinite(step.state.position.length() + step.state.velocity.length()));
            }
        }
    }
};

RETAKE_TEST(BodiesTest)
#include "bodies_test.moc"
