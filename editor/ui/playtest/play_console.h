#pragma once

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace retake {

class LiveGame;

/// What the game prints, and a line that runs Lua in it.
class PlayConsole : public QWidget {
public:
    explicit PlayConsole(LiveGame& live);

    void clear();
    void append(const QString& lines);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    void recall(int step);
    void showScope();

    LiveGame& live_;
    QPlainTextEdit* text_;
    QLineEdit* input_;
    QStringList history_;
    qsizetype recalled_ = 0; ///< One past the history while a new line is typed.
    QString draft_;
};

} // namespace retake
