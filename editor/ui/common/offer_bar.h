#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QMainWindow;

namespace retake {

/// A message with buttons that floats over the documents until it is answered or closed. Work goes on beside
/// it.
class OfferBar : public QFrame {
public:
    struct Choice {
        QString id; ///< The button's object name.
        QString text;
        std::function<void()> run; ///< Called once the bar has gone.
    };

    /// Deletes itself when it goes. Closing it calls `closed`.
    OfferBar(QMainWindow& window, const QString& message, const std::vector<Choice>& choices,
             const std::function<void()>& closed = {});

    void dismiss();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    QWidget* room_;
    QLabel* label_;
};

} // namespace retake
