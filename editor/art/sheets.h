#pragma once

#include "runtime/content/image.h"

// Moving pixels about in whole images. Layers come along, and what is uncovered is clear.
namespace retake {

/// An area of an image, and where its top left corner goes.
struct Placement {
    Rect from;
    Point to;
};

/// An image of that size made of areas of `image`. What lies outside either is left out. Throws a Failure
/// past the size limit.
Image rearranged(const Image& image, Point size, const std::vector<Placement>& placements);

/// With `piece`, of the same depth, in place of the pixels at `corner`. It leaves the layers alone.
Image withPiece(const Image& image, const Image& piece, Rect area, Point corner);

/// The size of a sheet for that many frames: one row while that is not too wide, or else several. Throws a
/// Failure past the size limit.
Point sheetSize(Point frameSize, int count);

/// Around the pixels of `area` that are neither clear nor the colour key. Empty when there are none.
Rect shownArea(const Image& image, Rect area, Color colorKey = {});

/// Throws a Failure unless each side is from 1 to the limit.
void checkImageSize(Point size);

} // namespace retake
