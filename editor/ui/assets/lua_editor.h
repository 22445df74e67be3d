#pragma once

#include <QPlainTextEdit>

class QSyntaxHighlighter;

namespace retake {

/// Monospace text with line numbers, Lua's colours and indentation. It keeps no undo history of its own.
class LuaEditor : public QPlainTextEdit {
public:
    LuaEditor();

    /// With "\n" between lines, and every other character as it is.
    QString source() const;
    /// Replaces only the part that differs, and leaves the cursor at its end.
    void setSource(const QString& next);
    /// Lines count from 1.
    void goToLine(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void placeGutter();
    void paintGutter();
    void markCurrentLine();
    void breakLine();
    void shiftLines(bool right);

    QWidget* gutter_;
    QSyntaxHighlighter* highlighter_;
    QColor inkedFor_; ///< The theme's accent when the text was last coloured.
};

} // namespace retake
