#pragma once

#include "editor/tools/pixels/easel.h"

namespace retake {

/// Around a region that is not empty. In a wrapped picture, one that lies across a seam is taken as one
/// piece, which then reaches past the right or bottom edge.
Rect extentOf(const Easel& easel, const QRegion& region);

} // namespace retake
