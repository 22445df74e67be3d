#include "editor/ui/debug/install.h"

#include "editor/ui/debug/debug_settings.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/script/script_document.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QApplication>
#include <QDockWidget>
#include <QSplitter>
#include <QTimer>

namespace retake {
namespace {

/// Enough for a call stack and some variables.
constexpr int usefulHeight = 210;

struct StepCommand {
    const char* id;
    const char* text;
    const char* iconName;
    Resume how;
    const char* key;
    const char* lender; ///< The command that has the key while scripts are not stopped.
};

constexpr StepCommand stepCommands[] = {
    {"debug.continue", QT_TR_NOOP("Continue"), "continue", Resume::Continue, "F5", "play.start"},
    {"debug.over", QT_TR_NOOP("Step Over"), "step-over", Resume::StepOver, "F10", "play.step"},
    {"debug.in", QT_TR_NOOP("Step Into"), "step-in", Resume::StepIn, "F11", "play.expand"},
    {"debug.out", QT_TR_NOOP("Step Out"), "step-out", Resume::StepOut, "Shift+F11", nullptr}};

void addStepCommand(Workbench& workbench, const StepCommand& step) {
    LiveGame& live = LiveGame::of(workbench);
    QAction* action =
        workbench.addCommand({step.id, tr(step.text), "Play/Debug", 4, step.iconName, {step.key}},
                             [&live, how = step.how] { live.resume(how); });
    QAction* lender = step.lender ? workbench.command(step.lender) : nullptr;
    action->setAutoRepeat(step.how != Resume::Continue);
    const auto follow = [&live, action, lender, key = QKeySequence(step.key)] {
        const bool stopped = live.stop() != nullptr;
        action->setEnabled(stopped);
        if (lender) {
            lender->setShortcut(stopped ? QKeySequence() : key);
            action->setShortcut(stopped ? key : QKeySequence());
        }
    };
    QObject::connect(&live, &LiveGame::stopChanged, action, follow);
    follow();
}

void addCommands(Workbench& workbench, DebugSettings& settings) {
    LiveGame& live = LiveGame::of(workbench);
    for (const StepCommand& step : stepCommands) {
        addStepCommand(workbench, step);
    }
    QAction* stop = workbench.addCommand(
        {"debug.break", tr("Stop at the Next Line of Script"), "Play/Debug", 4, "pause", {"Ctrl+F9"}}, [&] {
            live.debug([](ScriptDebugger& debugger) { debugger.stopAtNextLine(); });
            if (workbench.command("play.pause")->isChecked()) {
                workbench.trigger("play.step");
            }
        });
    stop->setEnabled(false);
    for (const auto signal : {&LiveGame::started, &LiveGame::stopped, &LiveGame::stopChanged}) {
        QObject::connect(&live, signal, stop,
                         [stop, &live] { stop->setEnabled(live.isRunning() && !live.stop()); });
    }
    workbench.addCommand({"debug.clear", tr("Remove All Breakpoints"), "Play/Debug", 5, "trash"},
                         [&settings] { settings.removeAll(); });
    workbench
        .addCommand({"debug.errors", tr("Stop on Errors"), "Play/Debug", 6, "", {}, {}, true},
                    [&settings] { settings.setStopsOnErrors(!settings.stopsOnErrors()); })
        ->setChecked(settings.stopsOnErrors());
}

void keepGameInformed(Workbench& workbench, DebugSettings& settings) {
    LiveGame& live = LiveGame::of(workbench);
    const auto tellOfErrors = [&] {
        // Half-typed code runs as soon as it compiles, and its errors are not worth a stop.
        const LuaEditor* editor = luaEditorOf(workbench.document());
        const bool stops = settings.stopsOnErrors() && !(editor && editor->hasFocus());
        live.debug([stops](ScriptDebugger& debugger) { debugger.setStopsOnErrors(stops); });
    };
    const auto tell = [&, tellOfErrors] {
        live.debug([breakpoints = settings.breakpoints(), project = workbench.project()](
                       ScriptDebugger& debugger) { debugger.setBreakpoints(breakpoints, project); });
        tellOfErrors();
    };
    QObject::connect(&live, &LiveGame::started, &settings, tell);
    QObject::connect(&settings, &DebugSettings::changed, &settings, tell);
    QObject::connect(qApp, &QApplication::focusChanged, &settings,
                     [&settings, tellOfErrors] { QTimer::singleShot(0, &settings, tellOfErrors); });
}

void addPanels(Workbench& workbench, DebugSettings& settings) {
    LiveGame& live = LiveGame::of(workbench);
    QDockWidget* debugger =
        workbench.addPanel({"debugger", tr("Debugger"), Qt::BottomDockWidgetArea, "console"},
                           makeDebuggerPanel(workbench, settings));
    QObject::connect(&live, &LiveGame::stopChanged, debugger, [&workbench, &live, debugger] {
        // Someone who steps with the console in front wants it there.
        if (live.stop() && (debugger->isHidden() || live.stop()->cause != ScriptStop::Cause::Step)) {
            const bool wasHidden = debugger->isHidden();
            workbench.showPanel("debugger");
            if (wasHidden && debugger->height() < usefulHeight) {
                workbench.resizeDocks({debugger}, {usefulHeight}, Qt::Vertical);
            }
        }
    });

    auto* monitor = new QSplitter;
    monitor->addWidget(makeVariableWatch(workbench));
    monitor->addWidget(makeFrameGraph(workbench));
    monitor->setSizes({1000, 2000});
    workbench.addPanel({"monitor", tr("Variables and Frame Time"), Qt::BottomDockWidgetArea, "debugger"},
                       monitor);
    workbench.addCommand({"play.monitor", tr("Variables and Frame Time"), "Play", 4, "graph"},
                         [&workbench] { workbench.showPanel("monitor"); });

    QDockWidget* entity = workbench.addPanel(
        {"live", tr("Live Entity"), Qt::RightDockWidgetArea, "inspector"}, makeLiveEntityPanel(workbench));
    entity->hide();
    QObject::connect(&live, &LiveGame::entityPicked, entity, [&] {
        if (live.picked()) {
            workbench.showPanel("live");
        }
    });
    QObject::connect(&live, &LiveGame::stopped, entity, &QWidget::hide);
}

} // namespace

void installDebug(Workbench& workbench) {
    auto* settings = new DebugSettings(workbench.workspace(), &workbench);
    addCommands(workbench, *settings);
    keepGameInformed(workbench, *settings);
    addPanels(workbench, *settings);
    markScripts(workbench, *settings);
}

} // namespace retake
