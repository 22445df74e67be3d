#pragma once

#include "runtime/physics/tile_collision.h"

namespace retake::physics {

/// The corners of outlines lie on a lattice this many times as fine as pixels.
inline constexpr int latticePerPixel = 8;

/// A stretch of the surface of the tiles. Seen on screen, the open air is on its left hand.
struct Chain {
    Collision kind = Collision::Solid; ///< Solid or one-way.
    /// In lattice steps from the patch's corner. At least two, and none equals the next. A loop ends on its
    /// start.
    std::vector<Point> corners;
    /// Where the surface comes from and goes on to, in the next patch if need be: the ghost vertices.
    Point before;
    Point after;

    friend bool operator==(const Chain&, const Chain&) = default;
};

/// Tiles up to this many pixels outside a patch have a say in its outline.
inline constexpr double outlineMargin = 2;

/// The surface that lies in one patch. Sides that another solid covers are left out, and straight runs
/// joined.
std::vector<Chain> traceOutline(const TileCollision& tiles, Point patch);

} // namespace retake::physics
