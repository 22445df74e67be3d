#pragma once

#include "runtime/content/cells.h"
#include "runtime/content/grid.h"

namespace retake {

/// The cell that lies `step` columns and rows of a pattern or stamp away from `cell`. A step covers the same
/// distance on screen from every cell, in shifted and unshifted rows alike:
///
/// - Square: columns and rows of the level.
/// - Isometric and staggered: along the diamond's sides. A column on is down and right, a row on is down and
///   left, so 3 x 3 is a cell with all eight that touch it.
/// - Hexagonal: a piece of honeycomb whose odd rows, counted from the middle one, lie half a cell to the
///   right; with the stagger axis x, whose odd columns lie half a cell lower.
///
/// `mirror` reflects the step on screen, as the same flips reflect a tile.
Point stepFrom(const Grid& grid, Point cell, Point step, Flips mirror = 0);

} // namespace retake
