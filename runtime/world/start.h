#pragma once

#include "runtime/content/project.h"

namespace retake {

/// The level that the settings name, or else the first by name. Throws a Failure when there is none.
std::string firstLevelName(const Project& project);

/// Each coordinate held from `-limit` to `limit`. Not-a-number becomes 0.
Vec2 withinLimit(Vec2 point, double limit);

} // namespace retake
