#pragma once

#include "runtime/content/grid.h"

#include <span>

namespace retake {

/// A grid's cells, numbered so that a step in one direction always adds the same. Square, isometric and
/// staggered grids all become square ones, and hexagonal ones get axial coordinates.
class Lattice {
public:
    /// Lengths of steps, in thousandths.
    static constexpr int sideLength = 1000;
    static constexpr int diagonalLength = 1414;

    /// Hexagons have no diagonals.
    Lattice(const Grid& grid, bool diagonals);

    bool isHexagonal() const { return grid_.shape == GridShape::Hexagonal; }
    Point nodeOf(Point cell) const;
    Point cellOf(Point node) const;

    /// From a node to its neighbours, those across sides first.
    std::span<const Point> steps() const { return steps_; }
    /// Such a step passes between the nodes at (x, 0) and (0, y).
    bool isDiagonal(Point step) const { return !isHexagonal() && step.x != 0 && step.y != 0; }
    /// Of the shortest way between two nodes with nothing in between, in thousandths.
    int distance(Point from, Point to) const;

private:
    Grid grid_;
    std::span<const Point> steps_;
};

} // namespace retake
