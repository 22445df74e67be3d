#include "editor/ui/script/lua_editor.h"

#include "editor/core/qt_types.h"
#include "editor/ui/inspector/inputs.h"
#include "runtime/content/lua_tokens.h"

#include <QKeyEvent>

#include <Qsci/qscicommandset.h>

#include <utility>

namespace retake {
namespace {

constexpr int hoverMilliseconds = 450;

bool continuesCharacter(std::string_view text, std::size_t at) {
    return at < text.size() && ((text[at] & 0xc0) == 0x80 || (at > 0 && text.substr(at - 1, 2) == "\r\n"));
}

} // namespace

LuaEditor::LuaEditor() {
    setUtf8(true);
    setEolMode(EolUnix);
    setTabWidth(4);
    setIndentationsUseTabs(false);
    setBackspaceUnindents(true);
    setContextMenuPolicy(Qt::CustomContextMenu);
    send(SCI_SETUNDOCOLLECTION, 0);
    send(SCI_SETMOUSEDWELLTIME, hoverMilliseconds);
    // Their keys are the window's.
    using enum QsciCommand::Command;
    for (const auto command :
         {Undo, Redo, LineCut, LineTranspose, WordPartLeft, WordPartLeftExtend, ZoomIn, ZoomOut}) {
        standardCommands()->find(command)->setKey(0);
        standardCommands()->find(command)->setAlternateKey(0);
    }
    standardCommands()->find(MoveSelectedLinesUp)->setKey((Qt::ALT | Qt::Key_Up).toCombined());
    standardCommands()->find(MoveSelectedLinesDown)->setKey((Qt::ALT | Qt::Key_Down).toCombined());
    setUpLook();

    connect(this, &QsciScintilla::textChanged, this, [this] {
        if (!std::exchange(hasNewEdit_, true)) {
            QMetaObject::invokeMethod(this, &LuaEditor::finishEdit, Qt::QueuedConnection);
        }
    });
    connect(this, &QsciScintilla::marginClicked, this,
            [this](int, int line) { emit breakpointClicked(line + 1); });
    connect(this, &QsciScintillaBase::SCN_DWELLSTART, this, &LuaEditor::hover);
    connect(this, &QsciScintillaBase::SCN_DWELLEND, this, &LuaEditor::hoverEnded);
}

std::string_view LuaEditor::source() const {
    return {static_cast<const char*>(SendScintillaPtrResult(SCI_GETCHARACTERPOINTER)), std::size_t(length())};
}

void LuaEditor::replaceBytes(TextRange range, std::string_view text) {
    send(SCI_SETTARGETRANGE, range.start, range.end);
    SendScintilla(SCI_REPLACETARGET, text.size(), std::string(text).c_str());
}

void LuaEditor::setSource(std::string_view next) {
    const std::string_view old = source();
    if (old == next) {
        return;
    }
    std::size_t head = std::ranges::mismatch(old, next).in1 - old.begin();
    while (head > 0 && (continuesCharacter(old, head) || continuesCharacter(next, head))) {
        --head;
    }
    const auto kept = std::ptrdiff_t(head);
    std::size_t tail =
        std::mismatch(old.rbegin(), old.rend() - kept, next.rbegin(), next.rend() - kept).first -
        old.rbegin();
    while (tail > 0 &&
           (continuesCharacter(old, old.size() - tail) || continuesCharacter(next, next.size() - tail))) {
        --tail;
    }
    const bool wasReadOnly = isReadOnly();
    setReadOnly(false);
    replaceBytes({int(head), int(old.size() - tail)}, next.substr(head, next.size() - head - tail));
    setReadOnly(wasReadOnly);
    hasNewEdit_ = false;
    setEolMode(next.find("\r\n") == std::string_view::npos ? EolUnix : EolWindows);
    setIndentationsUseTabs(next.find("\n\t") != std::string_view::npos);
    const int end = int(next.size() - tail);
    selectRange({end, end});
    noteMovedBreakpoints();
}

void LuaEditor::replaceRange(TextRange range, std::string_view text) {
    if (!isReadOnly()) {
        replaceBytes(range, text);
        send(SCI_GOTOPOS, range.start + long(text.size()));
        send(SCI_CHOOSECARETX);
        finishEdit();
    }
}

void LuaEditor::finishEdit() {
    if (std::exchange(hasNewEdit_, false)) {
        emit edited();
        noteMovedBreakpoints();
    }
}

int LuaEditor::cursorAt() const {
    return int(send(SCI_GETCURRENTPOS));
}

int LuaEditor::cursorLine() const {
    return int(send(SCI_LINEFROMPOSITION, cursorAt())) + 1;
}

TextRange LuaEditor::selectedRange() const {
    return {int(send(SCI_GETSELECTIONSTART)), int(send(SCI_GETSELECTIONEND))};
}

TextRange LuaEditor::rangeOfLine(int line) const {
    const int index = std::clamp(line, 1, lines()) - 1;
    return {int(send(SCI_POSITIONFROMLINE, index)), int(send(SCI_GETLINEENDPOSITION, index))};
}

QString LuaEditor::selectedText() const {
    const TextRange range = selectedRange();
    return text(range.start, range.end);
}

void LuaEditor::selectRange(TextRange range) {
    send(SCI_ENSUREVISIBLE, send(SCI_LINEFROMPOSITION, range.start));
    send(SCI_SETSEL, range.start, range.end);
    send(SCI_CHOOSECARETX);
}

void LuaEditor::goToLine(int line) {
    const int start = int(send(SCI_GETLINEINDENTPOSITION, std::clamp(line, 1, lines()) - 1));
    const int top = firstVisibleLine();
    selectRange({start, start});
    if (firstVisibleLine() != top) {
        send(SCI_VERTICALCENTRECARET);
    }
    setFocus();
}

QRect LuaEditor::placeOf(int position) const {
    return {int(send(SCI_POINTXFROMPOSITION, 0, position)), int(send(SCI_POINTYFROMPOSITION, 0, position)), 1,
            textHeight(0)};
}

void LuaEditor::setFolded(bool folded) {
    send(SCI_FOLDALL, folded ? SC_FOLDACTION_CONTRACT : SC_FOLDACTION_EXPAND);
}

void LuaEditor::setBreakpoints(const std::set<int>& lines) {
    markerDeleteAll(BreakpointMarker);
    for (const int line : lines) {
        markerAdd(line - 1, BreakpointMarker);
    }
    knownBreakpoints_ = breakpoints();
}

std::set<int> LuaEditor::breakpoints() const {
    std::set<int> found;
    constexpr unsigned mask = 1U << BreakpointMarker;
    for (int index = markerFindNext(0, mask); index >= 0; index = markerFindNext(index + 1, mask)) {
        found.insert(index + 1);
    }
    return found;
}

void LuaEditor::noteMovedBreakpoints() {
    if (std::set<int> now = breakpoints(); now != knownBreakpoints_) {
        knownBreakpoints_ = std::move(now);
        emit breakpointsMoved();
    }
}

void LuaEditor::setCurrentLine(int line) {
    for (const Marker marker : {ArrowMarker, StoppedLineMarker}) {
        markerDeleteAll(marker);
        if (line > 0) {
            markerAdd(line - 1, marker);
        }
    }
}

void LuaEditor::hover(int position, int x, int y) {
    const std::string_view text = source();
    if (position < 0 || position >= length() || !isWordLetter(text[position])) {
        return;
    }
    const auto end = std::find_if_not(text.begin() + position, text.end(), isWordLetter);
    const std::vector<LuaToken> tokens = luaTokens({text.begin(), end});
    // In a comment or a string, the last token is not this word.
    if (tokens.empty() || !tokens.back().isWord() || tokens.back().text.end() != end) {
        return;
    }
    QString name = toQt(tokens.back().text);
    for (auto token = tokens.rbegin() + 1;
         token != tokens.rend() && (token->text == "." || token->text == ":"); token += 2) {
        if (token + 1 == tokens.rend() || !token[1].isWord()) {
            return;
        }
        name.prepend(toQt(token[1].text) + toQt(token->text));
    }
    emit nameHovered(name, viewport()->mapToGlobal(QPoint(x, y)));
}

bool LuaEditor::event(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::Show) {
        followTheme();
    }
    return !asksForUndoKeys(*event) && QsciScintilla::event(event);
}

void LuaEditor::keyPressEvent(QKeyEvent* event) {
    const bool hasText = !event->text().isEmpty() && event->text().front().isPrint();
    const std::optional<int> indentBefore =
        event->text().isEmpty() ? indentBeforeAligning_ : std::exchange(indentBeforeAligning_, std::nullopt);
    if (!isReadOnly() &&
        (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->text() == "\n")) {
        breakLine();
    } else {
        QsciScintilla::keyPressEvent(event);
    }
    const bool wasTyped = hasText && hasNewEdit_;
    if (wasTyped) {
        if (indentBefore && isWordLetter(event->text().front().toLatin1())) {
            setIndentation(cursorLine() - 1, *indentBefore);
        }
        alignClosingWord();
    } else if (event->key() != Qt::Key_Shift) {
        indentBeforeAligning_.reset();
    }
    finishEdit();
    if (wasTyped) {
        emit typed();
    }
}

} // namespace retake
