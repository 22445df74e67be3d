#include "runtime/world/movers.h"
#include "tests/runtime/world/parts_scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

const std::string narrow = "collider: {size: [8, 16]}, ";
const std::string fromAbove = "gravity: 0";

/// How high the feet get above where they start.
double heightReached(GameScene& scene, const std::vector<std::pair<int, std::string>>& inputs) {
    const double start = scene.position().y;
    double height = 0;
    for (const auto& [ticks, held] : inputs) {
        for (int tick = 0; tick < ticks; ++tick) {
            scene.play("1 " + held);
            height = std::max(height, start - scene.position().y);
        }
    }
    return height;
}

Map shaft() {
    Map map(20, "#   #");
    map.emplace_back("# @ #");
    map.emplace_back("#####");
    return map;
}

/// Its doors are one cell wide.
Map maze() {
    return {"##########", "#@   #   #", "#### # # #", "#    # # #", "# #### # #", "#      # #", "##########"};
}

Point cellOf(GameScene& scene, const std::string& id = "hero") {
    return scene.world().level().props->cellAt(scene.position(id) -
                                               seatOf(scene.world().state(), live(scene, id)));
}

Value anyValue(const Field& field, Random& random) {
    const auto number = [&] {
        const double wanted = std::array{field.min, field.max, 0.0, 1.0, 3.0, 40.0}[random.between(0, 5)];
        return std::clamp(wanted, field.min, field.max);
    };
    switch (field.type) {
    case Type::Bool:
        return random.unit() < 0.5;
    case Type::Int:
        return std::min(int(number()), 3);
    case Type::Number:
        return number();
    case Type::Point:
        return Vec2{number(), number()};
    case Type::Enum:
        return field.choices[random.between<std::size_t>(0, field.choices.size() - 1)];
    case Type::EntityRef:
        return *Id::parse("e" + std::to_string(random.between(0, 9)));
    case Type::AssetRef:
        return field.asset == AssetKind::Prefab ? Value("block") : Value();
    default:
        return field.type == Type::Text ? Value(std::array{"jump", "died", "values"}[random.between(0, 2)])
                                        : Value();
    }
}

/// Replaces one of ten entities with a random mix of parts.
void placeAnything(GameScene& scene, Random& random) {
    Props<EntityProps> props = Props<EntityProps>()
                                   .with("id", *Id::parse("e" + std::to_string(random.between(0, 9))))
                                   .with("prefab", "block");
    props = props.with("position", Vec2::of({random.between(0, 160), random.between(0, 112)}));
    for (const char* component : {"collider", "platformer", "top_down", "grid_mover", "screen_wrap", "body",
                                  "joint", "health", "damage", "spawner", "pickup"}) {
        if (random.unit() < 0.3) {
            Record record;
            for (const Field& field : Components::schema().find(component)->schema->fields) {
                record.set(field.key, random.unit() < 0.5 ? anyValue(field, random) : Value());
            }
            props = props.withAt({"components", component}, record);
        }
    }
    const Level& level = *scene.project().find<Level>("main");
    Layer layer = *level.findLayer(*Id::parse("things"));
    layer.entities = layer.entities.with({props});
    scene.edit(scene.project().with("main", level.withLayer(std::move(layer))));
}

} // namespace

class MoversTest : public QObject {
    Q_OBJECT

private slots:
    void airJumpsAreSpentAndComeBackOnLanding() {
        for (const int airJumps : {0, 1, 2}) {
            GameScene scene;
            setHero(scene, narrow + "platformer: {air_jumps: " + std::to_string(airJumps) + "}");
            scene.play("2");
            for (int round = 0; round < 2; ++round) {
                const double height = heightReached(scene, {{20, "jump"},
                                                            {1, ""},
                                                            {20, "jump"},
                                                            {1, ""},
                                                            {20, "jump"},
                                                            {1, ""},
                                                            {20, "jump"},
                                                            {90, ""}});
                QCOMPARE(roundToInt(height / 54), airJumps + 1);
            }
        }
    }

    void wallJumpsClimbAShaft() {
        for (const bool on : {false, true}) {
            GameScene scene(shaft());
            setHero(scene, narrow + (on ? "platformer: {wall_jump: true}" : "platformer: {}"));
            scene.play("2");
            const double height = heightReached(scene, {{20, "jump right"},
                                                        {1, "right"},
                                                        {22, "jump left"},
                                                        {1, "left"},
                                                        {22, "jump right"},
                                                        {1, "right"},
                                                        {22, "jump left"}});
            QVERIFY(on ? height > 180 : height < 60);
        }
    }

    void itSlidesOnlyDownAWallThatItPressesAgainst() {
        GameScene scene(shaft());
        setHero(scene, narrow + "platformer: {wall_slide: true, wall_slide_speed: 30}");
        scene.place("id: hero, prefab: hero, position: [58, 32]");
        scene.play("40 right");
        QCOMPARE(live(scene).velocity.y, 30.0);
        scene.play("10");
        QVERIFY(live(scene).velocity.y > 150);
    }

    void theUnseenSideOfALevelGivesNoHold() {
        GameScene scene;
        setHero(scene, narrow + "platformer: {wall_jump: true, wall_slide: true}");
        scene.play("60 left");
        QVERIFY(heightReached(scene, {{20, "jump left"}, {1, "left"}, {15, "jump left"}}) < 56);
        QVERIFY(live(scene).velocity.y > 100);
    }

    void aDashGoesItsDistanceLevelAndOnceInTheAir() {
        GameScene scene;
        addAction(scene, "dash");
        setHero(scene,
                narrow +
                    "platformer: {dash: true, dash_distance: 50, dash_cooldown: 0, dash_sound: ding.wav}");
        scene.play("2\n12 jump");
        const Vec2 start = scene.position();
        scene.play("10 dash jump");
        QVERIFY((scene.position() - start - Vec2{50, 0}).length() < 1e-6);
        scene.play("1\n3 dash");
        QCOMPARE(scene.sounds, "ding.wav");
        scene.play("60\n1 dash left");
        QCOMPARE(live(scene).velocity.x, -300.0);
        QCOMPARE(scene.problems, "");
    }

    void aDashWaitsForItsCooldownAndStopsAtWalls() {
        GameScene scene({"", "", "", "", "", "", "  @     #", "############"});
        addAction(scene, "dash");
        setHero(scene, narrow + "platformer: {dash: true, dash_speed: 4000, dash_cooldown: 1}");
        scene.play("2\n1 dash\n30");
        const Vec2 first = scene.position();
        scene.play("1 dash\n35");
        QCOMPARE(scene.position(), first);
        scene.play("1 dash\n5");
        QCOMPARE(scene.position().rounded(), Point(124, 112));
    }

    void aMissingDashActionIsReported() {
        GameScene scene;
        setHero(scene, "platformer: {dash: true}");
        scene.play("2");
        QVERIFY2(scene.problems.find(R"(no action "dash")") != std::string::npos, scene.problems.c_str());
    }

    void topDownWalksEquallyFastEveryWayAndIgnoresGravity() {
        GameScene scene;
        setHero(scene, "top_down: {speed: 60}");
        scene.play("30 up right");
        QVERIFY(std::abs(live(scene).velocity.length() - 60) < 1e-9);
        scene.play("200 up\n20");
        QCOMPARE(scene.position().rounded().y, 16);
        QCOMPARE(scene.world().player(), scene.entity("hero"));
    }

    void eachLocalPlayerSteersItsOwn() {
        GameScene scene;
        setHero(scene, "platformer: {player_number: 1}");
        scene.place("id: second, position: [200, 112], components: {top_down: {player_number: 2}}");
        scene.place("id: anyone, position: [296, 112], components: {grid_mover: {}}");
        InputFrame input;
        input.hold(2, actionBits(scene.project().settings->actions, "right"));
        for (int tick = 0; tick < 18; ++tick) {
            scene.game().step(input);
        }
        QCOMPARE(scene.position().x, 40.0);
        QVERIFY(scene.position("second").x > 215);
        QCOMPARE(scene.position("anyone").x, 328.0);
    }

    void withoutDiagonalsTheLaterKeyWins() {
        GameScene scene;
        setHero(scene, "top_down: {diagonals: false, turns: true}");
        scene.play("20 right\n20 right up");
        QCOMPARE(live(scene).velocity, Vec2(0, -90));
        QCOMPARE(live(scene).rotation, -90.0);
    }

    void topDownSlipsIntoADoorOfItsOwnWidth() {
        GameScene scene({"#####", "#   #", "## ##", "#   #", "#####"}, fromAbove);
        setHero(scene, "top_down: {}");
        scene.place("id: hero, prefab: hero, position: [44.3, 32]");
        scene.play("60 down");
        QCOMPARE(scene.position().rounded(), Point(40, 64));
    }

    void everyMoverTakesPickupsDiesAndWins() {
        for (const std::string mover : {"top_down", "grid_mover"}) {
            GameScene scene({"", "@    ^", "          "}, fromAbove);
            setHero(scene, mover + ": {death_sound: ding.wav}");
            scene.place("id: coin, position: [40, 32], components: {pickup: {}}");
            scene.place("id: flag, position: [8, 48], components: {goal: {}}");
            QVERIFY(playUntil(scene, "right", [&] { return scene.game().deaths() == 1; }));
            QCOMPARE(scene.world().variables()["score"], Value(1));
            QCOMPARE(scene.position(), Vec2(8, 32));
            QCOMPARE(scene.sounds, "ding.wav");
            QVERIFY(playUntil(scene, "down", [&] { return scene.world().won(); }));
        }
    }

    void everyMoverWalksIntoTheNextLevelOfAWorld() {
        for (const std::string mover : {"top_down: {}", "grid_mover: {}, collider: {size: [12, 28]}"}) {
            GameScene scene({"", "", " @", "    "}, "gravity: 0, world: land");
            scene.addLevel("north", {"", "", "", "    "},
                           "gravity: 0, world: land, world_position: [0, -64]");
            setHero(scene, mover);
            QVERIFY(playUntil(scene, "up", [&] { return scene.world().levelName() == "north"; }));
            scene.play("90 up");
            QCOMPARE(scene.world().levelName(), "north");
            QCOMPARE(scene.position().rounded(), Point(24, 16));
        }
    }

    void aGridMoverTakesWholeStepsAndRemembersATap() {
        GameScene scene(maze(), fromAbove);
        setHero(scene, "grid_mover: {step_time: 0.2}");
        scene.play("1 right\n5");
        QCOMPARE(scene.position().rounded(), Point(32, 32));
        scene.play("1 right\n40");
        QCOMPARE(scene.position(), Vec2(56, 32));
        scene.play("30 up\n90 right");
        QCOMPARE(scene.position(), Vec2(72, 32));
        QCOMPARE(scene.world().wall(scene.entity("hero")), 1);
    }

    void oppositeKeysUndoAStepOnEveryGrid() {
        for (const std::string grid :
             {"grid: square", "grid: isometric, cell_size: [32, 16]", "grid: staggered, cell_size: [32, 16]",
              "grid: staggered, stagger_axis: x", "grid: hexagonal",
              "grid: hexagonal, stagger_axis: x, stagger_index: even"}) {
            GameScene scene(Map(9, std::string(9, ' ')), "gravity: 0, " + grid);
            setHero(scene, "grid_mover: {}");
            const Grid cells = *scene.project().find<Level>("main")->props;
            const Point start = cells.cellCenter({4, 4}).rounded();
            scene.place("id: hero, prefab: hero, position: [" + std::to_string(start.x) + ", " +
                        std::to_string(start.y + 1) + "]");
            scene.play("5");
            const Vec2 seated = scene.position();
            std::set<Point> reached;
            for (const auto& [there, back] : {std::pair{"up", "down"},
                                              {"down", "up"},
                                              {"left", "right"},
                                              {"right", "left"},
                                              {"up right", "down left"},
                                              {"up left", "down right"},
                                              {"down left", "up right"},
                                              {"down right", "up left"}}) {
                scene.play(std::string("1 ") + there + "\n12");
                reached.insert(cellOf(scene));
                scene.play(std::string("1 ") + back + "\n12");
                QVERIFY2(scene.position() == seated, (grid + " " + there).c_str());
            }
            const std::vector<Point> neighbours = cells.neighbours({4, 4});
            QVERIFY2(reached == std::set(neighbours.begin(), neighbours.end()), grid.c_str());
        }
    }

    void gridMoversPushOneBoxAndNeverShareASolidCell() {
        GameScene scene({"########", "#@     #", "#      #", "########"}, fromAbove);
        setHero(scene, "grid_mover: {}, collider: {solid: true}");
        scene.place("id: box, position: [40, 32], components: {grid_mover: {player: false, pushable: true}}");
        scene.place(
            "id: stop, position: [88, 32], components: {grid_mover: {player: false, pushable: true}}");
        scene.play("90 right");
        QCOMPARE(cellOf(scene), Point(3, 1));
        QCOMPARE(cellOf(scene, "box"), Point(4, 1));
        QCOMPARE(cellOf(scene, "stop"), Point(5, 1));

        scene.place("id: other, position: [72, 48], components: {grid_mover: {player: false}, collider: "
                    "{solid: true}}");
        scene.world().steer(scene.entity("other"), {.move = -1});
        scene.play("5 down");
        QCOMPARE(scene.position("other"), Vec2(72, 48));
        scene.play("30");
        QCOMPARE(cellOf(scene), Point(3, 2));
        QCOMPARE(cellOf(scene, "other"), Point(4, 2));
    }

    void aSmallGridMoverTouchesWhatItWalksInto() {
        GameScene scene({"#####", "#@  #", "#####"}, fromAbove);
        setHero(scene, "grid_mover: {}, collider: {size: [8, 8]}");
        scene.place("id: door, position: [56, 32], components: {collider: {size: [16, 16], solid: true}, "
                    "triggers: {list: [{when: {event: touch}, do: [{step: add, variable: knocks}]}]}}");
        const auto touched = [&] { return scene.world().touching(scene.entity("hero")); };
        scene.play("1 right");
        scene.play("30");
        QCOMPARE(cellOf(scene), Point(2, 1));
        QVERIFY(touched().empty());

        scene.play("20 right");
        QVERIFY(touched() == std::vector{scene.entity("door")});
        scene.play("1");
        QVERIFY(touched().empty());
        scene.play("1 right");
        QVERIFY(scene.world().variables()["knocks"] == Value(2));
        QCOMPARE(cellOf(scene), Point(2, 1));
    }

    void whatWrapsComesInAtTheOtherEdge() {
        GameScene scene({"", "", "", " @", "###   ####"});
        setHero(scene, narrow + "platformer: {}, screen_wrap: {}");
        scene.place("id: rock, position: [150, 8], components: {screen_wrap: {vertical: false}}");
        scene.world().setVelocity(scene.entity("rock"), {60, -60});
        scene.play("30 left");
        QCOMPARE(scene.position("rock"), Vec2(20, -22));
        QVERIFY(scene.position().x > 120 && scene.world().grounded(scene.entity("hero")));
        QVERIFY(playUntil(scene, "left", [&] { return scene.position().y < 20; }));
        QCOMPARE(scene.game().deaths(), 0);
    }

    void aWallAtTheOtherEdgeStopsWhatWraps() {
        for (const std::string mover : {"top_down", "grid_mover"}) {
            GameScene scene({" @   #", "      "}, fromAbove);
            setHero(scene, mover + ": {}, screen_wrap: {}");
            scene.play("60 left");
            QCOMPARE(scene.position().rounded(), Point(8, 16));
            scene.paint({5, 0}, ' ');
            scene.play("20 left");
            QVERIFY(scene.position().x > 48);
        }
    }

    void chasersFindTheirWayThroughAMaze() {
        for (const std::string mover :
             {"top_down: {", "top_down: {diagonals: false, ", "top_down: {speed: 300, ", "grid_mover: {",
              "grid_mover: {diagonals: true, "}) {
            GameScene scene(maze(), fromAbove);
            listenFor(scene, "arrived");
            scene.place("id: bat, position: [136, 96], components: {" + mover +
                        "player: false, chase: player}}");
            QVERIFY2(playUntil(scene, "", [&] { return heard(scene, "arrived") > 0; }), mover.c_str());
            QVERIFY((scene.position("bat") - scene.position()).length() < 1);
            QCOMPARE(scene.problems, "");
        }
    }

    void aChaserNeedsRangeAndSightAndKeepsItsDistance() {
        GameScene scene({"", "@  #        ", "            "}, fromAbove);
        const auto chaser = [&](const std::string& id, const std::string& fields) {
            scene.place("id: " + id + ", position: [136, 32], components: {top_down: {player: false, " +
                        fields + "}}");
        };
        chaser("far", "chase: player, chase_range: 100");
        chaser("blind", "chase: player, needs_sight: true");
        chaser("shy", "chase: entity, target: hero, stop_distance: 20");
        scene.play("240");
        QCOMPARE(scene.position("far"), Vec2(136, 32));
        QCOMPARE(scene.position("blind"), Vec2(136, 32));
        const double gap = (scene.position("shy") - scene.position()).length();
        QVERIFY(gap > 14 && gap < 21);
        scene.paint({3, 1}, ' ');
        scene.play("240");
        QVERIFY((scene.position("blind") - scene.position()).length() < 1);
    }

    void aChaserGoesRoundDearCells() {
        for (const std::string mover : {"top_down", "grid_mover"}) {
            GameScene scene({"@      ", "       ", "       "}, fromAbove);
            for (const int y : {0, 1}) {
                scene.world().setCellValue("values", {3, y}, 20);
            }
            scene.add(AssetKind::RuleSet, "soil", "tileset: tiles");
            scene.place("id: bat, position: [104, 16], components: {" + mover +
                        ": {player: false, chase: player, cost_layer: values}}");
            QVERIFY(playUntil(scene, "", [&] { return scene.position("bat").x <= 56; }));
            QVERIFY(scene.position("bat").y > 40);
            QCOMPARE(scene.problems, "");
        }
    }

    void aWalledInGoalInAnEndlessLevelDoesNotHoldTheGameUp() {
        GameScene scene({"###", "#@#", "###"}, "gravity: 0, endless: true");
        for (int index = 0; index < 5; ++index) {
            scene.place("id: bat" + std::to_string(index) +
                        ", position: [200, 32], components: {grid_mover: {player: false, chase: player}}");
        }
        scene.play("1");
        QVERIFY(live(scene, "bat0").walk->nextSearch > 60 && live(scene, "bat1").walk->nextSearch == 0);
        scene.play("100");
        QCOMPARE(cellOf(scene, "bat4"), Point(3, 1));
    }

    void anyMixOfPartsRunsAlikeUnderLiveEdits() {
        const auto hashOfRun = [](int seed) {
            Random random(seed);
            GameScene scene(maze(), std::array{"", "gravity: 0", "grid: hexagonal",
                                               "grid: isometric, endless: true"}[seed % 4]);
            for (int edit = 0; edit < 40; ++edit) {
                placeAnything(scene, random);
                scene.play(
                    std::array{"4 right", "4 left jump", "4 up", "4 down right"}[random.between(0, 3)]);
            }
            scene.frame();
            return scene.world().stateHash();
        };
        for (int seed = 0; seed < 12; ++seed) {
            QCOMPARE(hashOfRun(seed), hashOfRun(seed));
        }
    }

    void aScriptSendsAMoverAndAsksTheWay() {
        GameScene scene(maze(), fromAbove);
        scene.placeScripted("bat", {136, 96}, R"(
            function start(self)
                local path, cost = navigation.path(self.x, self.y - 8, 24, 24)
                print(#path, cost, path[#path].x, path[#path].y, path[1].column, path[1].row)
                print(navigation.path(24, 24, 8, 8))
                print(#navigation.range(24, 24, 3), navigation.in_sight(24, 24, 72, 24), navigation.in_sight(24, 24, 104, 24))
                print((pcall(navigation.path, 0, 0, 1, 1, {layer = "things"})), (pcall(navigation.path, 0, 0, 1, 1, {diagonal = true})))
                self:walk_to(24, 24)
            end)",
                            "grid_mover: {player: false}");
        scene.play("300");
        QCOMPARE(scene.problems, "");
        QCOMPARE(scene.log, "25\t25.0\t24.0\t24.0\t8\t4\nnil\n4\ttrue\tfalse\nfalse\tfalse");
        QCOMPARE(cellOf(scene, "bat"), Point(1, 1));
    }
};

RETAKE_TEST(MoversTest)
#include "movers_test.moc"
