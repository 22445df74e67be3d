#pragma once

#include "runtime/physics/collision_layer.h"
#include "runtime/physics/patch_grid.h"

namespace retake::physics {

/// The collision inside one square of the level, cut off at its edges.
struct Patch {
    std::vector<Piece> pieces;
    std::vector<Convex> ledges; ///< The tops of the one-way pieces.

    /// From the uncut pieces that reach `area`. Solid boxes that line up become one.
    static Patch of(const std::vector<Piece>& whole, Box area);
};

} // namespace retake::physics
