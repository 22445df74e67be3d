#pragma once

#include <QIcon>

#include <functional>
#include <vector>

namespace retake {

struct Choice {
    QIcon icon;
    QString title;
    QString context; ///< Shown faintly after the title, and searched with it.
    QString keys;    ///< Shown at the right.
    std::function<void()> choose;
};

/// Pops a searchable list up over the top of the window. The choice is made after it has closed.
void showPicker(QWidget& window, const QString& prompt, std::vector<Choice> choices);

} // namespace retake
