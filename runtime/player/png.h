#pragma once

#include <string>

namespace retake {

class Surface;

/// The bytes of a PNG file.
std::string encodePng(const Surface& surface);

} // namespace retake
