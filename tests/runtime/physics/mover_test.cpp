#include "runtime/base/random.h"
#include "tests/runtime/physics/stage.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

constexpr MoverInput left{-1};
constexpr MoverInput right{1};
constexpr MoverInput up{.up = true};
constexpr MoverInput down{.down = true};
constexpr MoverInput jump{.jump = true};
constexpr double exact = 1e-6;

/// How high the feet get when jump is held for so many ticks.
double heightOfJump(Stage& stage, int held) {
    const double start = stage.hero.position.y;
    double height = 0;
    for (int tick = 0; tick < 90; ++tick) {
        stage.tick({.jump = tick < held});
        height = std::max(height, start - stage.hero.position.y);
    }
    return height;
}

} // namespace

/// Each test runs with 8-pixel and 16-pixel tiles.
class MoverTest : public QObject {
    Q_OBJECT

    static Stage stageOf(const std::vector<std::string>& rows, double gravity = 900) {
        QFETCH_GLOBAL(int, side);
        return Stage(rows, side, gravity);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("side");
        QTest::newRow("8") << 8;
        QTest::newRow("16") << 16;
    }

    void holdingLongerJumpsHigher() {
        Stage stage = stageOf({"###"});
        stage.placeHero(1.5, 0);
        double last = heightOfJump(stage, 1);
        VERIFY_NEAR(last, stage.platformer.shortJumpHeight, 0.5);
        for (int held = 2; held < 30; ++held) {
            const double height = heightOfJump(stage, held);
            QVERIFY(height > last - 0.05 && height < last + 5);
            last = height;
        }
        QVERIFY(last >= stage.platformer.jumpHeight && last < stage.platformer.jumpHeight + 0.25);
    }

    void clearsALedgeOfJustTheJumpHeight() {
        Stage stage = stageOf({"  ########", "  #", "  #", "###"});
        stage.platformer.jumpHeight = 3 * stage.side;
        stage.placeHero(1.625, 3);
        stage.run(40, {.move = 1, .jump = true});
        QVERIFY(stage.hero.grounded);
        VERIFY_NEAR(stage.hero.position.y, 0, exact);
    }

    void coyoteTimeLastsItsTicks() {
        for (const int late : {1, 6, 7}) {
            Stage stage = stageOf({"##"});
            stage.placeHero(1, 0);
            QVERIFY(stage.runUntil(right, [&] { return !stage.hero.grounded; }));
            stage.run(late - 1);
            QCOMPARE(stage.tick(jump).jumped, late <= stage.platformer.coyoteTicks);
            stage.tick();
            QVERIFY(!stage.tick(jump).jumped);
        }
    }

    void aJumpPressedJustBeforeLandingCounts() {
        Stage stage = stageOf({"###"});
        stage.placeHero(1.5, -8);
        int fall = 1;
        while (!stage.tick().landed) {
            QVERIFY(++fall < 100);
        }
        for (const int early : {1, 7, 8}) {
            stage.placeHero(1.5, -8);
            stage.run(fall - early);
            stage.run(early, jump);
            QCOMPARE(stage.tick(jump).jumped, early <= stage.platformer.jumpBufferTicks);
        }
    }

    void bumpsItsHeadButSlipsPastACorner() {
        Stage stage = stageOf({"#", "", "", "###"});
        stage.placeHero(0.5, 3);
        VERIFY_NEAR(heightOfJump(stage, 90), stage.at(0, 1.125).y, exact);
        stage.placeHero(1.25, 3);
        QVERIFY(heightOfJump(stage, 90) >= stage.platformer.jumpHeight);
    }

    void aSpringIsNotCutShort() {
        Stage stage = stageOf({"###"});
        stage.placeHero(1.5, 0);
        stage.hero.velocity.y = -600;
        VERIFY_NEAR(heightOfJump(stage, 0), 200, 0.5);
    }

    void keepsItsSpeedAndFootingOverJoinsAndSlopes() {
        Stage stage =
            stageOf({"              /\\", R"(             /##\  /\/\   ab#\)", std::string(44, '#')});
        for (const double speed : {110, 37, 400}) {
            stage.platformer.runSpeed = speed;
            stage.platformer.acceleration = 50000;
            for (const int way : {1, -1}) {
                stage.placeHero(way > 0 ? 2 : 42, 2);
                while (std::abs(stage.hero.position.x / stage.side - 22) <= 20) {
                    const double before = stage.hero.position.x;
                    stage.tick({double(way)});
                    VERIFY_NEAR(stage.hero.position.x - before, way * speed / 60, exact);
                    QVERIFY(stage.hero.grounded);
                }
            }
        }
    }

    void doesNotCreepDownASlope() {
        Stage stage = stageOf({"  /", " /#", "/##"});
        stage.placeHero(1.3, 0);
        stage.run(60);
        const MoverState rested = stage.hero;
        QVERIFY(rested.grounded);
        QCOMPARE(rested.position.x, stage.at(1.3, 0).x);
        stage.run(600);
        VERIFY_NEAR((stage.hero.position - rested.position).length(), 0, exact);
    }

    void doesNotHangOnWallsOrSteepFaces() {
        const auto ticksToLand = [](const std::vector<std::string>& rows, double x, MoverInput input) {
            Stage stage = stageOf(rows);
            stage.placeHero(x, 1);
            int ticks = 0;
            while (!stage.tick(input).landed && ticks < 200) {
                ++ticks;
            }
            return ticks;
        };
        const int free = ticksToLand({"", "", "", "", "####"}, 1.5, {});
        QCOMPARE(ticksToLand({"  #", "  #", "  #", "  #", "####"}, 1.5, right), free);
        QCOMPARE(ticksToLand({"", "   S", "   #", "  S#", "####"}, 3, right), free);
    }

    void canJumpOutOfASteepNotch() {
        Stage stage = stageOf({"", "ZS", "##"});
        stage.placeHero(0.9, -1);
        stage.run(60);
        QVERIFY(stage.hero.grounded);
        QVERIFY(!stage.tick().landed);
        QVERIFY(heightOfJump(stage, 90) > 50);
    }

    void aOneWayPlatformHoldsToItsVeryEnds() {
        Stage stage = stageOf({"  --"});
        for (const double x : {1.63, 3.0, 4.37}) {
            stage.placeHero(x, -20);
            stage.run(120);
            QVERIFY(stage.hero.grounded);
            VERIFY_NEAR(stage.hero.position.y, 0, exact);
        }
    }

    void aShortJumpIsNotLiftedOntoAOneWayPlatform() {
        Stage stage = stageOf({"---", "", "###"});
        stage.placeHero(1.5, 2);
        stage.platformer.jumpHeight = 2 * stage.side - 0.5;
        stage.run(90, jump);
        VERIFY_NEAR(stage.hero.position.y, 2 * stage.side, exact);
        stage.platformer.jumpHeight = 2 * stage.side;
        stage.tick();
        stage.run(90, jump);
        VERIFY_NEAR(stage.hero.position.y, 0, exact);
    }

    void downAndJumpDropsThroughOnePlatform() {
        Stage stage = stageOf({"", "---", "---"});
        stage.add(BodyKind::OneWay, {1.5, 0.5}, {3, 0.5});
        stage.placeHero(1.5, 0);
        for (const int row : {1, 2}) {
            QVERIFY(!stage.tick({.down = true, .jump = true}).jumped);
            stage.run(40);
            VERIFY_NEAR(stage.hero.position.y, row * stage.side, exact);
        }
    }

    void oneWayStairsAreClimbedFromTheirFootOnly() {
        Stage stage = stageOf({"    r----", "   r", "#########"});
        stage.placeHero(7, 2);
        QVERIFY(stage.runUntil(left, [&] { return stage.hero.position.x < 2.5 * stage.side; }));
        VERIFY_NEAR(stage.hero.position.y, 2 * stage.side, exact);
        QVERIFY(stage.runUntil(right, [&] { return stage.hero.position.x > 7 * stage.side; }));
        VERIFY_NEAR(stage.hero.position.y, 0, exact);
    }

    void climbsALadderThroughAHoleAndBack() {
        Stage stage = stageOf({"#H#", " H", " H", " H", "###"});
        stage.placeHero(1.1, 4);
        stage.run(10, up);
        const Vec2 held = stage.hero.position;
        stage.run(30);
        QVERIFY(stage.hero.climbing);
        QCOMPARE(stage.hero.position, held);
        stage.run(120, up);
        QVERIFY(stage.hero.grounded && !stage.hero.climbing);
        VERIFY_NEAR(stage.hero.position.y, 0, exact);
        stage.placeHero(1.9, 0);
        stage.run(120, down);
        QVERIFY(stage.hero.grounded && !stage.hero.climbing);
        VERIFY_NEAR(stage.hero.position.y, 4 * stage.side, exact);
        stage.run(10, up);
        QVERIFY(stage.tick({.move = 1, .up = true, .jump = true}).jumped);
        stage.tick({.up = true, .jump = true});
        QVERIFY(!stage.hero.climbing);
    }

    void pushesACrateUpToAWall() {
        Stage stage = stageOf({"            #", "#############"});
        const BodyHandle crate = stage.add(BodyKind::Dynamic, {3, 1});
        stage.placeHero(1, 1);
        stage.run(30, right);
        const double before = stage.hero.position.x;
        stage.run(30, right);
        const double speed = (stage.hero.position.x - before) * 2;
        QVERIFY2(speed > 40 && speed < 70, qPrintable(QString::number(speed)));
        stage.run(300, right);
        VERIFY_NEAR(stage.state(crate).bounds.max.x, 12 * stage.side, 0.3);
        VERIFY_NEAR(stage.heroBox().max.x, stage.state(crate).bounds.min.x, 0.3);
        VERIFY_NEAR(stage.hero.position.y, stage.side, exact);
    }

    void aCratePushedIntoAPitMakesABridge() {
        for (const double start : {2.3, 2.41, 2.5, 2.66, 3.07}) {
            Stage stage = stageOf({"", "#### ########", "#############"});
            const BodyHandle crate = stage.add(BodyKind::Dynamic, {start, 1});
            stage.placeHero(1, 1);
            QVERIFY(stage.runUntil(right, [&] { return stage.hero.position.x > 8 * stage.side; }));
            VERIFY_NEAR((stage.state(crate).position - stage.at(4.5, 2)).length(), 0, 0.5);
        }
    }

    void aCrateRestsOnItsHead() {
        Stage stage = stageOf({"########"});
        stage.placeHero(1.5, 0);
        const BodyHandle crate = stage.add(BodyKind::Dynamic, {1.5, -5});
        stage.run(120);
        VERIFY_NEAR((stage.hero.position - stage.at(1.5, 0)).length(), 0, exact);
        VERIFY_NEAR(stage.state(crate).position.y, stage.heroBox().min.y, 0.3);
        stage.run(20, right);
        stage.run(60);
        VERIFY_NEAR(stage.state(crate).position.y, 0, 0.3);
    }

    void ridesMovingPlatforms() {
        for (const BodyKind kind : {BodyKind::Solid, BodyKind::OneWay}) {
            Stage stage = stageOf({});
            const BodyHandle platform = stage.add(kind, {0, 1}, {3, 1});
            stage.placeHero(0, 0);
            for (const Vec2 stride : {Vec2{1.3, 0}, Vec2{0, -2.1}, Vec2{-3, 9}, Vec2{20, -20}}) {
                for (int tick = 0; tick < 30; ++tick) {
                    stage.world->moveTo(platform, stage.state(platform).position + stride);
                    QVERIFY(!stage.tick().freed);
                    QVERIFY(stage.hero.grounded && stage.hero.ground == platform);
                    const Vec2 top = stage.state(platform).position - stage.at(0, 1);
                    VERIFY_NEAR((stage.hero.position - top).length(), 0, exact);
                }
            }
        }
    }

    void aRisingPlatformCatchesItAndASlidingWallShovesIt() {
        Stage stage = stageOf({});
        const BodyHandle lift = stage.add(BodyKind::OneWay, {0, 6}, {20, 0.25});
        const BodyHandle wall = stage.add(BodyKind::Solid, {-2, 10}, {1, 60});
        stage.placeHero(0, 0);
        for (int tick = 0; tick < 30; ++tick) {
            stage.world->moveTo(lift, stage.state(lift).position + Vec2{0, -6});
            stage.world->moveTo(wall, stage.state(wall).position + Vec2{1.5, 0});
            QVERIFY(!stage.tick().freed);
        }
        QVERIFY(stage.hero.ground == lift);
        VERIFY_NEAR(stage.heroBox().min.x, stage.state(wall).bounds.max.x, exact);
    }

    void isFreedFromPaintedTilesOrStaysStuck() {
        Stage stage = stageOf({"", "#####"});
        stage.placeHero(2.5, 1);
        stage.repaint({1, 0}, {"###"});
        QVERIFY(stage.tick().freed);
        VERIFY_NEAR((stage.hero.position - stage.at(2.5, 0)).length(), 0, exact);
        const Vec2 before = stage.hero.position;
        stage.repaint({-10, -12}, std::vector(24, std::string(24, '#')));
        QVERIFY(stage.tick(right).stuck);
        QCOMPARE(stage.hero.position, before);
    }

    void withoutGravityItWalksEveryWayAndPushes() {
        Stage stage = stageOf({std::string(40, '#'), "", "--------"}, 0);
        stage.placeHero(2, 9);
        stage.run(15, {.move = 1, .up = true});
        VERIFY_NEAR(stage.hero.velocity.length(), stage.platformer.runSpeed, exact);
        stage.run(100, {.move = 1, .up = true, .jump = true});
        VERIFY_NEAR(stage.heroBox().min.y, stage.side, exact);
        VERIFY_NEAR(stage.hero.velocity.x, stage.platformer.runSpeed * std::sqrt(0.5), 0.5);

        const BodyHandle crate = stage.add(BodyKind::Dynamic, {2, 4});
        stage.placeHero(2, 2);
        stage.run(90, down);
        stage.run(180);
        QVERIFY(stage.hero.grounded && stage.state(crate).position.y > 6 * stage.side);
        QVERIFY(!stage.state(crate).awake);
    }

    void neverEntersASolidAndIsAPureFunction() {
        Random random(5);
        for (int round = 0; round < 12; ++round) {
            Stage stage = stageOf({}, round % 4 == 0 ? 0 : 900);
            for (int count = 0; count < 500; ++count) {
                const Point tile{"##//abUS-rH"[random.between(0, 10)], 0};
                stage.map.set({random.between(-20, 20), random.between(2, 40)},
                              Cell::ofTile(0, tile, random.between(0, 7) * 2));
            }
            stage.repaint({}, {});
            stage.placeHero(0, -1);
            stage.platformer.airJumps = round % 3;
            stage.platformer.wallJump = stage.platformer.wallSlide = stage.platformer.dash = round % 3 != 0;
            stage.platformer.wallJumpPush = stage.platformer.dashSpeed = 150.0 * (round + 1);
            const MoverSetup setup{stage.platformer, stage.collider.box(), stage.map.level.props->gravity};
            MoverInput input;
            for (int tick = 0; tick < 2000; ++tick) {
                if (random.between(0, 9) == 0) {
                    input = {double(random.between(-1, 1)), random.unit() < 0.2, random.unit() < 0.4,
                             random.unit() < 0.4, random.unit() < 0.3};
                }
                if (random.between(0, 99) == 0) {
                    stage.hero.velocity = Vec2{random.unit() - 0.5, random.unit() - 0.3} * 3000;
                }
                if ((stage.hero.position / stage.side - Vec2{0, 20}).length() > 30) {
                    stage.placeHero(random.between(-9, 9), -1);
                }
                const MoverState expected = stepMover(stage.hero, input, setup, stage.world->tiles()).state;
                stage.tick(input);
                QVERIFY(stage.hero == expected);
                QVERIFY(!stage.world->isSolid(stage.heroBox()));
            }
        }
    }
};

RETAKE_TEST(MoverTest)
#include "mover_test.moc"
