#pragma once

#include "editor/art/reshape.h"
#include "runtime/content/project.h"

namespace retake {

/// A tileset or a sprite that cuts its art from an image.
struct ImageUser {
    AssetKey key;
    std::optional<Sheet> grid; ///< Its tiles or frames, unless it takes the image whole or in odd pieces.
    Color colorKey;
};

/// Tilesets first. It loads every tileset and sprite.
std::vector<ImageUser> usersOfImage(const Project& project, const std::string& image);

/// Whether the user's tiles or frames would hold other art, or be lost, once the image is reshaped.
bool upsets(const Project& project, const ImageUser& user, const std::string& image, const Reshape& reshape);

} // namespace retake
