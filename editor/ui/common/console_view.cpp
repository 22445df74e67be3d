#include "editor/ui/common/console_view.h"

#include "editor/ui/common/theme.h"

#include <QBoxLayout>
#include <QFontDatabase>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace retake {
ConsoleView::ConsoleView(const QString& name) : text_(new QPlainTextEdit), input_(new QLineEdit) {
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    text_->setObjectName(name + "Text");
    text_->setReadOnly(true);
    text_->setUndoRedoEnabled(false);
    text_->setMaximumBlockCount(5000);
    text_->setLineWrapMode(QPlainTextEdit::NoWrap);
    text_->setFont(fixed);
    text_->setStyleSheet("QPlainTextEdit { border: none; border-radius: 0; }");
    input_->setObjectName(name + "Input");
    input_->setFont(fixed);
    input_->addAction(icon("chevron-right"), QLineEdit::LeadingPosition);
    input_->installEventFilter(this);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(text_, 1);
    layout->addWidget(input_);
    setFocusProxy(input_);

    connect(input_, &QLineEdit::returnPressed, this, &ConsoleView::enter);
}

void ConsoleView::clear() {
    text_->clear();
}

void ConsoleView::append(const QString& lines) {
    text_->appendPlainText(lines);
}

void ConsoleView::setAdvice(const QString& advice) {
    text_->setPlaceholderText(advice);
}

void ConsoleView::enter() {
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
    run(source);
}

void ConsoleView::recall(int step) {
    if (recalled_ == history_.size()) {
        draft_ = input_->text();
    }
    recalled_ = std::clamp<qsizetype>(recalled_ + step, 0, history_.size());
    input_->setText(history_.value(recalled_, draft_));
}

bool ConsoleView::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    recall(key == Qt::Key_Up ? -1 : 1);
    return true;
}

} // namespace retake
