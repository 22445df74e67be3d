#pragma once

#include "runtime/content/project.h"

// The colours that sprites and tilesets hide in their images.
namespace retake {

std::vector<Color> colorKeysOf(const Project& project, const std::string& image);
/// Alpha has no say.
bool isKeyed(Color color, const std::vector<Color>& keys);

/// For an indexed image whose entries are getting other colours: its keys go on hiding the same pixels.
Project withKeysFollowing(const Project& project, const std::string& image, const std::vector<Color>& colors);

} // namespace retake
