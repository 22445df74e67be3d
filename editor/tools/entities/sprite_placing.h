#pragma once

#include "editor/tools/tool.h"

namespace retake {

/// For an entity or a prefab that shows the sprite, with a collider that follows its hit box if it has one.
Record componentsShowing(const Project& project, const std::string& sprite);

/// Places an entity with those components.
std::unique_ptr<Drag> beginPlacingSprite(LevelFocus& focus, const Pointer& pointer,
                                         const std::string& sprite);

} // namespace retake
