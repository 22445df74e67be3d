#pragma once

#include <string>

namespace retake {

/// The file's name without its folder and extension, made fit to name an asset.
std::string assetStem(const std::string& file);

} // namespace retake
