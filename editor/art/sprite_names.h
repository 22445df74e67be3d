#pragma once

#include "runtime/content/project.h"

namespace retake {

/// Follows a new name for one of a sprite's clips or marks through the components and trigger rows of every
/// prefab and level. `kind` is as in `FieldOptions::names`. Where the sprite that is meant is not known
/// before the game runs, the name follows unless another sprite has it too. An empty `to` clears components
/// and leaves rows for the checks to report. Scripts are left alone.
Project withSpriteUsesRenamed(const Project& project, const std::string& sprite, const std::string& kind,
                              const std::string& from, const std::string& to);

} // namespace retake
