#include "runtime/render/effects/specks.h"
#include "runtime/world/effects/effects_state.h"
#include "runtime/world/saves.h"
#include "tests/runtime/world/parts_scene.h"
#include "tests/support/test.h"

#include <utility>

using namespace retake;
using namespace retake::test;

namespace {

/// One black screen of 160 x 96.
GameScene night(const std::string& more = "", const Map& map = Map(6, std::string(10, ' '))) {
    return GameScene(map, "background: \"#000000\"" + more);
}

std::string atStart(const std::string& steps, const std::string& more = "") {
    return ", triggers: [{when: {event: start}, do: [" + steps + "]" + more + "}]";
}

/// The particles of the next frame.
std::vector<DrawCommand> particlesOf(GameScene& scene) {
    DrawList list;
    scene.game().draw(list);
    DrawList particles;
    for (const DrawCommand& command : list.commands()) {
        if (command.kind == DrawCommand::Kind::Swarm) {
            addParticles(particles, list, command);
        }
    }
    return particles.commands();
}

void addEmitter(GameScene& scene, const std::string& fields) {
    scene.place("id: a, position: [80, 48], components: {particles: {variety: 0, colors: [{}], " + fields +
                "}}");
}

int countLit(GameScene& scene, Rect area) {
    const Surface frame = scene.frame();
    int count = 0;
    for (int index = 0; index < area.width * area.height; ++index) {
        count +=
            frame.pixel(area.topLeft() + Point{index % area.width, index / area.width}) != Color{0xff000000}
                ? 1
                : 0;
    }
    return count;
}

Fog fogAt(GameScene& scene, Point cell, int player = 0) {
    return fogMapOf(scene.world().state())->at(cell, player);
}

} // namespace

class EffectsTest : public QObject {
    Q_OBJECT

private slots:
    void anEmitterKeepsItsRateTimesItsLifetimeAlive() {
        GameScene scene = night();
        addEmitter(scene, "rate: 50, lifetime: 2");
        QCOMPARE(particlesOf(scene).size(), 100U);
        scene.world().setField(scene.entity("a"), "particles", "active", false);
        scene.play("59");
        QCOMPARE(particlesOf(scene).size(), 50U);
        scene.play("60");
        QVERIFY(particlesOf(scene).empty());
    }

    void aParticleFollowsItsCurvesAndGravity() {
        GameScene scene = night();
        scene.place("id: a, position: [20, 20], components: {particles: {rate: 0, burst: 1, burst_on: start, "
                    "variety: 0, spread: 0, direction: 0, speed: 80, gravity: [0, 160], size: 20,"
                    " speed_curve: [[0, 1], [1, 0]], size_curve: [[1, 0], [0, 1]], colors: [{color: "
                    "\"#ff0000\"}, {at: 0.4, color: \"#0000ff\"}]}}");
        scene.play("30");
        // 80 (t - t² / 2) across, and 160 t² / 2 down.
        QCOMPARE(particlesOf(scene).at(0).area, Rect(45, 35, 10, 10));
        QCOMPARE(scene.shownAt({50, 40}), Color{0xff0000ff});
    }

    void aTrailStaysWhereItWasLeftAndOutlivesItsEntity() {
        for (const bool trail : {true, false}) {
            GameScene scene = night();
            addEmitter(scene,
                       std::string("rate: 60, speed: 0, size: 1, trail: ") + (trail ? "true" : "false"));
            scene.world().setVelocity(scene.entity("a"), {60, 0});
            scene.play("200");
            scene.world().setPosition(scene.entity("a"), {40, 48});
            scene.play("60");
            QCOMPARE(countLit(scene, {0, 0, 160, 96}), trail ? 60 : 1);
            scene.world().destroy(scene.entity("a"));
            scene.play("21");
            QCOMPARE(particlesOf(scene).size(), 39U);
        }
    }

    void burstsComeByTimerTriggerScriptAndDestruction() {
        GameScene scene = night(atStart("{step: burst, who: entity, entity: a}"));
        addEmitter(scene, "rate: 0, burst: 7, burst_on: destroyed");
        scene.play("2");
        QCOMPARE(particlesOf(scene).size(), 7U);
        scene.placeScripted("s", {}, "function start(self) self:burst(5) end", "particles: {rate: 0}");
        scene.play("2");
        QCOMPARE(particlesOf(scene).size(), 12U);
        scene.world().destroy(scene.entity("a"));
        scene.play("2");
        QCOMPARE(particlesOf(scene).size(), 19U);

        GameScene timed = night();
        addEmitter(timed, "rate: 0, burst: 7, burst_on: timer, interval: 2");
        timed.play("119");
        QCOMPARE(particlesOf(timed).size(), 0U);
        timed.play("1");
        QCOMPARE(particlesOf(timed).size(), 7U);
    }

    void tooManyParticlesAreRefusedOrCappedWithAMessage() {
        GameScene scene = night();
        addEmitter(scene, "rate: 20000, lifetime: 10");
        scene.placeScripted("s", {}, "function start(self) self:burst(1000000) end", "particles: {rate: 0}");
        scene.play("1");
        QCOMPARE(particlesOf(scene).size(), 20000U);
        QVERIFY2(scene.problems.find("would keep 200000 particles alive") != std::string::npos,
                 scene.problems.c_str());
        QVERIFY(scene.problems.find("a burst has from 0 to 20000") != std::string::npos);
        QVERIFY_THROWS_EXCEPTION(Failure,
                                 scene.world().setField(scene.entity("a"), "particles", "rate", 1000000));
    }

    void drawingChangesNeitherTheGameNorALaterFrame() {
        const auto ending = [](bool draws) {
            GameScene scene(flatMap(), "lighting: {ambient: \"#404040\"}, fog_of_war: {active: true, range: "
                                       "3}, weather: {rain: 1, stops_at_solids: true}");
            setHero(scene, "collider: {size: [8, 16]}, platformer: {}, light: {flicker: 1}, particles: {}");
            for (int tick = 0; tick < 150; ++tick) {
                scene.play(tick < 100 ? "1 right" : "1 left jump");
                if (draws) {
                    scene.frame();
                }
            }
            return std::pair(scene.game().stateHash(), scene.frame().hash());
        };
        QCOMPARE(ending(true), ending(false));
    }

    void rainAndSnowKeepToTheirBoxAndOffWhatIsUnderARoof() {
        for (const std::string kind : {"rain", "snow"}) {
            GameScene boxed = night();
            boxed.place(
                "id: a, shape: box, position: [80, 0], size: [80, 96], components: {weather: {wind: -100, " +
                kind + ": 1}}");
            QCOMPARE(countLit(boxed, {0, 0, 80, 96}), 0);
            QVERIFY(countLit(boxed, {80, 0, 80, 96}) > 20);

            Map map(6, std::string(10, ' '));
            map[1] = "#####     ";
            GameScene roofed = night(", weather: {stops_at_solids: true, " + kind + ": 1}", map);
            for (int round = 0; round < 10; ++round, roofed.play("7")) {
                QCOMPARE(countLit(roofed, {0, 32, 78, 64}), 0);
                QVERIFY(countLit(roofed, {80, 32, 80, 64}) > 10);
            }
        }
    }

    void lightningNeverStrobesAndThunderFollowsIt() {
        GameScene scene = night(", weather: {lightning: 30, thunder: coin.wav}");
        scene.add(AssetKind::Sound, "coin.wav", "");
        std::vector<int> strikes;
        for (int tick = 0, before = 0; tick < 600; ++tick, scene.play("1")) {
            const int now = scene.shownAt({5, 5}).red();
            if (std::exchange(before, now) == 0 && now > 0) {
                QVERIFY(strikes.empty() || tick - strikes.back() >= ticksPerSecond);
                strikes.push_back(tick);
            }
        }
        QCOMPARE(strikes.size(), 5U);
        QCOMPARE(QString::fromStdString(scene.sounds).count("coin.wav"), 5);
    }

    void waterAndMirrorsReflectEvenWhatIsOffTheScreen() {
        const std::string still =
            "components: {water: {reflection: 1, ripple: 0, glints: 0, color: \"#00000000\", reflects: ";
        GameScene scene = night();
        scene.place("id: a, prefab: block, position: [40, 30]");
        scene.place("id: w, shape: box, position: [0, 40], size: [160, 56], " + still + "above}}");
        QCOMPARE(countLit(scene, {0, 40, 160, 56}), 256);
        QCOMPARE(countLit(scene, {32, 50, 16, 16}), 256);
        scene.place("id: w, shape: box, position: [60, 0], size: [100, 96], " + still + "left}}");
        QCOMPARE(countLit(scene, {72, 14, 16, 16}), 256);
        scene.place("id: a, prefab: block, position: [-20, 30]");
        QCOMPARE(countLit(scene, {132, 14, 16, 16}), 256);

        scene.place("id: a, prefab: block, position: [80, 30]");
        scene.place("id: w, shape: box, position: [0, 34], size: [160, 56], " + still + "standing}}");
        QCOMPARE(countLit(scene, {0, 30, 160, 66}), 16 * 12);
        scene.world().setField(scene.entity("w"), "water", "ripple", 4);
        QCOMPARE(countLit(scene, {0, 30, 160, 66}), 16 * 12);
        QVERIFY(countLit(scene, {72, 30, 16, 66}) < 16 * 12);
    }

    void cellsAreUnseenThenVisibleThenRememberedOnEveryGrid() {
        for (const std::string grid : {"square", "isometric", "staggered", "hexagonal"}) {
            Map map(16, std::string(16, ' '));
            map[6] = map[7] = std::string(16, '#');
            GameScene scene(map, "grid: " + grid + ", fog_of_war: {active: true}");
            scene.place("id: eye, components: {sight: {range: 9}}");
            const auto lookFrom = [&](Point cell) {
                scene.world().setPosition(scene.entity("eye"), scene.world().cellCenter("tiles", cell));
                scene.play("1");
            };
            lookFrom({8, 4});
            QCOMPARE(fogAt(scene, {9, 4}), Fog::Visible);
            QCOMPARE(fogAt(scene, {8, 6}), Fog::Visible);
            QCOMPARE(fogAt(scene, {8, 9}), Fog::Unseen);
            lookFrom({8, 10});
            QCOMPARE(fogAt(scene, {9, 4}), Fog::Remembered);
            QCOMPARE(fogAt(scene, {8, 9}), Fog::Visible);
        }
    }

    void eachPlayerHasAMapAndTheScreenShowsTheChosenOne() {
        GameScene scene(Map(6, "    ##    "),
                        "background: \"#ffffff\", fog_of_war: {active: true, player: 1, remembered: 0.5}");
        scene.place("id: a, position: [24, 40], components: {sight: {player: 1}}");
        scene.place("id: b, position: [136, 40], components: {sight: {player: 2}}");
        scene.place("id: foe, prefab: block, position: [24, 80], components: {top_down: {player: false}}");
        scene.play("1");
        QCOMPARE(fogAt(scene, {8, 2}, 1), Fog::Unseen);
        QCOMPARE(fogAt(scene, {8, 2}, 2), Fog::Visible);
        QCOMPARE(scene.shownAt({136, 40}), Color{0xff000000});
        QCOMPARE(scene.shownAt({24, 72}), paints::block);
        scene.world().setField(scene.entity("a"), "sight", "active", false);
        scene.play("1");
        // The place is remembered, but not who is in it.
        QCOMPARE(scene.shownAt({24, 72}), Color{0xff7f7f7f});
        setEffect(scene.world().state(), "fog_of_war.player", 2, 0);
        QCOMPARE(scene.shownAt({136, 40}), Color::white());
    }

    void whatWasSeenIsWhatWasInSightAtTheTime() {
        GameScene scene(Map(1, "    #     "), "fog_of_war: {active: true}");
        scene.place("id: a, position: [40, 12], components: {sight: {range: 4}}");
        scene.place("id: door, shape: box, position: [16, -160], size: [16, 320], components: {shadow: "
                    "{blocks_sight: true}}");
        scene.play("1");
        scene.world().destroy(scene.entity("a"));
        scene.play("1");
        scene.world().destroy(scene.entity("door"));
        scene.world().setTile("tiles", {4, 0}, std::nullopt);
        scene.play("1");
        QCOMPARE(fogAt(scene, {3, 0}), Fog::Remembered);
        QCOMPARE(fogAt(scene, {0, 0}), Fog::Unseen);
        QCOMPARE(fogAt(scene, {5, 0}), Fog::Unseen);

        scene.placeScripted("s", {},
                            "function start() print(fog.state(88, 8)) fog.reveal(88, 8, 4) "
                            "print(fog.state(88, 8)) fog.forget() print(fog.state(56, 8)) end");
        scene.play("1");
        QCOMPARE(scene.log, std::string("unseen\nremembered\nunseen"));
    }

    void aSavedGameKeepsWhatWasExplored() {
        GameScene scene(flatMap(), "fog_of_war: {active: true, range: 2}");
        scene.play("100 right");
        saveGame(scene.world().state());
        scene.play("100 right");
        QCOMPARE(fogAt(scene, {20, 6}), Fog::Remembered);
        QVERIFY(loadGame(scene.world().state()));
        scene.play("1");
        QCOMPARE(fogAt(scene, {6, 6}), Fog::Remembered);
        QCOMPARE(fogAt(scene, {20, 6}), Fog::Unseen);
        QVERIFY(CellMarks::ofLines({"", "1", "0 0 -5 1 x y 99999 3 7"}).has({31, 31}, 2));
    }

    void aSettingFadesIsRememberedAndGivesWayToAnEdit() {
        GameScene scene(
            Map(6, std::string(10, ' ')),
            "background: \"#ffffff\"" +
                atStart("{step: set_effect, effect: lighting.ambient, value: \"#000000\", fade: 1}",
                        ", runs: once, remembered: true"));
        scene.play("31");
        QCOMPARE(scene.shownAt({5, 5}), Color{0xff808080});
        scene.world().goToLevel("main");
        scene.play("1");
        QCOMPARE(scene.shownAt({5, 5}), Color{0xff000000});
        Level level = *scene.project().find<Level>("main");
        level.props = level.props.withAt({"lighting", "ambient"}, Color{0xffff0000});
        scene.edit(scene.project().with("main", level));
        QCOMPARE(scene.shownAt({5, 5}), Color{0xffff0000});
    }

    void scriptsSetEffectsAndAreToldWhatThereIs() {
        GameScene scene = night();
        scene.placeScripted(
            "s", {},
            "function start() effects.set('weather.rain', 1, 1) wait(0.5) print(effects.get('weather.rain') "
            "> 0.4, effects.get('weather.rain') < 0.6) effects.set('weather.hail', 1) end");
        scene.play("40");
        QCOMPARE(scene.log, std::string("true\ttrue"));
        QVERIFY2(scene.problems.find(R"(no effect "weather.hail"; a level has "lighting.ambient")") !=
                     std::string::npos,
                 scene.problems.c_str());
    }

    void everyWipeCoversMoreAndMoreAndThenLeaves() {
        for (const std::string& wipe : wipeNames()) {
            const QString steps = "{step: wipe_out, wipe: %1, color: '#ffffff', seconds: 1}, {step: wait}, "
                                  "{step: wipe_in, wipe: %1}";
            GameScene scene = night(atStart(steps.arg(wipe.c_str()).toStdString()));
            const auto covered = [&](const char* ticks) {
                scene.play(ticks);
                return countLit(scene, {0, 0, 160, 96});
            };
            const int early = covered("20");
            const int later = covered("20");
            QVERIFY2(wipe == "fade" || (early > 0 && later > early && later < 160 * 96), wipe.c_str());
            QCOMPARE(covered("30"), 160 * 96);
            QCOMPARE(covered("60"), 0);
        }
    }

    void aLevelComesOutOfItsTransition() {
        GameScene scene = night(", transition: {seconds: 1, wipe: right, color: \"#ffffff\"}");
        scene.play("15");
        QCOMPARE(countLit(scene, {0, 0, 160, 96}), 120 * 96);
        QCOMPARE(countLit(scene, {0, 0, 40, 96}), 0);
    }

    void theScreenFlashesDimsAndHighlights() {
        GameScene flashing = night(atStart("{step: flash_screen, seconds: 1}"));
        flashing.play("31");
        QCOMPARE(flashing.shownAt({5, 5}), Color{0xff808080});

        GameScene scene(Map(6, std::string(10, ' ')),
                        "background: \"#ffffff\"" +
                            atStart("{step: highlight, who: entity, entity: a, radius: 20, darkness: 50, "
                                    "seconds: 0}, {step: wait}, {step: dim, darkness: 0}"));
        scene.place("id: a, prefab: block, position: [40, 56]");
        scene.play("5");
        QCOMPARE(scene.shownAt({40, 34}), Color::white());
        QCOMPARE(scene.shownAt({120, 48}), Color{0xff7f7f7f});
        scene.play("60");
        QCOMPARE(scene.shownAt({120, 48}), Color::white());
    }
};

RETAKE_TEST(EffectsTest)
#include "effects_test.moc"
