#include "editor/ui/playtest/play_console.h"

#include "editor/core/qt_types.h"
#include "editor/ui/playtest/live_game.h"

#include <QLineEdit>

namespace retake {
namespace {

QString lineOf(const std::vector<DebugValue>& results) {
    QStringList parts;
    for (const DebugValue& result : results) {
        parts << (result.kind == DebugValue::Kind::Error ? "error: " : "") + toQt(result.text);
    }
    return parts.join(", ");
}

} // namespace

PlayConsole::PlayConsole(LiveGame& live) : ConsoleView("console"), live_(live) {
    setAdvice("What scripts print appears here while you play (F5).");
    input().setAccessibleName("Lua to run in the game");
    for (const auto signal : {&LiveGame::started, &LiveGame::stopped, &LiveGame::scopeChanged}) {
        connect(&live, signal, this, &PlayConsole::showScope);
    }
    showScope();
}

void PlayConsole::showScope() {
    const StackFrame* frame = live_.frame();
    input().setEnabled(live_.isRunning());
    input().setPlaceholderText(
        !live_.isRunning() ? "Play (F5) to run Lua in the game"
        : frame            ? QString("Lua, in %1 at %2:%3")
                      .arg(toQt(frame->function), toQt(frame->file), QString::number(frame->line))
        : live_.picked() ? "Lua, with the inspected entity as self"
                         : "Lua, such as game.player().x");
}

void PlayConsole::run(const QString& line) {
    live_.execute(this, live_.scope(), line, [this](const std::vector<DebugValue>& results) {
        if (!results.empty()) {
            append(lineOf(results));
        }
    });
}

} // namespace retake
