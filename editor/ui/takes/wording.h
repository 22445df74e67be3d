#pragma once

#include "editor/core/qt_types.h"

namespace retake {

/// The first line of a message, with a capital.
inline QString asSentence(const std::string& message) {
    const QString line = toQt(message).section('\n', 0, 0);
    return line.left(1).toUpper() + line.mid(1);
}

} // namespace retake
