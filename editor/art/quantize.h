#pragma once

#include "runtime/content/image.h"

// Between true colour and palettes.
namespace retake {

enum class Dither { None, Ordered, Diffusion };

/// At most `most` colours that stand for the images: exactly theirs when they have no more than that. A
/// clear entry comes first if any pixel is clear.
std::vector<Color> extractPalette(const std::vector<const Image*>& images, int most = 256);

/// These two keep the layers.
Image toIndexed(const Image& image, const std::vector<Color>& palette, Dither dither = Dither::None);
Image toTrueColor(const Image& image);

} // namespace retake
