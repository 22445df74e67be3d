#include "runtime/content/palette.h"
#include "runtime/world/frames.h"
#include "runtime/world/inspection.h"
#include "runtime/world/saves.h"
#include "tests/runtime/world/parts_scene.h"
#include "tests/support/test.h"

using namespace retake;
using namespace retake::test;

namespace {

constexpr Color red{0xffff0000};
constexpr Color green{0xff00ff00};
constexpr Color blue{0xff0000ff};
constexpr Color dark{0xff640000};

/// The sprite "knight" has three frames of 8 x 16, six ticks each. Its body differs in the first two and is
/// lacking in the third; only the second has a sword.
GameScene withKnight(const Map& map = flatMap()) {
    GameScene scene(map);
    scene.add(AssetKind::Sprite, "knight", R"({image: images/hero.png, frame_size: [8, 16], clips: [
        {name: idle, frames: [0]}, {name: run, frames: [0, 1, 2]}, {name: swing, frames: [0, 1, 2], mode: once}],
        marks: [
        {frame: 0, boxes: [{name: body, position: [0, 2], size: [6, 14]}], points: [{name: hand, position: [7, 8]}]},
        {frame: 1, boxes: [{name: body, position: [2, 6], size: [12, 14]}, {name: sword, position: [8, 4], size: [20, 4]}],
         points: [{name: hand, position: [10, 4]}], events: [strike]}]})");
    return scene;
}

void placeKnight(GameScene& scene, const std::string& clip, const std::string& components,
                 const std::string& fields = "") {
    scene.place("id: knight, position: [100, 112], components: {sprite: {sprite: knight, clip: " + clip +
                "}, " + components + "}, " + fields);
}

/// Tiles and blocks are the first entry of the palette "day", which has a range that is off and the swap
/// "night".
GameScene withPalettes() {
    GameScene scene;
    scene.add(
        AssetKind::Palette, "day",
        R"({colors: ['#ff0000', '#00ff00', '#0000ff'], ranges: [{name: water, first: 0, last: 2, speed: 6}],
        images: [images/block.png, images/tiles.png]})");
    scene.add(AssetKind::Palette, "night", R"({base: day, colors: ['#640000', '#006400', '#000064']})");
    const auto plain = [](int width) {
        return Image::indexed({width, 16}, std::vector<std::uint8_t>(std::size_t(width) * 16),
                              {red, green, blue});
    };
    scene.edit(scene.project().with("images/block.png", plain(16)).with("images/tiles.png", plain(80)));
    scene.place("id: block, prefab: block, position: [80, 112]");
    return scene;
}

constexpr Point onBlock{80, 104};
constexpr Point onFloor{80, 116};

void addTrigger(GameScene& scene, const std::string& trigger) {
    scene.place("id: director, components: {triggers: {list: [{when: {event: action, action: up}, " +
                trigger + "}]}}");
}

} // namespace

class FramesTest : public QObject {
    Q_OBJECT

private slots:
    void aMoverIsBlockedByOneBoxAndTouchesWithEachFramesOwn() {
        Map map = flatMap();
        map[6] = "# @    #";
        GameScene scene = withKnight(map);
        scene.add(AssetKind::Prefab, "hero",
                  "components: {sprite: {sprite: knight}, collider: {hit_box: body}, platformer: {}}");
        std::set<double> reaches;
        for (const auto& [way, stop] : {std::pair("right", 109.0), {"left", 19.0}}) {
            for (int tick = 0; tick < 150; ++tick) {
                scene.play(std::string("1 ") + way);
                QVERIFY(std::abs(scene.position().y - 112) < 0.1 &&
                        scene.world().grounded(scene.entity("hero")));
                reaches.insert(std::round(live(scene).bounds.max.x - scene.position().x));
            }
            QVERIFY(std::abs(scene.position().x - stop) < 0.1);
        }
        QVERIFY(*reaches.rbegin() >= 10 && *reaches.begin() <= 4);
        QCOMPARE(scene.problems, "");
    }

    void framesThatDifferDoNotTakeAMoverInAndOutOfAnArea() {
        GameScene scene = withKnight();
        scene.place(
            R"(id: area, shape: box, position: [105, 90], size: [30, 30], components: {triggers: {list: [
            {when: {event: enter, who: anything}, do: [{step: add, variable: entries}]},
            {when: {event: touch, who: anything}, do: [{step: add, variable: touches}]}]}})");
        scene.add(AssetKind::Script, "runner", "function tick(self) self:play('run') end");
        placeKnight(scene, "run",
                    "collider: {hit_box: body}, top_down: {player: false}, script: {script: runner}");
        scene.play("59");
        QCOMPARE(scene.problems, "");
        QVERIFY(!scene.world().variables()["entries"].isSet());
        QCOMPARE(scene.world().variables()["touches"], Value(3));
    }

    void aHitBoxThatIsEditedIsTakenUpAtOnce() {
        GameScene scene = withKnight();
        placeKnight(scene, "idle", "collider: {hit_box: body, solid: true}");
        scene.play("1");
        scene.add(AssetKind::Sprite, "knight",
                  "{image: images/hero.png, frame_size: [8, 16], marks: [{pivot: [0, 0], boxes: [{name: "
                  "body, size: [30, 2]}]}]}");
        QCOMPARE(scene.world().bounds(scene.entity("knight")), (Box{{100, 112}, {130, 114}}));
    }

    void aSolidFollowsItsFramesAndIsGoneInOneThatLacksItsBox() {
        GameScene scene = withKnight();
        placeKnight(scene, "swing", "collider: {hit_box: body, solid: true}");
        const auto solid = [&] {
            return std::pair(scene.world().solidAt({97, 100}), scene.world().solidAt({108, 108}));
        };
        scene.play("5");
        QCOMPARE(solid(), std::pair(true, false));
        scene.play("1");
        QCOMPARE(solid(), std::pair(false, true));
        scene.play("6");
        QCOMPARE(solid(), std::pair(false, false));
        QVERIFY(scene.world().findIn({{90, 90}, {120, 111}}).empty());
        scene.play("90 right");
        QVERIFY(scene.position().x > 120);
    }

    void aSwordHurtsOnlyInItsFramesAndOnTheSideThatItFaces() {
        GameScene scene = withKnight();
        placeKnight(scene, "swing", "damage: {hit_box: sword, affects: others, interval: 0}");
        for (const auto& [id, x] : {std::pair("ahead", "125"), {"behind", "75"}, {"far", "140"}}) {
            scene.place(std::string("id: ") + id + ", position: [" + x +
                        ", 112], components: {health: {max: 20, invulnerable_time: 0}}");
        }
        scene.play("5");
        QCOMPARE(live(scene, "ahead").health, 20);
        scene.play("2");
        QCOMPARE(std::ranges::count(marksOf(scene.world(), {.colliders = true}), WorldMark::Kind::Damage,
                                    &WorldMark::kind),
                 1);
        scene.world().setFacing(scene.entity("knight"), -1);
        scene.play("30");
        QCOMPARE(live(scene, "ahead").health, 18);
        QCOMPARE(live(scene, "behind").health, 16);
        QCOMPARE(live(scene, "far").health, 20);
    }

    void scriptsReadBoxesAndPointsFlippedScaledAndTurned() {
        GameScene scene = withKnight();
        scene.add(AssetKind::Script, "reader", R"(
            local function show(...)
                local all = {...}
                for index, each in ipairs(all) do all[index] = math.floor(each + 0.5) end
                print(table.concat(all, " "))
            end
            function start(self) print(self.shown_frame, self:hit_box("sword")) end
            function frame_event(self, name)
                show(self:hit_box("sword"))
                self.facing = -1
                self.sprite.directions = 4
                self.rotation = 80
                show(self:attachment_point("hand"))
                print(name, #self:in_hit_box("sword"), pcall(self.hit_box, self, "axe"))
            end
            function clip_ended(self, clip) print(clip, self.clip_finished) end)");
        placeKnight(scene, "swing", "script: {script: reader}", "scale: [2, 1]");
        scene.place("id: above, position: [110, 80], components: {collider: {}}");
        scene.play("60");
        QCOMPARE(scene.problems, "");
        QVERIFY2(scene.log.starts_with("0\tnil\n108 100 148 104\n112 100\nstrike\t1\tfalse"),
                 scene.log.c_str());
        QVERIFY2(scene.log.ends_with(
                     "no hit box \"axe\" in sprite \"knight\"; it has \"body\", \"sword\"\nswing\ttrue"),
                 scene.log.c_str());
    }

    void aChildFollowsAPointAndKeepsItWhereAFrameLacksIt() {
        GameScene scene = withKnight();
        scene.place(
            "id: gun, parent: knight, rotation: 10, components: {sprite: {sprite: block, attach_to: hand}}");
        placeKnight(scene, "swing", "");
        QCOMPARE(scene.position("gun"), (Vec2{103, 104}));
        scene.play("6");
        QCOMPARE(scene.position("gun"), (Vec2{106, 100}));
        scene.play("10");
        scene.world().setFacing(scene.entity("knight"), -1);
        scene.play("1");
        QCOMPARE(scene.position("gun"), (Vec2{94, 100}));
        QCOMPARE(live(scene, "gun").facing, -1);
        scene.world().setRotation(scene.entity("knight"), 90);
        scene.play("1");
        QCOMPARE(scene.position("gun").rounded(), (Point{112, 106}));
        QCOMPARE(live(scene, "gun").rotation, 80.0);
    }

    void aSpawnerFiresFromAPointAtAFrameEvent() {
        GameScene scene = withKnight();
        placeKnight(scene, "run",
                    "spawner: {prefab: block, on: frame_event, frame_event: strike, point: hand}");
        scene.play("59");
        const std::vector<Handle> made = scene.world().findByPrefab("block");
        QCOMPARE(made.size(), 3U);
        QCOMPARE(scene.world().position(made.back()), (Vec2{106, 100}));
    }

    void triggersHearEachEventOnceEvenOfFramesTooShortToShow() {
        GameScene scene = withKnight();
        scene.add(AssetKind::Sprite, "hero",
                  R"({image: images/hero.png, frame_size: [8, 16], clips: [{name: idle, frames: [2]},
            {name: wave, frames: [0, 1, 2], durations: [1, 1, 98]}], marks: [{frame: 0, events: [lift]}, {frame: 1, events: [lift]}]})");
        placeKnight(scene, "run", R"(triggers: {list: [
            {when: {event: frame_event, who: this, frame_event: strike}, do: [{step: add, variable: strikes}]},
            {when: {event: frame_event, frame_event: lift}, do: [{step: add, variable: lifts}]},
            {when: {event: clip_end, clip: wave}, do: [{step: add, variable: waves}]},
            {when: {event: clip_end, who: this}, do: [{step: add, variable: ends}]},
            {when: {event: action, action: up}, do: [{step: animate, who: player, clip: wave}]}]})");
        scene.play("1 up\n30\n1 up\n27");
        for (const auto& [name, count] : {std::pair("strikes", 3), {"lifts", 4}, {"waves", 2}, {"ends", 1}}) {
            QCOMPARE(scene.world().variables()[name], Value(count));
        }
    }

    void aNameThatNoFrameHasIsReportedAndTheColliderKeepsItsSize() {
        GameScene scene = withKnight();
        placeKnight(scene, "idle", "collider: {hit_box: head}");
        scene.play("1");
        QVERIFY2(scene.problems.ends_with(R"(no hit box "head" in sprite "knight"; it has "body", "sword")"),
                 scene.problems.c_str());
        QCOMPARE(live(scene, "knight").bounds.size(), (Vec2{16, 16}));
    }

    void aFlashBeginsWholeAndDiesAway() {
        for (const std::string step : {"{step: flash, who: entity, entity: block, seconds: 0.25}",
                                       "{step: hurt, who: entity, entity: block}"}) {
            GameScene scene = withPalettes();
            scene.place(
                R"(id: block, prefab: block, position: [80, 112], components: {health: {hurt_flash: '#ffffff', blinks: false}})");
            addTrigger(scene, "do: [" + step + "]");
            scene.play("1 up");
            QCOMPARE(scene.shownAt(onBlock), Color::white());
            scene.play("5");
            QCOMPARE(scene.shownAt(onBlock), Color{0xffffaaaa});
            scene.play("10");
            QCOMPARE(scene.shownAt(onBlock), red);
        }
    }

    void triggersStartStopAndSpeedUpARangeFromWhereItIs() {
        GameScene scene = withPalettes();
        addTrigger(scene,
                   R"(do: [{step: start_cycle, palette: night, range: water}, {step: wait, seconds: 0.25},
            {step: stop_cycle, palette: day, range: water}, {step: wait, seconds: 1},
            {step: cycle_speed, palette: day, range: water, rate: 60}])");
        scene.play("25\n1 up\n8");
        QCOMPARE(scene.shownAt(onFloor), red);
        scene.play("1");
        QCOMPARE(scene.shownAt(onFloor), blue);
        scene.play("65");
        QCOMPARE(scene.shownAt(onBlock), blue);
        for (const Color color : {green, red, blue}) {
            scene.play("1");
            QCOMPARE(scene.shownAt(onBlock), color);
        }
    }

    void aFadeThatIsTurnedRoundGoesBackFromWhatShows() {
        GameScene scene = withPalettes();
        addTrigger(scene, R"(do: [{step: level_palette, palette: night, fade: 1}, {step: wait, seconds: 0.5},
            {step: level_palette, fade: 0.5, wait: true}, {step: layer_palette, layer: tiles, palette: night}])");
        std::vector<int> reds;
        for (int tick = 0; tick < 60; ++tick) {
            scene.play(tick == 0 ? "1 up" : "1");
            reds.push_back(scene.shownAt(onBlock).red());
            QVERIFY(tick == 0 || std::abs(reds[tick] - reds[tick - 1]) <= 3);
        }
        QCOMPARE(reds[29], 178);
        QCOMPARE(scene.shownAt(onFloor), red);
        scene.play("1");
        QCOMPARE(scene.shownAt(onFloor), dark);
        QCOMPARE(scene.shownAt(onBlock), red);
    }

    void onlyRememberedPalettesOutlastTheLevelAndTheSavedGame() {
        for (const bool remembered : {false, true}) {
            GameScene scene = withPalettes();
            addTrigger(scene, std::string("remembered: ") + (remembered ? "true" : "false") + R"(, do: [
                {step: layer_palette, layer: tiles, palette: night}, {step: entity_palette, who: entity, entity: block, palette: night},
                {step: cycle_speed, palette: day, range: water, rate: 60}, {step: save}])");
            scene.play("1 up");
            QCOMPARE(scene.shownAt(onFloor), Color{0xff000064});
            Game later(scene.project(), {.savedGame = savedData(scene.world().state())});
            QVERIFY(loadGame(later.world().state()));
            later.step({});
            const PaletteEffects& effects = later.world().state().palettes;
            QCOMPARE(effects.swaps.size() + effects.cycles.size(), remembered ? 2U : 0U);

            scene.world().goToLevel("main");
            scene.play("3");
            QCOMPARE(scene.shownAt(onFloor), remembered ? dark : red);
            QCOMPARE(scene.shownAt(onBlock), remembered ? dark : red);
        }
    }

    void scriptsDriveEveryEffectAndEachIsInTheHash() {
        std::set<std::uint64_t> hashes;
        const std::vector<std::pair<std::string, Color>> cases{
            {"", red},
            {R"(palette.swap_level("night"))", dark},
            {R"(palette.swap_layer("things", "night", 1))", Color{0xffb20000}},
            {R"(self:swap_palette("night", 1))", Color{0xffb20000}},
            {R"(self:swap_palette("night"))", dark},
            {R"(palette.start_cycle("day", "water", 2))", blue},
            {R"(palette.start_cycle("day", "water", 4))", green},
            {R"(palette.start_cycle("day", "water", 4) palette.stop_cycle("day", "water"))", red},
            {R"(self:start_flash('#0000ff', 3600))", blue}};
        for (const auto& [source, color] : cases) {
            GameScene scene = withPalettes();
            scene.placeScripted("block", {80, 112}, "function tick(self) " + source + " end");
            scene.play("30");
            QCOMPARE(scene.problems, "");
            QVERIFY2(scene.shownAt(onBlock) == color, source.c_str());
            hashes.insert(scene.world().stateHash());
        }
        QCOMPARE(hashes.size(), cases.size());
    }

    void drawnSpritesTakeTheLevelsSwapUnlessOnTheScreen() {
        GameScene scene = withPalettes();
        scene.placeScripted("painter", {300, 112}, R"(function tick()
            palette.swap_level("night")
            draw.sprite("block", 60, 80)
            draw.sprite("block", 100, 80, {palette = "day"})
            draw.sprite("block", 8, 16, {screen = true})
            palette.stop_cycle("day", "lava")
        end)");
        scene.play("1");
        QCOMPARE(scene.shownAt({60, 72}), dark);
        QCOMPARE(scene.shownAt({100, 72}), red);
        QCOMPARE(scene.frame().pixel({8, 8}), red);
        QVERIFY2(scene.problems.find(R"(no range "lava" in palette "day"; it has "water")") !=
                     std::string::npos,
                 scene.problems.c_str());
    }

    void strokesAndPaletteEditsShowWithoutATick() {
        GameScene scene = withPalettes();
        addTrigger(scene, "do: [{step: level_palette, palette: night}]");
        scene.play("1 up");
        const Image& image = *scene.project().find<Image>("images/block.png");
        scene.edit(scene.project().with("images/block.png",
                                        image.withTexels({8, 8, 1, 1}, std::array<Texel, 1>{1})));
        QCOMPARE(scene.shownAt(onBlock), Color{0xff006400});
        scene.add(AssetKind::Palette, "night", R"({base: day, colors: ['#640000', '#123456']})");
        QCOMPARE(scene.shownAt(onBlock), Color{0xff123456});

        Level level = *scene.project().find<Level>("main");
        level.props = level.props.with("palette", "day");
        scene.edit(scene.project().with("main", level));
        QCOMPARE(scene.shownAt(onBlock), green);
    }
};

RETAKE_TEST(FramesTest)
#include "frames_test.moc"
