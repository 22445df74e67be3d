#include "editor/ui/playtest/play_console.h"

#include "editor/core/qt_types.h"
#include "editor/ui/playtest/live_game.h"

#include "editor/core/wording.h"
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
    setAdvice(tr("What scripts print appears here while you play (%1).").arg(keyOf("play.start", "F5")));
    input().setAccessibleName(tr("Lua to run in the game"));
    for (const auto signal : {&LiveGame::started, &LiveGame::stopped, &LiveGame::scopeChanged}) {
        connect(&live, signal, this, &PlayConsole::showScope);
    }
    showScope();
}

void PlayConsole::showScope() {
    const StackFrame* frame = live_.frame();
    input().setEnabled(live_.isRunning());
    input().setPlaceholderText(
        !live_.isRunning() ? tr("Play (%1) to run Lua in the game").arg(keyOf("play.start", "F5"))
        : frame            ? tr("Lua, in %1 at %2:%3")
                      .arg(toQt(frame->function), toQt(frame->file), QString::number(frame->line))
        : live_.picked() ? tr("Lua, with the inspected entity as self")
                         : tr("Lua, such as game.player().x"));
}

void PlayConsole::run(const QString& line) {
    live_.execute(this, live_.scope(), line, [this](const std::vector<DebugValue>& results) {
        if (!results.empty()) {
            append(lineOf(results));
        }
    });
}

} // namespace retake
