#include "runtime/game/run.h"
#include "runtime/input/input_queue.h"
#include "runtime/player/window.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/disk.h"
#include "runtime/storage/pack.h"
#include "tests/support/scenes.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QTemporaryDir>

#define SDL_MAIN_HANDLED
#include <SDL.h>

using namespace retake;
using namespace retake::test;

namespace {

/// A copy of the player with a pack beside it, started from another folder.
struct Export {
    explicit Export(const Project& project) {
        QFile::copy(RETAKE_PLAYER, folder.filePath("game"));
        writeFile(folder.filePath(packFileName).toStdString(), writePack(project));
    }

    int run(const QStringList& arguments) {
        QProcess process;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", folder.filePath("data"));
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(QDir::rootPath());
        process.start(folder.filePath("game"), arguments);
        process.waitForFinished(-1);
        out = process.readAllStandardOutput();
        errors = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QTemporaryDir folder{QDir::temp().filePath("jeu d'été XXXXXX")};
    QString out;
    QString errors;
};

void sendKey(SDL_EventType type, SDL_Scancode place, SDL_Keycode key) {
    SDL_Event event{.key = {.type = type, .keysym = {place, key}}};
    SDL_PushEvent(&event);
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT

private slots:
    void replaysATakeToTheSameStateAndPixels() {
        const Project project = busyScene().project();
        const Take take(Props<TakeProps>::of({.seed = 9, .inputs = busyInputs}));
        Run run(project, take, "");
        while (run.replaying()) {
            run.step();
        }
        Surface frame(run.screenSize());
        run.render(frame);

        Export game(project);
        const QString takeFile = game.folder.filePath("a.take.yaml");
        const QString picture = game.folder.filePath("last.png");
        writeFile(takeFile.toStdString(), writeAsset({AssetKind::Take, "a"}, take)[0].bytes);
        QCOMPARE(game.run({"--headless", "--take", takeFile, "--screenshot=" + picture}), 0);
        QCOMPARE(game.out.toStdString(), run.closingLine(frame) + "\n");
        const QImage drawn(reinterpret_cast<const uchar*>(frame.pixels()), 160, 96, frame.pitch(),
                           QImage::Format_ARGB32);
        QCOMPARE(QImage(picture), drawn);
    }

    void aWindowShowsWhatAHeadlessRunDoes() {
        Export game(busyScene().project());
        const QString shown = game.folder.filePath("shown.png");
        const QString headless = game.folder.filePath("headless.png");
        QCOMPARE(game.run({"--ticks", "12", "--screenshot", shown}), 0);
        QCOMPARE(game.run({"--ticks", "12", "--screenshot", headless, "--headless"}), 0);
        QVERIFY(!QImage(shown).isNull());
        QCOMPARE(QImage(shown), QImage(headless));
    }

    void onlyAWindowKeepsSavesInTheUsersDataFolder() {
        GameScene scene;
        scene.placeScripted("a", {},
                            "function start() saves.set('n', (saves.get('n') or 0) + 1) "
                            "print(saves.get('n')) screen.quit() end");
        Export game(scene.project());
        for (const auto& [headless, count] : {std::pair(false, "1\n"), {true, "1\n"}, {false, "2\n"}}) {
            QCOMPARE(game.run(headless ? QStringList{"--headless"} : QStringList()), 0);
            QVERIFY(game.out.startsWith(count));
        }
        QVERIFY(QFile::exists(game.folder.filePath("data/Retake games/Scene/saved.yaml")));
    }

    void linksNoQt() { QCOMPARE(readFile(RETAKE_PLAYER).find("libQt"), std::string::npos); }

    void faultsGiveAMessageAndAStatus() {
        GameScene scene;
        scene.placeScripted("a", {}, "function tick()\nprint 'hello' error 'oops' end");
        Export game(scene.project());
        QCOMPARE(game.run({"--headless"}), 1);
        QVERIFY(game.out.startsWith("hello\nticks 600 "));
        QCOMPARE(game.errors, "scripts/a.lua:2: error: oops\n");
        QCOMPARE(game.run({"--headless", "--level", "cave"}), 1);
        QVERIFY(game.errors.contains("\"main\""));
        QCOMPARE(game.run({"--headless", "--take", game.folder.filePath("none.yaml")}), 1);
        QVERIFY(game.errors.contains("none.yaml:1: error"));
        for (const QStringList& wrong : {QStringList{"--ticks"}, {"--ticks", "-1"}, QStringList{"--fast"}}) {
            QCOMPARE(game.run(wrong), 2);
            QVERIFY(game.errors.contains("usage:"));
        }
        QFile::resize(game.folder.filePath(packFileName), 40);
        QCOMPARE(game.run({"--headless"}), 1);
        QVERIFY(game.errors.contains(packFileName));
    }

    void aRunawayScriptEndsAHeadlessRunAndShowsOnTheScreen() {
        GameScene scene;
        scene.placeScripted("a", {}, "function tick()\nwhile game.ticks() == 2 do end end");
        Export game(scene.project());
        const QString picture = game.folder.filePath("last.png");
        QCOMPARE(game.run({"--headless", "--screenshot", picture}), 1);
        QVERIFY(game.out.startsWith("ticks 3 "));
        QVERIFY(game.errors.startsWith("scripts/a.lua:2: error: scripts ran for more than"));
        QCOMPARE(game.run({"--headless", "--ticks", "2", "--screenshot", picture + ".png"}), 0);
        QVERIFY(readFile(picture.toStdString()) != readFile(picture.toStdString() + ".png"));
    }

    // SDL reports a finger as a mouse too, with an id of its own.
    void aFingerClicksAndDrags() {
        const Props<Settings> settings = GameScene().project().settings;
        Window window(*settings);
        InputQueue queue;
        const auto after = [&](SDL_Event event) {
            SDL_PushEvent(&event);
            return window.pump(queue) ? queue.nextFrame(settings->actions) : InputFrame{};
        };
        const auto finger = [&](Uint32 type, int x) {
            return after(
                {.button = {
                     .type = type, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT, .x = x, .y = 60}});
        };
        QVERIFY(SDL_GetHintBoolean(SDL_HINT_TOUCH_MOUSE_EVENTS, SDL_FALSE));
        const InputFrame down = finger(SDL_MOUSEBUTTONDOWN, 60);
        const InputFrame dragged =
            after({.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = 150, .y = 60}});
        const InputFrame up = finger(SDL_MOUSEBUTTONUP, 150);
        QVERIFY(down.pointerDown && dragged.pointerDown && !up.pointerDown);
        QVERIFY(dragged.pointer.x > down.pointer.x);
        QCOMPARE(dragged.pointer.y, down.pointer.y);
        QCOMPARE(up.pointer, dragged.pointer);
    }

    void scalesByWholeNumbers() {
        QCOMPARE(fitScreen({384, 216}, {1920, 1080}), Rect(0, 0, 1920, 1080));
        QCOMPARE(fitScreen({384, 216}, {1366, 768}), Rect(107, 60, 1152, 648));
        QCOMPARE(fitScreen({384, 216}, {192, 200}), Rect(0, 46, 192, 108));
    }

    void keysBecomeActionsUntilFocusIsLost() {
        const Props<Settings> settings = GameScene().project().settings;
        Window window(*settings);
        InputQueue queue;
        const auto actions = [&] {
            return window.pump(queue) ? queue.nextFrame(settings->actions).actions : ~0U;
        };
        QCOMPARE(actions(), 0U);
        sendKey(SDL_KEYDOWN, SDL_SCANCODE_D, SDLK_d);
        sendKey(SDL_KEYDOWN, SDL_SCANCODE_SPACE, SDLK_SPACE);
        sendKey(SDL_KEYUP, SDL_SCANCODE_SPACE, SDLK_SPACE);
        QCOMPARE(actions(), 0b10010U);
        QCOMPARE(actions(), 0b00010U);
        SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}};
        SDL_PushEvent(&event);
        QCOMPARE(actions(), 0U);
        event = {.type = SDL_QUIT};
        SDL_PushEvent(&event);
        QVERIFY(!window.pump(queue));
    }
};

RETAKE_TEST(PlayerTest)
#include "player_test.moc"
