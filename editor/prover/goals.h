#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Whether it has a Goal component or a trigger that wins or leads to a level, or a trigger that spawns one.
bool hasGoal(const Project& project, const Level& level);

} // namespace retake
