#pragma once

#include <QLabel>
#include <QTimer>

class QMainWindow;

namespace retake {

/// A message that floats over the bottom of a window's middle, for as long as it takes to read.
class Toast : public QLabel {
public:
    explicit Toast(QMainWindow* window);

    void say(const QString& message, bool isProblem);

private:
    QMainWindow* window_;
    QTimer timer_;
};

} // namespace retake
