#pragma once

#include <QString>

namespace retake {

/// Such as "1 cell" or "3 cells". `plural` is for a noun that takes no plain s.
inline QString counted(qint64 count, const QString& noun, const QString& plural = {}) {
    return QString::number(count) + ' ' + (count == 1 ? noun : plural.isEmpty() ? noun + 's' : plural);
}

/// The first line of a message, with a capital.
inline QString headline(const std::string& message) {
    const QString line = QString::fromStdString(message).section('\n', 0, 0);
    return line.left(1).toUpper() + line.mid(1);
}

/// With a capital and a full stop.
inline QString asSentence(const QString& text) {
    return text.isEmpty() ? text : text.left(1).toUpper() + text.mid(1) + (text.endsWith('.') ? "" : ".");
}

} // namespace retake
