#pragma once

#include "runtime/content/grid.h"

#include <functional>

namespace retake {

/// Whether no cell between two others hides them from each other. It is the same both ways round. A line that
/// runs exactly between two cells is stopped only if both hide. Cells are within `cellSpace`.
bool inSight(const Grid& grid, Point from, Point to, const std::function<bool(Point cell)>& hides);

} // namespace retake
