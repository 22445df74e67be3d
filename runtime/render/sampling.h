#pragma once

#include "runtime/base/geometry.h"

// In a shrunk picture each pixel is a sample: it shows what lies at the middle of its square of 2^shrink.
namespace retake {

constexpr int middleOfSample(int sample, int shrink) {
    return sample * (1 << shrink) + ((1 << shrink) >> 1);
}

constexpr Point middleOfSample(Point sample, int shrink) {
    return {middleOfSample(sample.x, shrink), middleOfSample(sample.y, shrink)};
}

/// The samples whose middles lie in `pixels`. Rectangles that meet share none and leave none out.
constexpr Rect samplesIn(Rect pixels, int shrink) {
    const int bias = ((1 << shrink) - 1) >> 1;
    return Rect::fromEdges((pixels.x + bias) >> shrink, (pixels.y + bias) >> shrink,
                           (pixels.right() + bias) >> shrink, (pixels.bottom() + bias) >> shrink);
}

} // namespace retake
