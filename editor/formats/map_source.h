#pragma once

#include "editor/formats/importers.h"

namespace retake {

/// Marks a prefab whose sprite only stands in for art that it lacks.
inline constexpr const char* placeholderTag = "placeholder";

/// A file to import that may name others, as a map names its tilesets and their images.
struct MapSource {
    std::string path; ///< Absolute.
    std::string stem; ///< Can name an asset.
    /// The bytes of a file, by its absolute path. A change of any that was read imports the source again.
    /// Throws a Failure that names the file.
    std::function<std::string(const std::string& path)> read;
    /// Takes the share that is done, from 0 to 1. Throws once the user has cancelled.
    std::function<void(double)> progress = [](double) {};
};

} // namespace retake
