#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Warns of marks on frames that the image lacks, of what is declared twice, and of durations without a
/// frame.
Diagnostics checkSpriteFrames(const Project& project, const Sprite& sprite);

} // namespace retake
