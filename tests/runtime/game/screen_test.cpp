#include "runtime/game/run.h"
#include "runtime/game/save_file.h"
#include "runtime/input/input_queue.h"
#include "runtime/render/font_file.h"
#include "runtime/render/pixel_font.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/world/health.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

using namespace retake;
using namespace retake::test;

namespace {

constexpr const char* trueTypeFile = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
constexpr const char* ears = R"(function start()
    for _, name in ipairs {"a", "b", "c", "top", "low"} do signal.on(name, function() print(name) end) end
end)";
constexpr Color red{0xffff0000};

/// A game played by keys, through the queue, with a menu that Escape opens.
struct Session {
    Session(const Project& project, const std::filesystem::path& file = {})
        : run(project, GameStart{.savedGame = readSaveFile(file, problems)}, &queue) {
        run.keepSavesIn(file);
        wait(2);
    }

    void wait(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            run.step();
        }
    }

    void hold(const char* control, int ticks) {
        queue.press(control);
        wait(ticks);
        queue.release(control);
        wait(1);
    }

    void tap(std::initializer_list<const char*> controls) {
        for (const char* control : controls) {
            hold(control, 3);
        }
    }

    void click(Point at) {
        queue.movePointer(at);
        hold("mouse_left", 1);
    }

    World& world() { return run.game().world(); }
    WorldState& state() { return world().state(); }
    Vec2 hero() { return world().position(world().player()); }

    /// The state after its take has been written out, read back and replayed.
    std::uint64_t replayedHash() {
        Diagnostics faults;
        const std::string text = writeAsset({AssetKind::Take, "a"}, run.recording())[0].bytes;
        Run again(world().project(), static_cast<const Take&>(*readAsset(AssetKind::Take, text, "a", faults)),
                  "a");
        while (again.replaying()) {
            again.step();
        }
        return again.game().stateHash();
    }

    Diagnostics problems;
    InputQueue queue;
    Run run;
};

GameScene withMenu(const std::string& items) {
    GameScene scene;
    Project project = scene.project();
    project.settings =
        project.settings.withAt({"actions", 5}, Action::schema().encode({"pause", {"escape", "pad_start"}}));
    scene.edit(project);
    scene.place("id: menu, components: {menu: {title: '', opens_on: pause, items: [" + items + "]}}");
    return scene;
}

Rect areaOf(const Surface& frame, Color color) {
    Rect area;
    for (int y = 0; y < frame.size().y; ++y) {
        for (int x = 0; x < frame.size().x; ++x) {
            area = frame.pixel({x, y}) == color ? area.united({x, y, 1, 1}) : area;
        }
    }
    return area;
}

} // namespace

class ScreenTest : public QObject {
    Q_OBJECT

private slots:
    void aBarFollowsItsVariableAndItsAnchor() {
        GameScene scene;
        scene.place("id: bar, components: {bar: {variable: fuel, full: 4, color: '#ff0000', size: [42, 6], "
                    "anchor: bottom_right, screen_position: [-8, -8]}}");
        QCOMPARE(areaOf(scene.frame(), red), Rect{});
        for (const auto& [fuel, width] : {std::pair(1.0, 10), {0.001, 1}, {9.0, 40}}) {
            scene.world().setVariable("fuel", fuel);
            QCOMPARE(areaOf(scene.frame(), red), Rect(111, 83, width, 4));
        }
    }

    void healthShowsInABarAndIsSaved() {
        GameScene scene;
        scene.place("id: hero, prefab: hero, position: [40, 112], components: {health: {max: 4}}");
        scene.place("id: bar, components: {bar: {shows: health, color: '#ff0000', size: [42, 6]}}");
        WorldState& state = scene.world().state();
        QCOMPARE(areaOf(scene.frame(), red).width, 40);
        hurtEntity(state, *state.entities.players.first(), 1, nullptr);
        saveGame(state);
        loadGame(state);
        scene.play("1");
        QCOMPARE(areaOf(scene.frame(), red).width, 30);
    }

    void aVolumeIsClickedDownAndUpAtItsArrows() {
        Session game(withMenu("{does: volume, bus: music}").project());
        game.tap({"escape"});
        const Rect panel = screenParts(game.state()).back().area;
        for (const int fromRight : {45, 45, 45, 14}) {
            game.click({panel.right() - fromRight, panel.y + panel.height / 2});
        }
        QCOMPARE(playersVolume(game.state(), "music"), 0.8);
    }

    void aSaveLosesTheCellsThatItsLevelNoLongerHas() {
        const SavedLevel level{"main",
                               {},
                               {{*Id::parse("values"), {1, 1}, "", 1},
                                {*Id::parse("values"), {2, 1}, "", 999999},
                                {*Id::parse("values"), {-5, 900000}, "", 1},
                                {*Id::parse("things"), {1, 1}, "tiles", 1}}};
        const SavedData saved{.game = share(SavedGame{.level = "main", .levels = {level}})};
        Game game(GameScene().project(), {.savedGame = SavedData::schema().encode(saved)});
        QVERIFY(loadGame(game.world().state()));
        game.step({});
        QCOMPARE(game.world().cellValue("values", {1, 1}), 1);
        QCOMPARE(game.world().state().level->digging().size(), 1U);
    }

    void aPauseMenuStopsTimeAndSwallowsItsKeys() {
        Session game(withMenu("{text: Resume, does: close_menu}").project());
        game.queue.press("right");
        game.wait(10);
        game.tap({"escape"});
        game.queue.release("right");
        QVERIFY(shownMenu(game.state()));
        const Vec2 place = game.hero();
        const std::int64_t time = game.world().tick();
        game.wait(30);
        QCOMPARE(game.hero(), place);
        QCOMPARE(game.world().tick(), time);
        game.hold("space", 10);
        QVERIFY(!shownMenu(game.state()));
        QCOMPARE(game.hero().y, place.y);
        game.tap({"pad_start", "pad_b"});
        QVERIFY(!shownMenu(game.state()));
        QCOMPARE(game.replayedHash(), game.run.game().stateHash());
    }

    void itemsAreReachedByKeysControllerAndMouse() {
        GameScene scene = withMenu("{signal: a}, {signal: b}, {does: open_menu, menu_prefab: more}");
        scene.add(AssetKind::Prefab, "more", "components: {menu: {items: [{signal: c}, {does: quit}]}}");
        scene.placeScripted("ears", {}, ears);
        Session game(scene.project());
        game.tap({"escape", "down", "enter", "stick_up", "pad_a", "up", "enter", "space", "pad_b"});
        const Rect panel = screenParts(game.state()).back().area;
        game.click({80, panel.y + panel.height / 2});
        QCOMPARE(game.run.game().takeOutput().log, (std::vector<std::string>{"b", "a", "c", "b"}));
        QVERIFY(!game.run.quits());
        game.tap({"down", "enter", "down", "enter"});
        QVERIFY(game.run.quits());
        QCOMPARE(game.replayedHash(), game.run.game().stateHash());
    }

    void buttonsTakeKeysOnlyWhereNobodyIsSteered() {
        GameScene scene;
        scene.place("id: a, components: {button: {signal: top, screen_position: [0, -20]}}");
        scene.place("id: b, components: {button: {signal: low, screen_position: [0, 20]}}");
        scene.placeScripted("ears", {}, ears);
        Session playing(scene.project());
        playing.tap({"space"});
        playing.click({80, 68});
        playing.click({80, 48});
        QCOMPARE(playing.run.game().takeOutput().log, std::vector<std::string>{"low"});

        scene.remove("hero");
        Session title(scene.project());
        title.tap({"pad_a", "pad_down", "pad_down", "pad_a"});
        QCOMPARE(title.run.game().takeOutput().log, (std::vector<std::string>{"top", "low"}));
    }

    void aButtonThatCannotActSaysWhere() {
        Session game(withMenu("{text: Go, does: go_to_level, level: cave}").project());
        game.tap({"escape", "enter"});
        const Diagnostics problems = game.run.game().takeOutput().problems;
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].file, "levels/main.level.yaml");
        QVERIFY(problems[0].message.starts_with("\"Go\": no level \"cave\""));
    }

    void aMenuOnAMissingActionIsReported() {
        GameScene scene;
        scene.place("id: menu, components: {menu: {opens_on: pause}}");
        scene.play("3");
        QVERIFY(scene.problems.starts_with("levels/main.level.yaml:1: error: no action \"pause\""));
    }

    void continuingDoesNotShowTheTitleAgain() {
        GameScene scene;
        scene.place("id: title, components: {menu: {open: true, items: [{does: load}]}}");
        saveGame(scene.world().state());
        scene.play("2\n1 menu:accept\n2");
        QVERIFY(!shownMenu(scene.world().state()));
    }

    void aSavedGameOutlastsTheRunAndTravelsInTakes() {
        GameScene scene = withMenu("{does: save}, {does: load}, {does: new_game}");
        scene.place(
            "id: coin, name: coin, position: [70, 112], components: {collider: {}, pickup: {amount: 5}}");
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("été/saved.yaml").toStdString();
        Vec2 place;
        {
            Session first(scene.project(), file);
            first.hold("right", 40);
            first.wait(30);
            first.world().setVariable("hero_name", "007");
            first.world().setCellValue("values", {20, 6}, 1);
            place = first.hero();
            first.tap({"escape", "enter"});
        }
        Session second(scene.project(), file);
        second.tap({"escape", "down", "enter"});
        QVERIFY((second.hero() - place).length() < 0.1);
        QCOMPARE(second.world().variables(), (Record{{"score", 5}, {"hero_name", "007"}}));
        QVERIFY(!second.world().findByName("coin"));
        QCOMPARE(second.world().cellValue("values", {20, 6}), 1);
        second.tap({"escape", "up", "enter"});
        QVERIFY(second.world().variables().empty());
        QVERIFY(second.world().findByName("coin"));
        QCOMPARE(second.world().cellValue("values", {20, 6}), 0);
        QCOMPARE(second.replayedHash(), second.run.game().stateHash());
    }

    void declaredVariablesKeepTheirTypesThroughASave() {
        GameScene scene;
        Project project = scene.project();
        List fields;
        for (const char* type : {"point", "color", "number", "text", "bool"}) {
            fields.emplace_back(Record{{"key", type}, {"type", type}});
        }
        project.settings = project.settings.with("fields", fields);
        scene.edit(project);
        const Record values{
            {"point", Vec2{1, 2.5}}, {"color", red}, {"number", 2.0}, {"text", "true"}, {"bool", true}};
        for (const auto& [name, value] : values) {
            scene.world().setVariable(name, value);
        }
        saveGame(scene.world().state());
        QVERIFY(loadGame(scene.world().state()));
        scene.play("1");
        QCOMPARE(scene.world().variables(), values);
    }

    void aReplayNeverWritesAndADamagedFileIsKept() {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("saved.yaml").toStdString();
        const Project project = withMenu("{does: save}").project();
        {
            Run replay(project, Take(Props<TakeProps>().with("inputs", "1 pause\n2\n1 menu:accept")), "");
            replay.keepSavesIn(file);
            while (replay.replaying()) {
                replay.step();
            }
            QVERIFY(hasSavedGame(replay.game().world().state()));
        }
        QVERIFY(!std::filesystem::exists(file));

        writeFile(file, "scores: []\ngame: {deaths: many}\n");
        const Session game(project, file);
        QCOMPARE(game.problems.at(0).line, 2);
        QVERIFY(readFile(file.string() + ".damaged").ends_with("many}\n"));
    }

    void rebindingAndVolumesAreRemembered() {
        const Project project =
            withMenu("{does: rebind, action: left}, {does: volume, bus: music}").project();
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("saved.yaml").toStdString();
        {
            Session first(project, file);
            first.tap({"escape", "enter", "escape", "enter", "space", "down", "left", "left", "escape"});
            QVERIFY(!shownMenu(first.state()));
            QCOMPARE(first.replayedHash(), first.run.game().stateHash());
        }
        Session second(project, file);
        QCOMPARE(playersVolume(second.state(), "music"), 0.8);
        // Jump has lost the space bar, and got the key that it replaced.
        QCOMPARE(boundActions(second.state())[4].controls, std::vector<std::string>{"left"});
        second.hold("space", 10);
        QVERIFY(second.hero().x < 40);
    }

    void scriptsKeepScoresAndValues() {
        GameScene scene;
        scene.placeScripted("a", {}, R"(function start()
            for score = 1, 12 do saves.add_score("laps", score, "p" .. score) end
            print(saves.add_score("laps", 3), saves.add_score("laps", 11.5), #saves.scores("laps"), saves.scores("laps")[1].name)
            saves.set("seen", 3)
            sound.play_with("ding.wav", {priority = 2})
            sound.play_music("ding.wav", 1)
            print(saves.get("seen"), saves.get("other"), saves.load(), sound.music(), screen.menu())
        end)");
        scene.play("1");
        QCOMPARE(scene.problems, "");
        QCOMPARE(scene.log, "nil\t2\t10\tp12\n3\tnil\tfalse\tding.wav\tnil");
        const auto pictureOf = [&](const std::string& text) {
            scene.place("id: t, components: {text: {on_screen: true, text: '" + text + "'}}");
            return scene.frame().hash();
        };
        QCOMPARE(pictureOf("Best {best:laps} {best:none}"), pictureOf("Best 12 0"));
    }

    void aTrueTypeFontDrawsLettersAndAccents() {
        GameScene scene;
        scene.edit(scene.project().with("sans.ttf", Font(readFile(trueTypeFile))));
        const auto inkOf = [&](const std::string& text) {
            scene.place(
                "id: t, components: {text: {on_screen: true, font: sans.ttf, font_size: 40, smooth: false, "
                "color: '#ff0000', text: " +
                text + "}}");
            return areaOf(scene.frame(), red);
        };
        // DejaVu's capitals are 1493 of 2048 units high.
        QCOMPARE(inkOf("E").height, 29);
        QVERIFY(inkOf("É").height > 34);
        QCOMPARE(inkOf("É").bottom(), inkOf("E").bottom());
        QVERIFY(inkOf("Ж").width > 35);
    }

    void aBitmapFontIsASpritesFrames() {
        GameScene scene;
        scene.place(
            "id: t, components: {text: {on_screen: true, bitmap_font: hero, characters: 'aßc', text: cß, "
            "anchor: bottom_right, align: right, screen_position: [0, 0]}}");
        QCOMPARE(areaOf(scene.frame(), paints::jumping), Rect(143, 79, 8, 16));
        QCOMPARE(areaOf(scene.frame(), paints::running), Rect(152, 79, 8, 16));
    }

    void aDamagedFontNeverCrashes() {
        const std::string whole = readFile(trueTypeFile);
        Random random(1);
        const auto below = [&](std::size_t limit) { return std::size_t(random.next() % limit); };
        TextComponent text;
        text.font = "a.ttf";
        int usable = 0;
        for (int round = 0; round < 200; ++round) {
            std::string bytes = round % 4 == 0 ? whole.substr(0, 1 + below(whole.size())) : whole;
            for (int count = 0; count < (round % 2 == 0 ? 3 : 20000); ++count) {
                bytes[below(std::min<std::size_t>(bytes.size(), round % 2 == 0 ? 400 : bytes.size()))] =
                    char(below(256));
            }
            const Project project = Project().with("a.ttf", Font(bytes));
            usable += int(fontFault(project.get<Font>("a.ttf")).empty());
            DrawList list;
            drawText(list, "Sphinx @ éÅ ½ Ж", {}, TextStyle::of(project, text));
            QVERIFY(list.size() > 0);
        }
        QVERIFY(usable > 20 && usable < 200);
    }
};

RETAKE_TEST(ScreenTest)
#include "screen_test.moc"
