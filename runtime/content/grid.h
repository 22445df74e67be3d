#pragma once

#include "runtime/base/geometry.h"

#include <vector>

namespace retake {

enum class GridShape { Square, Isometric, Staggered, Hexagonal };
enum class StaggerAxis { X, Y };
enum class StaggerIndex { Odd, Even };

/// Where cells lie, in pixels. No position depends on the size of the level: an isometric grid has the top
/// corner of cell (0, 0) at the origin, and the others start at the origin.
struct Grid {
    GridShape shape = GridShape::Square;
    Point cellSize{16, 16};
    StaggerAxis staggerAxis = StaggerAxis::Y; ///< Y shifts every other row, X every other column.
    StaggerIndex staggerIndex = StaggerIndex::Odd;
    int hexSide = 8; ///< Length of the two sides that run along the stagger axis.

    bool isStaggered() const { return shape == GridShape::Staggered || shape == GridShape::Hexagonal; }
    /// Whether the cell is in a shifted row or column.
    bool isShifted(Point cell) const;

    /// The pixels around a cell. A tile is drawn with its bottom left corner on this one's.
    Rect cellRect(Point cell) const;
    Vec2 cellCenter(Point cell) const { return Box::of(cellRect(cell)).center(); }
    /// Its corners, clockwise on screen. Neighbours share corners exactly.
    std::vector<Vec2> cellOutline(Point cell) const;
    Point cellAt(Vec2 pixel) const;

    /// The pixels around all of `cells`.
    Rect pixelsOf(Rect cells) const;
    /// Holds every cell that touches `pixels`; on grids that are not square, others too.
    Rect cellsIn(Rect pixels) const;

    /// The cells across each side, in the order of the outline's sides.
    std::vector<Point> neighbours(Point cell) const;

    friend bool operator==(const Grid&, const Grid&) = default;
};

} // namespace retake
