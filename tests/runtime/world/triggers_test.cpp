#include "runtime/content/saved_data.h"
#include "runtime/storage/yaml_reader.h"
#include "runtime/storage/yaml_writer.h"
#include "runtime/world/saves.h"
#include "runtime/world/trigger_log.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

/// A block with these triggers, which stands on the floor.
void addBlock(GameScene& scene, const std::string& id, int x, const std::string& triggers,
              const std::string& more = "") {
    scene.place("id: " + id + ", prefab: block, position: [" + std::to_string(x) +
                ", 112], components: {triggers: {list: [" + triggers + "]}, " + more + "}");
}

/// From x = 80 to 112.
void addArea(GameScene& scene, const std::string& triggers, const std::string& level = "main") {
    scene.place("id: area, shape: box, position: [80, 80], size: [32, 32], components: {triggers: {list: [" +
                    triggers + "]}}",
                level);
}

GameScene levelWith(const std::string& triggers) {
    return GameScene(flatMap(), "triggers: [" + triggers + "]");
}

std::string variable(GameScene& scene, const char* name = "n") {
    return scene.world().variables()[name].text();
}

std::string counting(const std::string& event, const std::string& name = "n", const std::string& more = "") {
    return "{when: {" + event + "}, do: [{step: add, variable: " + name + "}], " + more + "}";
}

std::string atStart(const std::string& steps) {
    return "{when: {event: start}, do: [" + steps + "]}";
}

} // namespace

class TriggersTest : public QObject {
    Q_OBJECT

private slots:
    void enterStayAndLeaveFollowThePlayer() {
        GameScene scene;
        addArea(scene, counting("event: enter", "in") + ", " + counting("event: leave", "out") + ", " +
                           counting("event: stay"));
        scene.play("20 right");
        QVERIFY(scene.world().variables().empty());
        scene.play("10 right");
        QCOMPARE(variable(scene, "in") + ',' + variable(scene, "out"), std::string("1,"));
        scene.play("40 right");
        QCOMPARE(variable(scene, "in") + ',' + variable(scene, "out"), std::string("1,1"));
        // 32 pixels and the hero's 8, at 110 a second.
        QCOMPARE(variable(scene), std::string("21"));
    }

    void anAreaIsItsShapeAndNotItsBounds() {
        const std::string triggers = ", components: {triggers: {list: [" + counting("event: enter") + "]}}";
        for (const std::string shape :
             {"shape: polygon, position: [0, 40], points: [[0, 0], [100, 0], [100, 70]]",
              "shape: circle, position: [42, 40], size: [60, 60]"}) {
            GameScene scene;
            scene.place(std::string("id: area, ").append(shape).append(triggers));
            scene.play("5");
            QCOMPARE(variable(scene), std::string());
            scene.play("40 right");
            QCOMPARE(variable(scene), std::string("1"));
        }
    }

    void whatIsDestroyedInsideLeavesOnce() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "rock", "{tags: [heavy], components: {collider: {}}}");
        scene.place("id: rock, prefab: rock, position: [96, 112]");
        addArea(scene, counting("event: leave, who: tagged, tag: heavy"));
        scene.play("60 right");
        QCOMPARE(variable(scene), std::string());
        scene.world().destroy(scene.entity("rock"));
        scene.play("5");
        QCOMPARE(variable(scene), std::string("1"));
    }

    void aKeyOpensADoorAndTheLogSaysWhyItDidNot() {
        GameScene scene;
        addBlock(scene, "key", 12,
                 "{when: {event: touch}, do: [{step: add, variable: keys}, {step: destroy}]}");
        addBlock(scene, "door", 100,
                 "{name: Unlock, when: {event: touch}, runs: once, if: [{variable: keys}], do: [{step: move, "
                 "offset: [0, -32]}]}",
                 "collider: {solid: true}");
        takeTriggerNotes(scene.world());
        scene.play("60 right");
        QCOMPARE(scene.position().rounded().x, 88);
        const std::vector<TriggerNote> notes = takeTriggerNotes(scene.world());
        QCOMPARE(notes.size(), std::size_t(1));
        QCOMPARE(notes[0].title, std::string("block: Unlock"));
        QCOMPARE(notes[0].reason, std::string("it needs: keys is at least 1 (it is 0)"));
        scene.play("60 left\n120 right");
        QVERIFY(scene.position().x > 120);
        QCOMPARE(scene.position("door"), (Vec2{100, 80}));
        QCOMPARE(scene.problems, std::string());
    }

    void andBindsTighterThanOr() {
        for (int bits = 0; bits < 8; ++bits) {
            GameScene scene = levelWith("{when: {event: start}, if: [{variable: a}, {variable: b, not: "
                                        "true}, {variable: c, join: or}], "
                                        "do: [{step: set, variable: n, value: met}], else: [{step: set, "
                                        "variable: n, value: unmet}]}");
            const std::array<bool, 3> is{(bits & 1) != 0, (bits & 2) != 0, (bits & 4) != 0};
            for (const int index : {0, 1, 2}) {
                scene.world().setVariable(std::string(1, char('a' + index)), is.at(index));
            }
            scene.play("1");
            QCOMPARE(variable(scene), std::string((is[0] && !is[1]) || is[2] ? "met" : "unmet"));
        }
    }

    void timersRepeatRestOrFireOnce() {
        const std::string timer = "event: timer, seconds: 0.5";
        GameScene scene = levelWith(counting(timer) + ", " + counting(timer, "once", "runs: once") + ", " +
                                    counting(timer, "cooled", "runs: cooldown, cooldown: 1") + ", " +
                                    counting(timer + ", delay: 1", "late") + ", " +
                                    counting(timer, "off", "enabled: false"));
        scene.play("180");
        QVERIFY(scene.world().variables() == (Record{{"n", 6}, {"once", 1}, {"cooled", 3}, {"late", 4}}));
    }

    void chanceComesUpAboutAsOftenAsItSays() {
        GameScene scene =
            levelWith(counting("event: timer, seconds: 0.01", "n", "if: [{test: chance, percent: 25}]"));
        scene.play("2000");
        QVERIFY(std::abs(std::stoi(variable(scene)) - 500) < 80);
    }

    void actionsVariablesAndSignalsLeadToEachOther() {
        GameScene scene =
            levelWith("{when: {event: action, action: up}, do: [{step: toggle, variable: lit}]}, "
                      "{when: {event: variable, variable: lit}, do: [{step: signal, signal: bell}]}, " +
                      counting("event: signal, signal: bell") + ", " +
                      counting("event: signal, signal: horn", "other"));
        scene.play("5 up\n5\n5 up");
        QVERIFY(scene.world().variables() == (Record{{"n", 2}, {"lit", false}}));
    }

    void signalsThatBreedDoNotHangTheGame() {
        const std::string twice = "{step: signal, signal: a}, {step: signal, signal: a}";
        GameScene scene =
            levelWith(atStart(twice) + ", {when: {event: signal, signal: a}, do: [" + twice + "]}");
        scene.play("20");
        QVERIFY(scene.problems.find("signals past 10000") != std::string::npos);
    }

    void crowdsThatAllActOnEachOtherDoNotHangTheGame() {
        GameScene scene = levelWith(
            "{when: {event: timer, seconds: 0.01}, do: [{step: spawn, spawns: twin, who: player}]}");
        scene.add(AssetKind::Prefab, "twin",
                  "components: {platformer: {}, triggers: {list: [{when: {event: start}, do: [{step: show, "
                  "who: anything}]}]}}");
        scene.play("12");
        QVERIFY(scene.problems.find("touches past 200000") != std::string::npos);
        QVERIFY(scene.problems.find("triggers dealt with more than 500000") != std::string::npos);
    }

    void theLastOneDestroyedIsNoLongerCounted() {
        GameScene scene = levelWith("{when: {event: destroyed, who: prefab, prefab: block}, "
                                    "if: [{test: count, who: prefab, prefab: block, is: equal, count: 0}], "
                                    "do: [{step: spawn, spawns: hero, who: other}, {step: win}]}");
        addBlock(scene, "a", 200, "");
        addBlock(scene, "b", 300,
                 "{when: {event: destroyed, who: this}, do: [{step: wait}, {step: add, variable: n}]}");
        scene.play("1");
        scene.world().destroy(scene.entity("a"));
        scene.play("1");
        QVERIFY(!scene.world().won());
        scene.world().destroy(scene.entity("b"));
        scene.play("40");
        QVERIFY(scene.world().won());
        QCOMPARE(scene.world().position(scene.world().findByPrefab("hero").at(1)).x, 300.0);
        QCOMPARE(variable(scene), std::string("1"));
    }

    void aTimedTrapKillsOnlyWhileItIsOut() {
        GameScene scene;
        addBlock(scene, "trap", 40,
                 "{when: {event: timer, seconds: 1}, do: [{step: set_field, field: hazard.active, value: "
                 "true}, {step: wait, seconds: 0.1}, "
                 "{step: set_field, field: hazard.active, value: false}]}, " +
                     counting("event: death"),
                 "hazard: {active: false}");
        scene.play("60");
        QCOMPARE(scene.world().deaths(), 0);
        scene.play("50");
        QCOMPARE(scene.world().deaths(), 6);
        QCOMPARE(variable(scene), std::string("6"));
    }

    void aSignTalksAndTheAnswerDecides() {
        GameScene scene;
        addBlock(scene, "sign", 52,
                 "{when: {event: interact, action: up}, do: [{step: say, text: \"Café?\", answers: [{text: "
                 "Yes, do: [{step: set, variable: n, value: tea}]}, "
                 "{text: No, do: [{step: set, variable: n, value: none}]}]}, {step: add, variable: after}]}");
        scene.play("1");
        const Surface before = scene.frame();
        // The player walks in front of it, whichever was placed first.
        addBlock(scene, "zzz", 40, "");
        QCOMPARE(scene.shownAt({40, 104}), paints::idle);
        scene.play("1 up\n30 right");
        QCOMPARE(scene.position(), (Vec2{40, 112}));
        QVERIFY(scene.frame().hash() != before.hash());
        QCOMPARE(variable(scene, "after"), std::string());
        scene.play("1 down\n10 jump");
        QCOMPARE(variable(scene) + variable(scene, "after"), std::string("none1"));
        // The press that answered was no jump.
        QCOMPARE(scene.position(), (Vec2{40, 112}));
        scene.play("10 right");
        QVERIFY(scene.position().x > 40);
    }

    void stepsChangeCellsAndCollisionFollows() {
        GameScene scene;
        scene.place("id: gap, shape: box, position: [64, 112], size: [48, 16]");
        addBlock(scene, "a", 200,
                 atStart("{step: clear_tiles, layer: tiles, place: gap}, {step: wait}, {step: set_values, "
                         "layer: values, place: gap}, "
                         "{step: set_tiles, layer: tiles, tileset: tiles}"));
        scene.play("2");
        QVERIFY(scene.world().solidAt({60, 120}) && !scene.world().solidAt({70, 120}) &&
                !scene.world().solidAt({110, 120}));
        scene.play("30");
        QCOMPARE(scene.shownAt({70, 120}), paints::grass);
        QVERIFY(scene.world().solidAt({200, 100}));
    }

    void aMoveAlongAPathCanBeWaitedFor() {
        GameScene scene;
        scene.place("id: way, shape: path, position: [200, 112], points: [[0, 0], [30, 0], [30, -30]]");
        addBlock(scene, "a", 200, atStart("{step: follow, path: way, wait: true}, {step: add, variable: n}"));
        scene.play("46");
        QCOMPARE(scene.position("a"), (Vec2{230, 97}));
        QCOMPARE(variable(scene), std::string());
        scene.play("15");
        QCOMPARE(scene.position("a"), (Vec2{230, 82}));
        QCOMPARE(variable(scene), std::string("1"));
    }

    void aPathFollowerCarriesThePlayerAndTurnsBack() {
        GameScene scene;
        scene.place("id: lift, prefab: block, position: [40, 80], components: {collider: {solid: true}, "
                    "path_follower: {offset: [60, 0], speed: 60}}");
        scene.place("id: hero, prefab: hero, position: [40, 64]");
        scene.play("80");
        QCOMPARE(scene.position("lift"), (Vec2{100, 80}));
        QVERIFY(std::abs(scene.position().x - 100) <= 2);
        scene.play("70");
        QCOMPARE(scene.position("lift"), (Vec2{40, 80}));
    }

    void followersOfALoopKeepTheirDistance() {
        GameScene scene;
        scene.place("id: way, shape: box, position: [200, 20], size: [30, 30]");
        const std::string follows =
            "prefab: block, components: {path_follower: {path: way, speed: 60, route: loop, pause: 0}}";
        scene.place("id: a, position: [200, 20], " + follows);
        scene.place("id: b, position: [231, 52], " + follows);
        scene.play("130");
        QCOMPARE(scene.position("a").rounded(), (Point{210, 20}));
        QCOMPARE(scene.position("b").rounded(), (Point{220, 50}));
    }

    void theCameraLooksShakesAndComesBack() {
        GameScene scene;
        addBlock(scene, "a", 300,
                 atStart("{step: wait}, {step: look, wait: true}, {step: wait}, {step: shake, strength: 8}, "
                         "{step: wait}, {step: look_back}"));
        scene.play("30");
        const Rect home = scene.world().view();
        scene.play("15");
        QVERIFY(scene.world().view().x > home.x + 50 && scene.world().view().x < 170);
        scene.play("30");
        QCOMPARE(scene.world().view().x, 220);
        scene.play("17");
        QVERIFY(scene.world().view().topLeft() != (Point{220, home.y}));
        scene.play("90");
        QCOMPARE(scene.world().view(), home);
    }

    void aCameraZoneHoldsTheViewInItsRoom() {
        GameScene scene;
        scene.place("id: a, shape: box, position: [0, 32], size: [160, 96], components: {camera_zone: {}}");
        scene.place("id: b, shape: box, position: [160, 16], size: [160, 96], components: {camera_zone: {}}");
        scene.play("65 right");
        QCOMPARE(scene.world().view().topLeft(), (Point{0, 32}));
        scene.play("20 right");
        QVERIFY(scene.world().view().x > 0 && scene.world().view().x < 160);
        scene.play("30");
        QCOMPARE(scene.world().view().topLeft(), (Point{160, 16}));
    }

    void aDoorFadesLeadsToAnEntranceAndWhatWasRememberedStays() {
        GameScene scene;
        scene.addLevel("cave", flatMap());
        scene.place("id: in, position: [300, 112], components: {entrance: {name: west}}", "cave");
        scene.place("id: out, position: [300, 112], components: {triggers: {list: [{when: {event: interact, "
                    "action: down}, "
                    "do: [{step: go_to, level: main}]}]}}",
                    "cave");
        addBlock(scene, "gone", 200, "");
        addBlock(scene, "back", 220, "");
        addBlock(scene, "gate", 240,
                 "{when: {event: start}, runs: once, remembered: true, do: [{step: add, variable: n}, {step: "
                 "move, offset: [0, -8]}, "
                 "{step: destroy, who: entity, entity: gone}, {step: set_field, field: sprite.opacity, "
                 "value: 0.5}, {step: set_values, layer: values}]}, " +
                     atStart("{step: destroy, who: entity, entity: back}")
                         .insert(1, "if: [{variable: visits, not: true}], "));
        addArea(scene, "{do: [{step: add, variable: visits}, {step: fade_out}, {step: go_to, level: cave, "
                       "entrance: west}, {step: fade_in}]}");
        scene.play("25 right\n27");
        QVERIFY(scene.shownAt({80, 120}).red() < 16);
        scene.play("60");
        QCOMPARE(scene.world().levelName(), std::string("cave"));
        QCOMPARE(scene.position(), (Vec2{300, 112}));
        QCOMPARE(scene.shownAt({300, 120}), paints::rock);

        scene.play("1 down\n30");
        QCOMPARE(scene.world().levelName(), std::string("main"));
        QVERIFY(!scene.entity("gone") && scene.entity("back"));
        QCOMPARE(scene.position("gate"), (Vec2{240, 104}));
        QVERIFY(scene.world().field(scene.entity("gate"), "sprite", "opacity") == Value(0.5));
        QCOMPARE(scene.world().cellValue("values", {14, 6}), 1);
        QCOMPARE(variable(scene), std::string("1"));
        QCOMPARE(scene.problems, std::string());
    }

    void whatIsRememberedIsSavedAndANewGameForgetsIt() {
        GameScene scene;
        addBlock(scene, "gate", 240,
                 "{when: {event: action, action: up}, runs: once, remembered: true, do: [{step: add, "
                 "variable: n}, "
                 "{step: move, offset: [0, -8]}, {step: set_field, field: sprite.opacity, value: 0.5}, "
                 "{step: set_values, layer: values}]}");
        addBlock(scene, "desk", 300, "{when: {event: action, action: down}, do: [{step: save}]}");
        scene.play("1 up\n20\n1 down");
        const Record file =
            readYaml(writeYaml(savedData(scene.world().state()), SavedData::schema(), "saved"), "saved");
        startNewGame(scene.world().state(), "");
        scene.play("1");
        QCOMPARE(scene.position("gate"), (Vec2{240, 112}));

        beginSaves(scene.world().state(), file);
        QVERIFY(loadGame(scene.world().state()));
        scene.play("2\n1 up\n20");
        QCOMPARE(scene.position("gate"), (Vec2{240, 104}));
        QVERIFY(scene.world().field(scene.entity("gate"), "sprite", "opacity") == Value(0.5));
        QCOMPARE(variable(scene) + scene.problems, std::string("1"));
    }

    void aLevelThatFadesInIsDarkFromItsFirstPicture() {
        GameScene scene;
        scene.addLevel("cave", flatMap(),
                       "triggers: [" + atStart("{step: add, variable: n}, {step: fade_in}") + "]");
        scene.world().goToLevel("cave");
        scene.play("1");
        QVERIFY(scene.shownAt({80, 120}).red() < 16);
        scene.play("40");
        QCOMPARE(scene.shownAt({80, 120}), paints::rock);
        QCOMPARE(variable(scene), std::string("1"));
    }

    void arrivingInADoorIsNotEnteringIt() {
        GameScene scene;
        scene.addLevel("cave", flatMap());
        for (const auto& [here, there] : {std::pair{"main", "cave"}, {"cave", "main"}}) {
            scene.place(
                std::string("id: door, shape: box, position: [80, 80], size: [16, 32], components: "
                            "{entrance: {}, triggers: {list: "
                            "[{do: [{step: add, variable: n}, {step: go_to, entrance: door, level: ") +
                    there + "}]}]}}",
                here);
        }
        scene.play("24 right\n60");
        QCOMPARE(scene.world().levelName() + variable(scene), std::string("cave1"));
        scene.play("20 left\n10\n24 right\n10");
        QCOMPARE(scene.world().levelName() + variable(scene), std::string("main2"));

        GameScene pads;
        addBlock(pads, "a", 60, "{do: [{step: add, variable: n}, {step: teleport, who: other, place: b}]}");
        addBlock(pads, "b", 300, "{do: [{step: add, variable: n}, {step: teleport, who: other, place: a}]}");
        pads.play("9 right\n30");
        QVERIFY(pads.position().x >= 300);
        QCOMPARE(variable(pads), std::string("1"));
    }

    void aPickupsTouchFiresAndCanKeepItTaken() {
        GameScene scene;
        addBlock(scene, "coin", 70,
                 "{when: {event: touch}, remembered: true, do: [{step: add, variable: n}, {step: destroy}]}",
                 "pickup: {}");
        scene.play("30 right");
        QCOMPARE(variable(scene) + variable(scene, "score"), std::string("11"));
        scene.world().goToLevel("main");
        scene.play("2");
        QVERIFY(!scene.entity("coin"));
    }

    void aCheckpointIsWhereThePlayerComesBack() {
        GameScene scene;
        addArea(scene, "{do: [{step: checkpoint}]}, {when: {event: leave}, do: [{step: kill, who: other}]}");
        scene.play("46 right\n1");
        QCOMPARE(scene.world().deaths(), 1);
        QVERIFY(std::abs(scene.position().x - 96) < 2);
    }

    void losingStartsTheLevelAsItWasFound() {
        GameScene scene;
        addArea(scene, "{remembered: true, do: [{step: add, variable: n}, {step: clear_tiles, layer: tiles, "
                       "place: a}, {step: destroy}, {step: lose}]}");
        scene.place("id: a, position: [200, 128]");
        scene.play("90 right");
        QVERIFY(scene.position().x < 100);
        QCOMPARE(variable(scene), std::string("1"));
        scene.play("1 jump\n1");
        QCOMPARE(scene.position().x, 40.0);
        QCOMPARE(variable(scene), std::string());
        QVERIFY(scene.entity("area") && scene.world().solidAt({200, 120}));
    }

    void aTriggerCallsLua() {
        GameScene scene;
        scene.add(AssetKind::Script, "gate", "function open(self, other) print(self.id, other.id) end");
        addArea(scene, "{do: [{step: call, script: gate, function: open}]}");
        scene.play("30 right");
        QCOMPARE(scene.log, std::string("area\thero"));
    }

    void scriptsCanStageWhatTriggersCan() {
        GameScene scene;
        scene.place("id: way, name: way, shape: path, position: [300, 112], points: [[0, 0], [30, 0]]");
        scene.placeScripted("guide", {300, 112},
                            "function start(self)\n"
                            "camera.look_at(self, 0)\n"
                            "self:follow(game.find('way'), 60)\n"
                            "wait_until(function() return not self.following end)\n"
                            "dialogue.say('Well?', 'Guide', {'Stay', 'Give up'})\n"
                            "wait_until(dialogue.is_over)\n"
                            "print(self.x, game.view() > 200, dialogue.answer())\n"
                            "camera.fade_out(0, '#ff0000')\n"
                            "game.lose('')\n"
                            "end\n");
        scene.play("60\n1 down\n1 jump\n5");
        QCOMPARE(scene.log, std::string("330.0\ttrue\t2"));
        QCOMPARE(scene.shownAt({330, 100}), Color{0xffff0000});
        scene.play("180");
        QVERIFY(scene.position("guide").x < 320);
    }

    void anEditKeepsTheStateOfTheTriggersThatItLeaves() {
        GameScene scene;
        const std::string once = counting("event: stay", "n", "runs: once");
        addBlock(scene, "a", 40, once);
        scene.play("2");
        addBlock(scene, "a", 40, counting("event: stay", "fresh", "runs: once") + ", " + once);
        scene.play("2");
        QVERIFY(scene.world().variables() == (Record{{"n", 1}, {"fresh", 1}}));
    }

    void aStepThatCannotBeDoneNamesItsLineAndTheRestGoOn() {
        GameScene scene;
        scene.add(AssetKind::Prefab, "lever",
                  "components:\n  triggers:\n    list:\n      - when: {event: start}\n        do:\n"
                  "          - {step: wait, seconds: 0}\n          - {step: go_to, level: main, entrance: "
                  "attic}\n          - {step: add, variable: n}\n");
        scene.place("id: a, prefab: lever");
        scene.play("2");
        QCOMPARE(
            scene.problems,
            std::string(
                R"(prefabs/lever.prefab.yaml:7: error: no entrance "attic" in level "main"; it has none)"));
        QCOMPARE(variable(scene), std::string("1"));
    }
};

RETAKE_TEST(TriggersTest)
#include "triggers_test.moc"
