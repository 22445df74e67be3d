#pragma once

#include "runtime/physics/convex.h"

namespace retake::physics {

/// Convex pieces that together cover what the polygon winds around, and do not overlap. Each leaves room for
/// the four corners that clipping can add. A polygon with no area has none.
std::vector<Convex> convexPieces(std::span<const Vec2> polygon);

} // namespace retake::physics
