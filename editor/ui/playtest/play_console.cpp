#include "editor/ui/playtest/play_console.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/playtest/live_game.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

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

PlayConsole::PlayConsole(LiveGame& live) : live_(live), text_(new QPlainTextEdit), input_(new QLineEdit) {
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    text_->setObjectName("consoleText");
    text_->setReadOnly(true);
    text_->setUndoRedoEnabled(false);
    text_->setMaximumBlockCount(5000);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFont(fixed);
    text_->setPlaceholderText("What scripts print appears here while you play (F5).");
    text_->setStyleSheet("QPlainTextEdit { border: none; border-radius: 0; }");
    input_->setObjectName("consoleInput");
    input_->setAccessibleName("Lua to run in the game");
    input_->setFont(fixed);
    input_->addAction(icon("chevron-right"), QLineEdit::LeadingPosition);
    input_->installEventFilter(this);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(text_, 1);
    layout->addWidget(input_);
    setFocusProxy(input_);

    connect(input_, &QLineEdit::returnPressed, this, &PlayConsole::enter);
    for (const auto signal : {&LiveGame::started, &LiveGame::stopped, &LiveGame::scopeChanged}) {
        connect(&live, signal, this, &PlayConsole::showScope);
    }
    showScope();
}

void PlayConsole::clear() {
    text_->clear();
}

void PlayConsole::append(const QString& lines) {
    text_->appendPlainText(lines);
}

void PlayConsole::showScope() {
    const StackFrame* frame = live_.frame();
    input_->setEnabled(live_.isRunning());
    input_->setPlaceholderText(
        !live_.isRunning() ? "Play (F5) to run Lua in the game"
        : frame            ? QString("Lua, in %1 at %2:%3")
                      .arg(toQt(frame->function), toQt(frame->file), QString::number(frame->line))
        : live_.picked() ? "Lua, with the inspected entity as self"
                         : "Lua, such as game.player().x");
}

void PlayConsole::enter() {
    const QString source = input_->text().trimmed();
    if (source.isEmpty()) {
        return;
    }
    history_.removeAll(source);
    history_ << source;
    recalled_ = history_.size();
    input_->clear();
    append("> " + source);
    text_->verticalScrollBar()->setValue(text_->verticalScrollBar()->maximum());
    live_.execute(this, live_.scope(), source, [this](const std::vector<DebugValue>& results) {
        if (!results.empty()) {
            append(lineOf(results));
        }
    });
}

void PlayConsole::recall(int step) {
    if (recalled_ == history_.size()) {
        draft_ = input_->text();
    }
    recalled_ = std::clamp<qsizetype>(recalled_ + step, 0, history_.size());
    input_->setText(history_.value(recalled_, draft_));
}

bool PlayConsole::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    recall(key == Qt::Key_Up ? -1 : 1);
    return true;
}

} // namespace retake
