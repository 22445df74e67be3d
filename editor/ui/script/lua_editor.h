#pragma once

#include "runtime/base/diagnostic.h"

#include <Qsci/qsciscintilla.h>

#include <optional>
#include <set>

namespace retake {

/// Bytes of a script's text.
struct TextRange {
    int start = 0;
    int end = 0;

    friend bool operator==(TextRange, TextRange) = default;
};

/// Lua's text, with colours, folding, indentation and marks. It keeps no undo history of its own. Lines count
/// from 1, and positions are bytes of UTF-8.
class LuaEditor : public QsciScintilla {
    Q_OBJECT

public:
    LuaEditor();

    /// Line ends are as they came. Valid until the text changes.
    std::string_view source() const;
    /// Replaces only the part that differs, and leaves the cursor at its end. It is not `edited`.
    void setSource(std::string_view next);
    /// Puts the cursor after the new text.
    void replaceRange(TextRange range, std::string_view text);
    /// Emits `edited` now if it is due.
    void finishEdit();

    int cursorAt() const;
    int cursorLine() const;
    TextRange selectedRange() const;
    /// Of the main selection. QScintilla's own overruns its buffer when a block of columns is selected.
    QString selectedText() const;
    /// Unfolds it and scrolls to it.
    void selectRange(TextRange range);
    void goToLine(int line);
    /// The line's height at a position, in this widget.
    QRect placeOf(int position) const;

    void toggleComment();
    void setFolded(bool folded);
    /// Underlines them, and puts their messages under their lines.
    void showProblems(const Diagnostics& problems);
    void showMatches(const std::vector<TextRange>& matches);

    // For a debugger.

    /// They then follow their lines as the text changes.
    void setBreakpoints(const std::set<int>& lines);
    std::set<int> breakpoints() const;
    /// Marks the line at which the game is stopped. 0 is none.
    void setCurrentLine(int line);

signals:
    /// Once for all that a key, a drop or a command changed.
    void edited();
    /// After `edited`, if that came of a key with text.
    void typed();
    void breakpointClicked(int line);
    /// A change of the text has changed `breakpoints()`.
    void breakpointsMoved();
    /// The pointer rests on a name, which comes with those before it, as in "self.target.x".
    void nameHovered(const QString& name, const QPoint& globalPlace);
    void hoverEnded();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum Margin { BreakpointMargin, LineMargin, FoldMargin };
    enum Marker { BreakpointMarker, ArrowMarker, StoppedLineMarker };
    enum Indicator { ErrorIndicator = INDIC_CONTAINER, WarningIndicator, MatchIndicator };
    enum NoteStyle { ErrorNote = STYLE_LASTPREDEFINED + 1, WarningNote };

    // lua_editor_look.cpp
    void setUpLook();
    void followTheme();
    void fitNumberMargin();
    void clearIndicator(Indicator indicator);
    void indicate(Indicator indicator, TextRange range);

    // lua_editor_typing.cpp
    void breakLine();
    void alignClosingWord();

    long send(unsigned message, long first = 0, long second = 0) const {
        return SendScintilla(message, static_cast<unsigned long>(first), second);
    }
    void replaceBytes(TextRange range, std::string_view text);
    /// Without its line end.
    TextRange rangeOfLine(int line) const;
    std::string_view textOf(TextRange range) const {
        return source().substr(range.start, range.end - range.start);
    }
    void noteMovedBreakpoints();
    void hover(int position, int x, int y);

    bool hasNewEdit_ = false;
    std::set<int> knownBreakpoints_;
    std::optional<int> indentBeforeAligning_; ///< For when "end" goes on to be "ending".
    QColor inkedFor_;                         ///< The theme's accent when the colours were set.
};

} // namespace retake
