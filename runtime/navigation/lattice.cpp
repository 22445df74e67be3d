#include "runtime/navigation/lattice.h"

#include <array>

namespace retake {
namespace {

/// A square has the first four and a hexagon the first six.
constexpr std::array<Point, 8> allSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, -1}, {-1, 1}, {1, 1}, {-1, -1}}};

/// Makes the staggered lines rows.
Point asRows(const Grid& grid, Point cell) {
    return grid.staggerAxis == StaggerAxis::X ? Point{cell.y, cell.x} : cell;
}

/// In half cells, against row 0.
int shiftOfRow(const Grid& grid, int row) {
    return grid.staggerIndex == StaggerIndex::Odd ? row & 1 : -(row & 1);
}

} // namespace

Lattice::Lattice(const Grid& grid, bool diagonals)
    : grid_(grid),
      steps_(allSteps.data(), isHexagonal() ? 6
                              : diagonals   ? 8
                                            : 4) {}

Point Lattice::nodeOf(Point cell) const {
    if (!grid_.isStaggered()) {
        return cell;
    }
    const auto [column, row] = asRows(grid_, cell);
    const int halves = 2 * column + shiftOfRow(grid_, row);
    return {(row + halves) / 2, (row - halves) / 2};
}

Point Lattice::cellOf(Point node) const {
    if (!grid_.isStaggered()) {
        return node;
    }
    const int row = node.x + node.y;
    return asRows(grid_, {(node.x - node.y - shiftOfRow(grid_, row)) / 2, row});
}

int Lattice::distance(Point from, Point to) const {
    const Point way = to - from;
    const int across = std::abs(way.x);
    const int down = std::abs(way.y);
    if (isHexagonal()) {
        return (across + down + std::abs(way.x + way.y)) / 2 * sideLength;
    }
    const int diagonal = steps_.size() == allSteps.size() ? std::min(across, down) : 0;
    return (across + down - 2 * diagonal) * sideLength + diagonal * diagonalLength;
}

} // namespace retake
