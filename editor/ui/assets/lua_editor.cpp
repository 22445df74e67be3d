#include "editor/ui/assets/lua_editor.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/inspector/inputs.h"

#include <QFontDatabase>
#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace retake {
namespace {

constexpr int indentWidth = 4;

/// A block's state is -1, or tells of the long bracket that is open at its end: twice the number of its
/// equals signs, plus one for a comment.
class LuaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression token(
            R"((?<long>(?<dashes>--)?\[(?<level>=*)\[)|(?<comment>--.*))"
            R"(|(?<string>"(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?))"
            R"(|(?<constant>\b(?:\d[\w.]*|true|false|nil)\b))"
            R"(|(?<keyword>\b(?:and|break|do|else|elseif|end|for|function|goto|if|in|local|not|or|repeat)"
            R"(|return|then|until|while)\b))");
        setCurrentBlockState(-1);
        int at = previousBlockState() < 0 ? 0 : colorLongBracket(text, 0, previousBlockState());
        for (auto match = token.match(text, at); match.hasMatch(); match = token.match(text, at)) {
            const int start = int(match.capturedStart());
            const auto has = [&](const char* group) { return match.capturedLength(group) > 0; };
            if (has("long")) {
                at = colorLongBracket(text, start,
                                      2 * int(match.capturedLength("level")) + int(has("dashes")));
                continue;
            }
            at = int(match.capturedEnd());
            setFormat(start, at - start,
                      has("comment")    ? theme().faint
                      : has("string")   ? theme().success
                      : has("constant") ? theme().warning
                                        : theme().accent);
        }
    }

private:
    /// Returns where it ends in this line.
    int colorLongBracket(const QString& text, int start, int state) {
        const QString closing = ']' + QString(state / 2, '=') + ']';
        const qsizetype found = text.indexOf(closing, start);
        const int end = int(found < 0 ? text.size() : found + closing.size());
        setFormat(start, end - start, state % 2 == 1 ? theme().faint : theme().success);
        setCurrentBlockState(found < 0 ? state : -1);
        return end;
    }
};

} // namespace

LuaEditor::LuaEditor() : gutter_(new QWidget(this)), highlighter_(new LuaHighlighter(document())) {
    const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    setStyleSheet("QPlainTextEdit { border: none; border-radius: 0; padding: 0; font: 13px \"" + family +
                  "\"; }");
    setUndoRedoEnabled(false);
    setLineWrapMode(NoWrap);
    gutter_->installEventFilter(this);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &LuaEditor::placeGutter);
    connect(this, &QPlainTextEdit::updateRequest, gutter_, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &LuaEditor::markCurrentLine);
}

QString LuaEditor::source() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void LuaEditor::setSource(const QString& next) {
    const QString old = source();
    if (old == next) {
        return;
    }
    const auto head = std::mismatch(old.begin(), old.end(), next.begin(), next.end()).first - old.begin();
    const auto tail =
        std::mismatch(old.rbegin(), old.rend() - head, next.rbegin(), next.rend() - head).first -
        old.rbegin();
    QTextCursor cursor(document());
    cursor.setPosition(int(head));
    cursor.setPosition(int(old.size() - tail), QTextCursor::KeepAnchor);
    cursor.insertText(next.mid(head, next.size() - head - tail));
    setTextCursor(cursor);
}

void LuaEditor::goToLine(int line) {
    setTextCursor(QTextCursor(document()->findBlockByNumber(std::clamp(line, 1, blockCount()) - 1)));
    centerCursor();
    setFocus();
}

bool LuaEditor::event(QEvent* event) {
    const bool restyled = event->type() == QEvent::PaletteChange || event->type() == QEvent::Show;
    if (restyled && isVisible() && std::exchange(inkedFor_, theme().accent) != theme().accent) {
        highlighter_->rehighlight();
        markCurrentLine();
    }
    return !asksForUndoKeys(*event) && QPlainTextEdit::event(event);
}

bool LuaEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == gutter_ && event->type() == QEvent::Paint) {
        paintGutter();
        return true;
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void LuaEditor::keyPressEvent(QKeyEvent* event) {
    const int key = isReadOnly() ? 0 : event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        breakLine();
    } else if (key == Qt::Key_Backtab || (key == Qt::Key_Tab && textCursor().hasSelection())) {
        shiftLines(key == Qt::Key_Tab);
    } else if (key == Qt::Key_Tab) {
        insertPlainText(QString(indentWidth - textCursor().positionInBlock() % indentWidth, ' '));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void LuaEditor::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    setTabStopDistance(fontMetrics().horizontalAdvance(' ') * indentWidth);
    placeGutter();
}

void LuaEditor::placeGutter() {
    const int room = fontMetrics().horizontalAdvance(QString::number(std::max(blockCount(), 100))) + 20;
    if (viewportMargins().left() != room) {
        setViewportMargins(room, 0, 0, 0);
    }
    gutter_->setGeometry(0, 0, room, height());
}

void LuaEditor::paintGutter() {
    QPainter painter(gutter_);
    painter.fillRect(gutter_->rect(), theme().field);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF line = blockBoundingGeometry(block).translated(contentOffset());
        if (line.top() > height()) {
            break;
        }
        painter.setPen(block == textCursor().block() ? theme().text : theme().faint);
        painter.drawText(QRectF(0, line.top(), gutter_->width() - 10, line.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

void LuaEditor::markCurrentLine() {
    QTextEdit::ExtraSelection line{textCursor(), {}};
    line.cursor.clearSelection();
    line.format.setBackground(theme().panel);
    line.format.setProperty(QTextFormat::FullWidthSelection, true);
    setExtraSelections({line});
}

void LuaEditor::breakLine() {
    static const QRegularExpression indentation("^[ \t]*");
    static const QRegularExpression opensBlock(
        R"((\b(then|do|else|repeat)|\bfunction\b[^()]*\([^()]*\)|\{)\s*$)");
    const QString before = textCursor().block().text().left(textCursor().positionInBlock());
    const bool deeper = !before.contains("--") && opensBlock.match(before).hasMatch();
    insertPlainText('\n' + indentation.match(before).captured() + QString(deeper ? indentWidth : 0, ' '));
    ensureCursorVisible();
}

void LuaEditor::shiftLines(bool right) {
    static const QRegularExpression oneStep("^(\t| {0,4})");
    QTextCursor cursor = textCursor();
    const QTextBlock first = document()->findBlock(cursor.selectionStart());
    const QTextBlock last = document()->findBlock(cursor.selectionEnd() - (cursor.hasSelection() ? 1 : 0));
    cursor.beginEditBlock();
    for (QTextBlock block = first; block != last.next(); block = block.next()) {
        const int removed = right ? 0 : int(oneStep.match(block.text()).capturedLength());
        cursor.setPosition(block.position());
        cursor.setPosition(block.position() + removed, QTextCursor::KeepAnchor);
        cursor.insertText(QString(right && block.length() > 1 ? indentWidth : 0, ' '));
    }
    cursor.endEditBlock();
}

} // namespace retake
