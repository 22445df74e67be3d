#pragma once

#include "runtime/content/palette.h"

// Edits that keep a palette, its swaps and its images in step. Each throws a Failure that says why it cannot.
namespace retake {

/// Gives an indexed image that has none a clear entry, and its palette and that one's other images too.
/// Call it before anything that uncovers pixels.
Project withClearEntry(const Project& project, const std::string& image);

/// For an image whose entries were replaced from outside, as by importing it again: if a palette lists it,
/// its pixels are matched to that palette, which takes up the colours that it lacks while it has room.
Project withImageMatchedToPalette(const Project& project, const std::string& image);

} // namespace retake
