#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/playtest/live_game.h"
#include "tests/editor/playtest/studio.h"

#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>

using namespace retake;
using namespace retake::test;

namespace {

/// Prints a line whenever "right" goes down or up.
Project keyWatcher() {
    GameScene scene;
    scene.placeScripted("watcher", {400, 40}, R"(
        local before = false
        function tick(self)
            local held = input.held("right")
            if held ~= before then print(held and "down" or "up") end
            before = held
        end)");
    return scene.project();
}

ZoomView* canvasOf(const Studio& studio) {
    return studio.bench->document()->findChild<ZoomView*>();
}

QPoint onCanvas(const Studio& studio, Vec2 pixel) {
    return canvasOf(studio)->toScreen(pixel).toPoint();
}

/// Presses F7 and answers the dialog. Returns what its labels said.
QString saveTakeAs(const Studio& studio, const QString& name) {
    QString said;
    QTimer answer;
    answer.callOnTimeout([&] {
        if (QWidget* dialog = QApplication::activeModalWidget()) {
            for (const QLabel* label : dialog->findChildren<QLabel*>()) {
                said += label->text();
            }
            QTest::keyClicks(dialog->findChild<QLineEdit*>(), name);
            QTest::keyClick(dialog, Qt::Key_Return);
        }
    });
    answer.start(0);
    studio.type(Qt::Key_F7);
    studio.bench->activateWindow();
    return QTest::qWaitForWindowActive(studio.bench.get()) ? said : QString();
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void aPlaytestKeepsItsOwnSavesUntilTheyAreForgotten() {
        GameScene scene;
        scene.placeScripted("counter", {}, R"(function start()
            saves.set("runs", (saves.get("runs") or 0) + 1)
            print("run " .. saves.get("runs"))
            screen.quit()
        end)");
        Studio studio(scene.project());
        for (const char* expected : {"run 1", "run 2"}) {
            studio.bench->trigger("play.start");
            QVERIFY(studio.awaitPrinted(expected));
            QVERIFY(studio.await([&] { return studio.status().phase == RunPhase::Paused; }));
            studio.bench->trigger("play.stop");
        }
        QVERIFY(QFile::exists(studio.folder("project/.retake/playtest-saves.yaml")));
        studio.bench->trigger("play.forget_saves");
        studio.bench->trigger("play.start");
        QVERIFY(studio.awaitPrinted("run 1"));
    }

    void aBridgePaintedWhilePlayingCarriesTheHero() {
        GameScene scene({"", "", "", "", "", "", "  @", "####        ####"});
        scene.place("id: flag, prefab: block, position: [232, 112], components: {goal: {}}");
        Studio studio(scene.project());
        studio.type(Qt::Key_F5);
        studio.hold(Qt::Key_Right);
        QVERIFY(studio.await([&] { return studio.status().deaths > 0; }));
        studio.letGo(Qt::Key_Right);
        QVERIFY(studio.awaitTicks(120));
        QVERIFY(!studio.status().won);
        const int deaths = studio.status().deaths;

        studio.bench->levelFocus()->setLayer(*Id::parse("tiles"));
        studio.bench->toolbox().choose([](ToolChoices& choices) {
            choices.stamp = Stamp::ofTiles("tiles", {0, 0, 1, 1});
        });
        ZoomView* canvas = canvasOf(studio);
        QTest::mousePress(canvas, Qt::LeftButton, {}, onCanvas(studio, {72, 120}));
        QTest::mouseMove(canvas, onCanvas(studio, {184, 120}));
        // It shows before the stroke ends, and the game goes on meanwhile.
        QVERIFY(studio.awaitTicks(10));
        const QImage shown = studio.shown();
        QCOMPARE(shown.pixel(shown.width() - 2, shown.height() - 2), paints::rock.argb);
        QVERIFY(studio.view->notice().contains("Click here"));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, onCanvas(studio, {184, 120}));
        const Project painted = studio.bench->project();

        QTest::mouseClick(studio.view, Qt::LeftButton);
        QCOMPARE(studio.view->notice(), QString());
        studio.hold(Qt::Key_Right);
        QVERIFY(studio.await([&] { return studio.status().won || studio.status().deaths > deaths; }));
        QCOMPARE(studio.status().deaths, deaths);

        studio.type(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(diff(painted, studio.bench->project()).empty());
        studio.bench->workspace().undo();
        QVERIFY(!studio.bench->workspace().isModified());
    }

    void playTakesTheKeysAndStopReturnsThem() {
        Studio studio(keyWatcher());
        int saves = 0;
        studio.bench->addCommand({"file.save", "Save", "File", 0, "", {"Ctrl+S"}}, [&] { ++saves; });
        studio.type(Qt::Key_F5);
        QVERIFY(studio.view->hasFocus());
        studio.type(Qt::Key_E);
        studio.type(Qt::Key_Tab);
        studio.type(Qt::Key_D);
        QVERIFY(studio.awaitPrinted("down\nup"));
        QCOMPARE(studio.bench->toolbox().choices().tool, ToolKind::Brush);
        studio.type(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saves, 1);

        studio.type(Qt::Key_F11);
        QVERIFY(!canvasOf(studio)->isVisible());
        studio.type(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!studio.playtest->isVisible() && !studio.playtest->status());
        QVERIFY(canvasOf(studio)->isVisible() && canvasOf(studio)->hasFocus());
        studio.type(Qt::Key_E);
        QCOMPARE(studio.bench->toolbox().choices().tool, ToolKind::Eraser);
    }

    void heldKeysAreReleasedByFocusLossAndByPause() {
        Studio studio(keyWatcher());
        studio.type(Qt::Key_F5);
        studio.hold(Qt::Key_Right);
        QVERIFY(studio.awaitPrinted("down"));
        studio.type(Qt::Key_Escape);
        QVERIFY(canvasOf(studio)->hasFocus());
        QVERIFY(studio.awaitPrinted("down\nup"));

        QTest::mouseClick(studio.view, Qt::LeftButton);
        studio.hold(Qt::Key_Right);
        QVERIFY(studio.awaitPrinted("down\nup\ndown"));
        studio.type(Qt::Key_F9);
        studio.type(Qt::Key_F9);
        QVERIFY(studio.awaitPrinted("down\nup\ndown\nup"));
    }

    void aPausedGameStepsOneTickAndShowsEdits() {
        GameScene scene;
        Studio studio(scene.project());
        studio.type(Qt::Key_F5);
        QVERIFY(studio.awaitTicks(5));
        studio.type(Qt::Key_F9);
        scene.paint({0, 7}, ' ');
        studio.bench->workspace().edit("Erase", [&](const Project& project) {
            return project.withSlot(scene.project().slot(AssetKind::Level, "main"));
        });
        QVERIFY(studio.await([&] {
            const QImage shown = studio.shown();
            return shown.pixel(1, shown.height() - 2) == paints::sky.argb;
        }));

        const std::int64_t paused = studio.status().ticks;
        studio.type(Qt::Key_F10);
        studio.type(Qt::Key_F10);
        QVERIFY(studio.await([&] { return studio.status().ticks >= paused + 2; }));
        QVERIFY(saveTakeAs(studio, "steps").contains("edited"));
        QCOMPARE(studio.bench->project().find<Take>("steps")->props->inputs.substr(0, 20),
                 std::to_string(paused + 2) + '\n');
        QCOMPARE(studio.status().phase, RunPhase::Paused);
    }

    void playingFromTheCursorAndRestartingStartThere() {
        GameScene scene;
        scene.add(AssetKind::Script, "teller",
                  R"(function start(self) print("at " .. math.floor(self.x)) end)");
        scene.place("id: hero, prefab: hero, position: [40, 112], components: {script: {script: teller}}");
        Studio studio(scene.project());
        canvasOf(studio)->setView({300, 64}, 1);
        QTest::mouseMove(studio.bench->windowHandle(),
                         canvasOf(studio)->mapTo(studio.bench.get(), onCanvas(studio, {300, 100})));
        studio.type(Qt::Key_F6);
        QVERIFY(studio.awaitPrinted("at"));
        QCOMPARE(studio.console(), "at 300");

        studio.type(Qt::Key_F5, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(studio.awaitPrinted("at"));
        QCOMPARE(studio.console(), "at 300");
        studio.type(Qt::Key_F5);
        QVERIFY(studio.awaitPrinted("at"));
        QCOMPARE(studio.console(), "at 40");

        studio.bench->levelFocus()->pointer = Vec2{300, 500};
        studio.type(Qt::Key_F6);
        QVERIFY(studio.awaitPrinted("at"));
        QCOMPARE(studio.console(), "at 40");
    }

    void otherFeaturesWatchAndChangeTheGame() {
        Studio studio(GameScene().project());
        LiveGame& live = LiveGame::of(*studio.bench);
        const auto tickOf = [](World& world) { return world.tick(); };
        std::vector<std::int64_t> firstTicks;
        Value score;
        connect(&live, &LiveGame::started, this,
                [&] { live.ask(this, tickOf, [&](std::int64_t tick) { firstTicks.push_back(tick); }); });
        connect(&live, &LiveGame::frameShown, this, [&] {
            live.ask(
                this, [](World& world) { return world.variables()["score"]; },
                [&](const Value& value) { score = value; });
        });
        studio.type(Qt::Key_F5);
        QVERIFY(studio.await([&] { return firstTicks.size() == 1; }));
        studio.type(Qt::Key_F5);
        studio.type(Qt::Key_F9);
        live.change([](World& world) { world.setVariable("not a name", 1); });
        live.change([](World& world) { world.setVariable("score", 7); });
        QVERIFY(studio.await([&] { return score == Value(7); }));
        QCOMPARE(firstTicks, (std::vector<std::int64_t>{0, 0}));
        studio.type(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!live.isRunning());
    }

    void theMouseIsInScreenPixels() {
        GameScene scene;
        scene.placeScripted("watcher", {400, 40}, R"(
            function tick(self)
                local x, y = input.screen_pointer()
                if x > 0 then print(math.floor(x) .. "," .. math.floor(y) .. ";") end
            end)");
        Studio studio(scene.project());
        studio.type(Qt::Key_F5);
        QVERIFY(studio.awaitTicks(1));
        studio.bench->showPanel("console");
        QCoreApplication::processEvents();
        const QRect area = studio.view->screenArea();
        const int scale = area.width() / 160;
        QVERIFY(scale > 1);
        QCOMPARE(area.size(), QSize(160, 96) * scale);
        const QPointF at = area.topLeft() + QPointF(30.5, 20.5) * scale;
        QTest::mouseClick(studio.view, Qt::LeftButton, {}, (at / studio.view->devicePixelRatioF()).toPoint());
        QVERIFY(studio.awaitPrinted(";"));
        QCOMPARE(studio.console().section(';', 0, 0), "30,20");
    }

    void aFingerClicksAndDrags() {
        GameScene scene;
        scene.placeScripted("watcher", {100, 40}, R"(
            function tick(self)
                local x = input.screen_pointer()
                if input.pointer_pressed() then print("down " .. x) end
                if input.pointer_held() and x == 90 and not self.told then self.told = true print "dragged" end
                if input.pointer_released() then print("up " .. x) end
            end)");
        Studio studio(scene.project());
        studio.bench->showPanel("console");
        studio.type(Qt::Key_F5);
        QVERIFY(studio.awaitTicks(1));
        const auto at = [&](double x) {
            const QRect area = studio.view->screenArea();
            const QPointF pixel = area.topLeft() + QPointF(x + 0.5, 20.5) * area.width() / 160;
            return studio.view->mapTo(studio.bench.get(),
                                      (pixel / studio.view->devicePixelRatioF()).toPoint());
        };
        QPointingDevice* screen = QTest::createTouchDevice();
        screen->setParent(qApp);
        QTest::touchEvent(studio.bench->windowHandle(), screen).press(0, at(30));
        QVERIFY(studio.awaitPrinted("down"));
        QTest::touchEvent(studio.bench->windowHandle(), screen).move(0, at(90));
        QVERIFY(studio.awaitPrinted("dragged"));
        QTest::touchEvent(studio.bench->windowHandle(), screen).release(0, at(90));
        QVERIFY(studio.awaitPrinted("up"));
        QCOMPARE(studio.console(), "down 30\ndragged\nup 90");
    }

    void aScriptErrorIsReportedUntilItIsMended() {
        GameScene scene;
        scene.placeScripted("bat", {100, 40}, "function tick(self)\n    while true do end\nend\n");
        Studio studio(scene.project());
        studio.type(Qt::Key_F5);
        QVERIFY(studio.await([&] { return !studio.problems.empty(); }));
        QCOMPARE(studio.problems[0].file, std::string("scripts/bat.lua"));
        QCOMPARE(studio.problems[0].line, 2);
        QVERIFY(studio.awaitTicks(3));

        studio.bench->workspace().edit("Mend", [](const Project& project) {
            return project.with("bat", Script("function tick(self) print('mended') end"));
        });
        QVERIFY(studio.awaitPrinted("mended"));
        QVERIFY(studio.problems.empty());
    }

    void aRunningGameKeepsTheLastScriptThatCompiled() {
        GameScene scene;
        scene.placeScripted("bat", {100, 40}, "function tick(self) print('old') end");
        Studio studio(scene.project());
        const auto write = [&](const char* name, const char* source) {
            studio.bench->workspace().edit(
                "Type", [&](const Project& project) { return project.with(name, Script(source)); });
        };
        studio.type(Qt::Key_F5);
        QVERIFY(studio.awaitPrinted("old"));
        write("bat", "function tick(self) print('ne");
        write("other", "return 1");
        QVERIFY(studio.awaitTicks(10));
        const qsizetype printed = studio.console().count("old");
        QVERIFY(studio.await(
            [&] { return studio.console().count("old") > printed || !studio.problems.empty(); }));
        QVERIFY(studio.problems.empty());

        write("bat", "function tick(self) print('new') end");
        QVERIFY(studio.awaitPrinted("new"));
    }

    void aGameThatCannotStartSaysWhyAndStops() {
        GameScene scene;
        scene.add(AssetKind::Take, "old", "level: main\ninputs: |\n  3 right\n  4 fly\n");
        Studio studio(scene.project());
        auto* menu = studio.bench->findChild<QMenu*>("replayMenu");
        emit menu->aboutToShow();
        menu->actions().back()->trigger();
        QVERIFY(studio.await([&] { return !studio.playtest->status(); }));
        QCOMPARE(studio.problems.at(0).file, std::string("takes/old.take.yaml"));
        QVERIFY(QString::fromStdString(studio.problems.at(0).message).contains("fly"));
        QVERIFY(canvasOf(studio)->hasFocus());

        studio.type(Qt::Key_F5);
        QVERIFY(studio.awaitTicks(2));
        QVERIFY(studio.problems.empty());
    }

    void aStoppedRunIsSavedReplayedAndTakenOver() {
        Studio studio(keyWatcher());
        studio.type(Qt::Key_F5);
        studio.hold(Qt::Key_Right);
        QVERIFY(studio.awaitTicks(12));
        studio.type(Qt::Key_F5, Qt::ShiftModifier);
        studio.letGo(Qt::Key_Right);
        QCOMPARE(saveTakeAs(studio, "dash"), "Name");
        QCOMPARE(studio.bench->workspace().undoLabel(), "Save as Take");

        studio.bench->addDocumentKind(AssetKind::Take, [](const std::string&) { return new Document; });
        studio.bench->open({AssetKey{AssetKind::Take, "dash"}});
        studio.bench->trigger("play.take");
        QVERIFY(studio.awaitPrinted("state"));
        QVERIFY(studio.console().startsWith("down"));
        QCOMPARE(studio.status().phase, RunPhase::TakeEnded);
        QCOMPARE(studio.status().ticks, studio.status().takeLength);

        studio.type(Qt::Key_Space);
        QVERIFY(studio.awaitPrinted("up"));
        studio.bench->workspace().undo();
        QVERIFY(!studio.bench->project().find<Take>("dash"));
        QVERIFY(studio.awaitTicks(3));
    }
};

RETAKE_TEST(PlaytestTest)
#include "playtest_test.moc"
