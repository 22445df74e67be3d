#pragma once

#include "runtime/content/palette.h"

// Laying a source's new version over an asset that may have been edited. `base` is what the source gave last
// time.
namespace retake {

/// Takes what changed in the source and keeps what changed in Retake, clip by clip and mark by mark. Where
/// both changed one field, the source wins.
Sprite mergedSprite(const Record& base, const Sprite& own, const Sprite& source);

/// Whether entries that came from the source have been changed or moved. Adding entries does not count.
bool isRecolored(const std::vector<Color>& base, const std::vector<Color>& own);

/// Gives a palette the source's colours, with its images and swaps in step. `sourceImage` came with it, and
/// is about to be replaced. Locked entries stay, and so does the order while anything relies on it.
Project withPaletteUpdated(const Project& project, const std::string& name, const std::vector<Color>& base,
                           const std::vector<Color>& source, const std::string& sourceImage);

} // namespace retake
