#pragma once

#include <QWidget>

class QLineEdit;
class QPlainTextEdit;

namespace retake {

/// Printed lines, over a line of input that remembers what was entered.
class ConsoleView : public QWidget {
public:
    /// The object names of its two parts are this with "Text" and "Input".
    explicit ConsoleView(const QString& name);

    void clear();
    void append(const QString& lines);

protected:
    /// What it says while it is empty.
    void setAdvice(const QString& advice);
    QLineEdit& input() const { return *input_; }
    virtual void run(const QString& line) = 0;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void enter();
    void recall(int step);

    QPlainTextEdit* text_;
    QLineEdit* input_;
    QStringList history_;
    qsizetype recalled_ = 0; ///< One past the history while a new line is typed.
    QString draft_;
};

} // namespace retake
