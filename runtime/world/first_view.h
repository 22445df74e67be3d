#pragma once

#include "runtime/content/project.h"

namespace retake {

/// The part of the level, in its pixels, that a game shows before its first tick. `start` is where the player
/// is put, if not where the level has it. Visits every entity, so keep the result while nothing changes.
Rect firstView(const Project& project, const Level& level, std::optional<Vec2> start = {});

} // namespace retake
