#pragma once

#include "runtime/content/level.h"

namespace retake {

// Figures pick cells; an ink decides what happens to them.

using Cells = std::vector<Point>;

/// One gesture changes at most this many cells.
inline constexpr int mostCellsAtOnce = 2048 * 2048;

/// Straight on screen, with both ends.
Cells lineCells(const Grid& grid, Point from, Point to);
/// These two throw a Failure past `mostCellsAtOnce`.
Cells rectangleCells(Rect area);
Cells ellipseCells(Rect area);
/// A brush tip `size` cells across: a square, or on staggered and hexagonal grids rings of neighbours.
Cells tipCells(const Grid& grid, Point center, int size);

/// The cells inside `area` that hold what `start` holds and are joined to it. Nothing when there are more
/// than `most`.
std::optional<Cells> floodCells(const PlacedLayer& layer, Point start, Rect area, const CellMap& mask,
                                int most);
/// The cells anywhere that hold what `start` holds, whatever their flips.
Cells sameCells(const PlacedLayer& layer, Point start);

/// A tile or value layer's cell, or the top tile of a rule layer's.
Cell shownCell(const Layer& layer, Point at);

CellMap maskWith(CellMap mask, const Cells& cells, bool selected = true);
Cells cellsOf(const CellMap& mask);

} // namespace retake
