#pragma once

#include "runtime/content/image.h"

// An image with layers holds their flattened picture as its own pixels. These keep the two in step.
namespace retake {

/// Its layers, or for a plain image one that holds it.
std::vector<ImageLayer> layersOf(const Image& image);

/// What the layers show together, with them. One plain layer under its first name gives a plain image. Where
/// indexed layers blend, the nearest entry stands for the mix. There is at least one.
Image stacked(std::vector<ImageLayer> layers);

/// With other pixels, of the same size, in one of `layersOf(image)`. The cost follows what differs.
Image withLayerPixels(const Image& image, std::size_t layer, Image pixels);

/// Changes each of `layersOf(image)`. The results must agree in size, depth and palette.
Image withEveryLayer(const Image& image, const std::function<Image(const Image&)>& change);

/// `above`, at an opacity from 0 to 255, laid over `below`.
Color over(Color above, Color below, int opacity = 255);

} // namespace retake
