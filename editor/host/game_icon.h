#pragma once

#include "runtime/content/project.h"

#include <QImage>

namespace retake {

/// 256 x 256 pixels: the image of that name, or with no name the first frame of the player's sprite. Null
/// when there is no such sprite. Throws a Failure for a missing image.
QImage gameIcon(const Project& project, const std::string& image);

} // namespace retake
