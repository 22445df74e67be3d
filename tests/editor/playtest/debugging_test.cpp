#include "editor/core/asset_edits.h"
#include "editor/core/edits.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/debug/debug_settings.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/script/script_document.h"
#include "tests/editor/playtest/studio.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolTip>
#include <QTreeWidget>

using namespace retake;
using namespace retake::test;

namespace {

const std::string bat = "scripts/bat.lua";

constexpr const char* flier = R"(local function stride()
    return 1
end
function tick(self)
    local step = stride()
    self.x = self.x + step
    self.right_held = input.held("right")
end
)";

Project withFlier(const char* source = flier) {
    GameScene scene;
    scene.placeScripted("bat", {100, 80}, source);
    return scene.project();
}

/// A studio, and the ways to the debugger's widgets.
struct Desk : Studio {
    using Studio::Studio;

    template <class T>
    T* part(const char* name) const {
        return bench->findChild<T*>(name);
    }
    int line() const { return live.frame() ? live.frame()->line : 0; }
    [[nodiscard]] bool awaitLine(int wanted) const {
        return await([&] { return line() == wanted; });
    }

    QTreeWidgetItem* row(const char* tree, const QString& name) const {
        return part<QTreeWidget>(tree)->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
    }
    [[nodiscard]] bool awaitRow(const char* tree, const QString& name, const QString& text) const {
        return await([&] { return row(tree, name) && row(tree, name)->text(1) == text; });
    }
    /// Double-clicks the row and types.
    void retype(const char* name, const QString& variable, const QString& text) const {
        auto* tree = part<QTreeWidget>(name);
        tree->scrollToItem(row(name, variable));
        const QPoint at = tree->visualItemRect(row(name, variable)).center();
        QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, at);
        QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, at);
        QTest::keyClicks(tree->focusWidget(), text);
        QTest::keyClick(tree->focusWidget(), Qt::Key_Return);
    }

    void enter(const char* field, const QString& text) const {
        auto* input = part<QLineEdit>(field);
        input->setFocus();
        input->selectAll();
        QTest::keyClicks(input, text);
        QTest::keyClick(input, Qt::Key_Return);
    }
    /// What the console answers.
    QString evaluate(const QString& source) const {
        enter("consoleInput", source);
        return await([&] { return !console().endsWith("> " + source); }) ? console().section('\n', -1) : "";
    }

    /// Where a pixel of the level is in the game's view, in device pixels.
    QPoint onScreen(Vec2 pixel) {
        std::optional<Rect> seen;
        live.ask(
            view, [](World& world) { return world.view(); }, [&](Rect rect) { seen = rect; });
        if (!await([&] { return seen.has_value(); })) {
            return {};
        }
        const QRect area = view->screenArea();
        const Point inside = ((pixel - Vec2::of(seen->topLeft())) * area.width() / seen->width).floored();
        return area.topLeft() + QPoint(inside.x, inside.y);
    }
    [[nodiscard]] bool pick(Vec2 pixel, const QString& label) {
        QTest::mouseClick(view, Qt::LeftButton, Qt::ControlModifier,
                          onScreen(pixel) / view->devicePixelRatioF());
        return await([&] { return part<QLabel>("liveTitle")->text() == label; });
    }
    void keep(const QString& choice) const {
        QTest::mouseClick(part<QPushButton>("keepTuned"), Qt::LeftButton);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(choice)) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        QFAIL("the menu lacks it");
    }

    LiveGame& live = LiveGame::of(*bench);
    DebugSettings& settings = *bench->findChild<DebugSettings*>();
};

} // namespace

class DebuggingTest : public QObject {
    Q_OBJECT

private slots:
    void halfTypedCodeNeitherStopsTheGameNorMovesTheCaret() {
        const Desk desk(withFlier(), Debugging::On);
        desk.type(Qt::Key_F5);
        LuaEditor* editor = luaEditorOf(desk.bench->open({.asset = AssetKey::ofPath(bat), .line = 6}));
        editor->setFocus();
        QVERIFY(desk.awaitTicks(2));
        QTest::keyClick(editor, Qt::Key_End);
        QTest::keyClicks(editor, " + s");
        QVERIFY(desk.await([&] { return !desk.problems.empty() || desk.live.stop(); }));
        QVERIFY(!desk.live.stop());
        QTest::keyClicks(editor, "elf.y");
        QVERIFY(desk.bench->project().find<Script>("bat")->bytes.find(
                    "    self.x = self.x + step + self.y\n") != std::string::npos);
    }

    void theKeysStepAndThePanelFollows() {
        Desk desk(withFlier(), Debugging::On);
        desk.settings.toggle(bat, 4);
        desk.enter("newWatch", "self.x * 2");
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitLine(5));
        QVERIFY(desk.awaitRow("debugValues", "self.x * 2", "200.0"));
        desk.type(Qt::Key_F11);
        QVERIFY(desk.awaitLine(2));
        auto* stack = desk.part<QTreeWidget>("callStack");
        QCOMPARE(stack->topLevelItem(0)->text(0), "stride");
        QCOMPARE(desk.evaluate("self"), "nil");
        stack->setCurrentItem(stack->topLevelItem(1));
        QCOMPARE(desk.evaluate("self.x"), "100.0");

        desk.type(Qt::Key_F11, Qt::ShiftModifier);
        QVERIFY(desk.awaitLine(6) && desk.awaitRow("debugValues", "step", "1"));
        desk.retype("debugValues", "step", "2 + 3");
        QVERIFY(desk.awaitRow("debugValues", "step", "5"));
        desk.type(Qt::Key_F10);
        QVERIFY(desk.awaitLine(7) && desk.awaitRow("debugValues", "self.x * 2", "210.0"));
        desk.row("debugValues", "self")->setExpanded(true);
        QVERIFY(desk.awaitRow("debugValues", "y", "80.0"));
        QCOMPARE(desk.status().ticks, 0);

        desk.row("breakpointList", "bat.lua:5")->setCheckState(0, Qt::Unchecked);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(5));
        QVERIFY(!desk.live.stop() && desk.view->hasFocus());
    }

    void anEditAtABreakpointAppliesWithoutARestart() {
        Desk desk(withFlier(), Debugging::On);
        LuaEditor* editor = luaEditorOf(desk.bench->open({.asset = AssetKey::ofPath(bat)}));
        QCoreApplication::processEvents();
        const auto placeOf = [&](const char* text) {
            return editor->placeOf(int(editor->source().find(text)));
        };
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, {6, placeOf("right_held").center().y()});
        QCOMPARE(editor->breakpoints(), std::set{7});
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitLine(7));
        QTest::mouseMove(editor->viewport(), placeOf("tep\n").center());
        QVERIFY(desk.await([] { return QToolTip::text().contains("step = 1"); }));

        editor->setFocus();
        const int number = int(editor->source().find("return 1")) + 8;
        editor->selectRange({number, number});
        desk.type(Qt::Key_0);
        desk.type(Qt::Key_Return);
        QCOMPARE(editor->breakpoints(), std::set{8});
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitLine(8));
        QCOMPARE(desk.evaluate("self.x, game.ticks()"), "111.0, 1");

        editor->setFocus();
        desk.type(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(editor->breakpoints().empty());
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(3));
    }

    void heldKeysAreReleasedAtABreakpoint() {
        Desk desk(withFlier(), Debugging::On);
        desk.settings.put({bat, 8, "self.right_held"});
        desk.type(Qt::Key_F5);
        desk.hold(Qt::Key_Right);
        QVERIFY(desk.awaitLine(8));
        QCOMPARE(desk.live.stop()->message, "");
        // Or else the key, as it repeats, would be typed into the script.
        QVERIFY(desk.view->hasFocus());
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(5));
        QCOMPARE(desk.evaluate("game.find('bat').right_held"), "false");
    }

    void restartStopAndClosingWorkAtABreakpoint() {
        Desk desk(withFlier(), Debugging::On);
        desk.settings.put({bat, 6, "game.ticks() >= 2"});
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitLine(6));
        desk.enter("consoleInput", "self.x = 0");
        desk.type(Qt::Key_F5, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!desk.live.stop() && desk.awaitLine(6));
        QCOMPARE(desk.evaluate("self.x"), "102.0");
        desk.type(Qt::Key_F5, Qt::ShiftModifier);
        QVERIFY(!desk.playtest->status() && !desk.live.stop());
        QCOMPARE(desk.part<QTreeWidget>("callStack")->topLevelItemCount(), 0);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitLine(6));
        desk.bench.reset();
    }

    void anErrorStopsWhereItHappens() {
        Desk desk(withFlier("function tick(self)\n local way = {}\n self.x = way.x + 1\nend"), Debugging::On);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitLine(3) && desk.awaitRow("debugValues", "way", "{}"));
        QVERIFY(desk.part<QLabel>("debugError")->text().contains("arithmetic"));
        QCOMPARE(desk.problems.size(), 1U);
        desk.bench->workspace().edit("Mend", [](const Project& project) {
            return project.with("bat", Script("function tick(self) print('mended') end"));
        });
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitPrinted("mended") && desk.problems.empty());
    }

    void theConsoleRunsInARunningGameAndRemembers() {
        Desk desk(withFlier(), Debugging::On);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.evaluate("while true do end").startsWith("error: "));
        QCOMPARE(desk.evaluate("{1, 'two'}"), R"({1, "two"})");
        auto* input = desk.part<QLineEdit>("consoleInput");
        QTest::keyClicks(input, "draft");
        QTest::keyClick(input, Qt::Key_Up);
        QTest::keyClick(input, Qt::Key_Up);
        QCOMPARE(input->text(), "while true do end");
        QTest::keyClick(input, Qt::Key_Down);
        QTest::keyClick(input, Qt::Key_Down);
        QCOMPARE(input->text(), "draft");
        QVERIFY(desk.awaitTicks(3) && desk.problems.empty());
    }

    void breakpointsAreKeptAndFollowTheirScript() {
        Desk desk(withFlier(), Debugging::On);
        Workspace& workspace = desk.bench->workspace();
        desk.settings.put({bat, 6, "self.name == \"é, b\""});
        desk.settings.setWatches({"f(1, 2)"});
        workspace.edit("Type", [](const Project& project) {
            return project.with("bat", Script(std::string("\n\n") + flier));
        });
        QCOMPARE(desk.settings.breakpoints().at(0).line, 8);
        Workspace unsaved(desk.folder("project"));
        QCOMPARE(DebugSettings(unsaved, nullptr).breakpoints().at(0).line, 6);

        workspace.edit("Rename", [](const Project& project) {
            return withAssetRenamed(project, {AssetKind::Script, "bat"}, "owl");
        });
        workspace.save();
        Workspace saved(desk.folder("project"));
        const DebugSettings again(saved, nullptr);
        QVERIFY(again.breakpoints() ==
                (std::vector<Breakpoint>{{"scripts/owl.lua", 8, "self.name == \"é, b\""}}));
        QCOMPARE(again.watches(), QStringList{"f(1, 2)"});
    }

    void aLiveEntityIsTunedAndKept() {
        Desk desk(withFlier("function start(self) self.mood = 1 end"), Debugging::On);
        Workspace& workspace = desk.bench->workspace();
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(2) && desk.pick({100, 72}, "bat"));
        desk.enter("sprite.opacity", "0.5");
        desk.enter("position.x", "90");
        desk.enter("velocity.y", "0");
        QCOMPARE(desk.evaluate("self.sprite.opacity, self.x, self.mood"), "0.5, 90.0, 1");
        QVERIFY(!workspace.isModified());

        desk.keep("In the prefab");
        QCOMPARE(workspace.project().find<Prefab>("block")->props->components.sprite->opacity, 0.5);
        const auto placed = [&] {
            return *workspace.project().find<Level>("main")->findEntity(*Id::parse("bat"));
        };
        QVERIFY(!placed().props->components["sprite"].isSet());
        QCOMPARE(placed().props->position.x, 100.0);
        desk.enter("sprite.opacity", "0.25");
        desk.keep("In this entity");
        QCOMPARE(placed().props->position.x, 90.0);
        QVERIFY(placed().props->components["sprite"].record()["opacity"] == Value(0.25));
        QVERIFY(!desk.part<QPushButton>("keepTuned")->isEnabled());
        workspace.undo();
        workspace.undo();
        QVERIFY(!workspace.isModified());
    }

    void aScriptsFieldIsTunedOnASpawnedEntityAndKeptInItsPrefab() {
        GameScene scene;
        scene.add(AssetKind::Script, "owl", "fields = {speed = 40}\nfunction start(self) end");
        scene.add(AssetKind::Prefab, "owl", "components: {sprite: {sprite: block}, script: {script: owl}}");
        scene.placeScripted("nest", {400, 40}, "function start(self) game.spawn('owl', 100, 80) end");
        Desk desk(scene.project(), Debugging::On);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(2) && desk.pick({100, 72}, "owl"));
        desk.enter("values.speed", "75");
        desk.keep("In the prefab");
        QCOMPARE(desk.evaluate("self.speed == 75, game.spawn('owl', 0, 0).speed == 75"), "true, true");
    }

    void draggingALabelTunesFromWhereItBeganAndRevertUndoesIt() {
        Desk desk(withFlier("function start(self) end"), Debugging::On);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(2) && desk.pick({100, 72}, "bat"));
        auto* label = desk.part<QWidget>("rotation:label");
        QTest::mousePress(label, Qt::LeftButton, {}, {2, 5});
        for (const int x : {12, 22, 42}) {
            QTest::mouseMove(label, {x, 5});
        }
        QTest::mouseRelease(label, Qt::LeftButton, {}, {42, 5});
        QCOMPARE(desk.evaluate("self.rotation"), "20.0");
        auto* revert = desk.part<QAbstractButton>("rotation:revert");
        QVERIFY(desk.await([&] { return !revert->isHidden(); }));
        revert->click();
        QCOMPARE(desk.evaluate("self.rotation + 0"), "0.0");
    }

    void overlaysLieOverTheGameAndLeaveItsPixelsAlone() {
        GameScene scene;
        scene.place("id: route, position: [60, 60], shape: path, points: [[0, 0], [40, 0]]");
        scene.place("id: area, position: [130, 40], shape: box, size: [20, 20], components: {triggers: {}}");
        Desk desk(scene.project(), Debugging::On);
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitTicks(2));
        desk.type(Qt::Key_F9);
        const auto shownAt = [&](Vec2 pixel) {
            return desk.view->grab().toImage().pixel(desk.onScreen(pixel));
        };
        QCOMPARE(shownAt({24, 120}), paints::rock.argb);
        QCOMPARE(shownAt({80, 60}), paints::sky.argb);
        desk.bench->trigger("play.show_paths");
        QVERIFY(desk.await([&] { return shownAt({80, 60}) != paints::sky.argb; }));
        QCOMPARE(shownAt({24, 120}), paints::rock.argb);
        QCOMPARE(shownAt({140, 50}), paints::sky.argb);
        desk.bench->trigger("play.show_triggers");
        QVERIFY(desk.await([&] { return shownAt({140, 50}) != paints::sky.argb; }));
        desk.bench->trigger("play.show_colliders");
        QVERIFY(desk.await([&] { return shownAt({24, 120}) != paints::rock.argb; }));
        QVERIFY(shownAt({40, 104}) != paints::idle.argb);
        QCOMPARE(shownAt({120, 80}), paints::sky.argb);
        desk.bench->trigger("play.show_colliders");
        QVERIFY(desk.await([&] { return shownAt({40, 104}) == paints::idle.argb; }));
    }

    void variablesAreWatchedAndFramesTimed() {
        Desk desk(withFlier("function start(self) vars.keys = 1 end\n"
                            "function tick(self) vars.twice = 2 * vars.keys end"),
                  Debugging::On);
        desk.bench->showPanel("monitor");
        std::vector<FrameTime> times;
        connect(&desk.live, &LiveGame::timed, this, [&](const FrameTime& time) { times.push_back(time); });
        desk.type(Qt::Key_F5);
        QVERIFY(desk.awaitRow("variableWatch", "twice", "2"));
        desk.type(Qt::Key_F9);
        desk.retype("variableWatch", "keys", "21");
        QVERIFY(desk.awaitRow("variableWatch", "keys", "21"));
        desk.type(Qt::Key_F10);
        QVERIFY(desk.awaitRow("variableWatch", "twice", "42"));
        QCOMPARE(desk.row("variableWatch", "twice")->foreground(1).color(), theme().warning);
        desk.retype("variableWatch", "keys", "many");
        QVERIFY(desk.await([&] { return desk.part<QLabel>("toast")->text().contains("number"); }));

        QVERIFY(!times.empty());
        QVERIFY(times[0].scripts > 0 && times[0].physics > 0 && times[0].drawing > 0);
    }

    /// The scale is read when the application starts, so these run in a process of their own.
    void aScaledScreenIsDrawnAndPickedInDevicePixels() {
        if (qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
            Desk desk(withFlier("function start(self) end"), Debugging::On);
            QCOMPARE(desk.view->devicePixelRatioF(), 1.5);
            desk.type(Qt::Key_F5);
            QVERIFY(desk.awaitTicks(2));
            const QRect area = desk.view->screenArea();
            const QSize room = desk.view->size() * 1.5;
            QCOMPARE(area.size(), QSize(160, 96) * std::min(room.width() / 160, room.height() / 96));
            QCOMPARE(desk.view->grab().toImage().pixel(area.bottomRight()), paints::rock.argb);
            QVERIFY(desk.pick({107, 65}, "bat") && desk.pick({109, 65}, "No entity"));
            return;
        }
        QProcess scaled;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", "1.5");
        scaled.setProcessEnvironment(environment);
        scaled.start(QCoreApplication::applicationFilePath(),
                     {"debugging_test", QTest::currentTestFunction()});
        QVERIFY(scaled.waitForFinished(3 * patience));
        QVERIFY2(scaled.exitStatus() == QProcess::NormalExit && scaled.exitCode() == 0,
                 scaled.readAllStandardOutput());
    }
};

RETAKE_TEST(DebuggingTest)
#include "debugging_test.moc"
