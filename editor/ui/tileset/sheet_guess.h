#pragma once

#include "runtime/content/image.h"
#include "runtime/content/tileset.h"

namespace retake {

/// The likeliest way to cut an image into square tiles: by its gutters if it has any, else by where its
/// pixels change most.
Sheet guessedSheet(const Image& image);
/// Magenta, for an image that has it and has no clear pixels. Otherwise clear, which means no key.
Color guessedColorKey(const Image& image);

} // namespace retake
