#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/debug/debug_settings.h"
#include "editor/ui/debug/panels.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/script/script_document.h"
#include "runtime/script/debug_lines.h"

#include <QDeadlineTimer>
#include <QPointer>
#include <QToolTip>

#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

using Kind = DebugValue::Kind;

constexpr std::size_t mostPartsInTip = 16;

QString tipOf(const DebugValue& value) {
    QString tip =
        toQt(value.name) + " = " + toQt(value.kind == Kind::Table && value.hasParts ? "table" : value.text);
    for (std::size_t index = 0; index < std::min(value.parts.size(), mostPartsInTip); ++index) {
        tip += "\n    " + toQt(value.parts[index].name) + " = " + toQt(value.parts[index].text).left(60);
    }
    return plainTip(value.parts.size() > mostPartsInTip ? tip + "\n    …" : tip);
}

class ScriptMarks : public QObject {
public:
    ScriptMarks(Workbench& workbench, DebugSettings& settings)
        : QObject(&workbench), workbench_(workbench), live_(LiveGame::of(workbench)), settings_(settings) {
        workbench.addCommand(
            {"debug.toggle", tr("Toggle Breakpoint"), "Play/Debug", 5, "", {"Ctrl+B"}, AssetKind::Script},
            [this] { settings_.toggle(file_, editor_->cursorLine()); });
        workbench.addCommand(
            {"debug.condition",
             tr("Breakpoint Condition…"),
             "Play/Debug",
             5,
             "",
             {"Ctrl+Shift+B"},
             AssetKind::Script},
            [this] { askForCondition(workbench_, settings_, file_, editor_->cursorLine()); });

        connect(&workbench, &Workbench::documentChanged, this, &ScriptMarks::takeUpDocument);
        connect(&settings, &DebugSettings::changed, this, &ScriptMarks::mark);
        // Once the editor has the new text.
        connect(&workbench.workspace(), &Workspace::changed, this, &ScriptMarks::mark, Qt::QueuedConnection);
        connect(&live_, &LiveGame::stopChanged, this, [this] {
            // A stop that comes in the middle of a word must not move the caret.
            const bool isTyping = editor_ && editor_->hasFocus() && !typing_.hasExpired();
            isTyping ? mark() : revealFrame();
        });
        connect(&live_, &LiveGame::frameChosen, this, &ScriptMarks::revealFrame);
        takeUpDocument();
    }

private:
    void takeUpDocument() {
        if (editor_) {
            disconnect(editor_, nullptr, this, nullptr);
        }
        editor_ = luaEditorOf(workbench_.document());
        if (!editor_) {
            return;
        }
        file_ = workbench_.tabs().frontKey()->path();
        connect(editor_, &LuaEditor::breakpointClicked, this,
                [this](int line) { settings_.toggle(file_, line); });
        connect(editor_, &LuaEditor::nameHovered, this, &ScriptMarks::showValue);
        connect(editor_, &LuaEditor::hoverEnded, this, [this] { ++hovers_; });
        connect(editor_, &LuaEditor::textChanged, this, [this] { typing_.setRemainingTime(typingPause); });
        mark();
    }

    /// The game may still run an older text than the editor shows.
    int shownLine(const StackFrame& frame) const {
        return followLine(live_.stop()->project, workbench_.project(), frame.file, frame.line);
    }

    void mark() {
        if (!editor_) {
            return;
        }
        std::set<int> lines;
        for (const Breakpoint& breakpoint : settings_.breakpoints()) {
            if (breakpoint.file == file_ && breakpoint.enabled) {
                lines.insert(breakpoint.line);
            }
        }
        editor_->setBreakpoints(lines);
        const StackFrame* frame = live_.frame();
        editor_->setCurrentLine(frame && frame->file == file_ ? shownLine(*frame) : 0);
    }

    /// The keyboard stays where it is: a key that the player still holds must not be typed into the script.
    void revealFrame() {
        if (const StackFrame* frame = live_.frame()) {
            const QPointer<QWidget> focused = workbench_.focusWidget();
            workbench_.open({.asset = AssetKey::ofPath(frame->file), .line = shownLine(*frame)});
            if (focused && focused->isVisible()) {
                focused->setFocus();
            }
        }
        mark();
    }

    void showValue(const QString& name, const QPoint& place) {
        if (!live_.frame() || live_.frame()->file != file_) {
            return;
        }
        live_.ask(
            this,
            [scope = live_.scope(), expression = fromQt(name)](World&, ScriptDebugger& debugger) {
                return debugger.watch(scope, expression, {debugger.watch(scope, expression).path});
            },
            [this, place, hover = ++hovers_](const DebugValue& value) {
                // A keyword is an error, and a function has a hint of its own.
                if (hover == hovers_ && editor_ && value.kind != Kind::Error && value.kind != Kind::Other) {
                    QToolTip::showText(place, tipOf(value), editor_);
                }
            });
    }

    Workbench& workbench_;
    LiveGame& live_;
    DebugSettings& settings_;
    QPointer<LuaEditor> editor_; ///< Of the script in front.
    std::string file_;
    static constexpr std::chrono::seconds typingPause{2};
    QDeadlineTimer typing_;
    int hovers_ = 0; ///< A value that comes after the pointer has moved on is dropped.
};

} // namespace

void markScripts(Workbench& workbench, DebugSettings& settings) {
    new ScriptMarks(workbench, settings);
}

} // namespace retake
