#pragma once

#include "runtime/base/color.h"

#include <vector>

namespace retake {

/// By extension: .gpl, .pal (JASC or raw), .act, .hex.
bool isPaletteFile(const std::string& file);
/// Throws a Failure that names the file, and the line where it has lines.
std::vector<Color> readPalette(std::string_view bytes, const std::string& file);

} // namespace retake
