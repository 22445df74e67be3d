#pragma once

#include "runtime/content/project.h"

namespace retake {

/// The level to show when none has been chosen: the first or, if that is a title screen, the one in which its
/// menu starts a game. The project may lack it.
std::string mainLevelName(const Project& project);

} // namespace retake
