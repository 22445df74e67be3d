#pragma once

#include <QIcon>

#include <functional>
#include <optional>

namespace retake {

struct Choice {
    QIcon icon;
    QString title;
    QString context; ///< Shown faintly after the title, and searched with it.
    QString keys;    ///< Shown at the right.
    std::function<void()> choose;
};

/// How well the words of `query` fit the text, lower being better; nothing when they do not. Their letters
/// may lie apart, as long as they are in order.
std::optional<int> matchCost(const QString& query, const QString& text);

/// Pops a searchable list up over the top of the window. The choice is made after it has closed.
void showPicker(QWidget& window, const QString& prompt, std::vector<Choice> choices);

} // namespace retake
