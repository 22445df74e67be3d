#pragma once

#include "runtime/generation/generators.h"
#include "runtime/navigation/lattice.h"

namespace retake::generation {

/// A plan that is dug out of rock, on any grid. Its outermost cells are never dug.
class Board {
public:
    static constexpr std::uint8_t open = 0;
    static constexpr std::uint8_t rock = 1;

    explicit Board(const Site& site);

    const Rect& cells() const { return site_.cells; }
    const Lattice& lattice() const { return lattice_; }
    /// Whether all its neighbours are on the board.
    bool isInside(Point cell) const { return inside_.contains(cell); }
    const Rect& inside() const { return inside_; }

    std::size_t indexOf(Point cell) const {
        return std::size_t(cell.y - cells().y) * cells().width + (cell.x - cells().x);
    }
    std::uint8_t& operator[](Point cell) { return plan_[indexOf(cell)]; }
    bool isOpen(Point cell) const { return isInside(cell) && plan_[indexOf(cell)] != rock; }

    /// From the cell to those across its sides, in the order of the lattice's steps.
    std::span<const Point> sides(Point cell) const { return around(cell).first(lattice_.steps().size()); }
    /// The same, and then to those that touch only its corners.
    std::span<const Point> around(Point cell) const { return around_[site_.grid.isShifted(cell) ? 1 : 0]; }
    int openSides(Point cell) const;

    /// Turns rock into `outcome`, in one piece of `width` cells each way from this one.
    void dig(Point cell, int width, std::uint8_t outcome);
    /// Fills each open region of fewer cells than this.
    void fillPockets(std::size_t smallest);
    /// Digs short tunnels until all that is open is one region.
    void joinRegions(int width, std::uint8_t outcome);

    template <class Visit>
    void forEachInside(const Visit& visit) const {
        for (int y = inside_.y; y < inside_.bottom(); ++y) {
            for (int x = inside_.x; x < inside_.right(); ++x) {
                visit(Point{x, y});
            }
        }
    }

    Plan finish() && { return std::move(plan_); }

private:
    std::vector<std::vector<Point>> regions() const;

    Site site_;
    Rect inside_;
    Lattice lattice_;
    std::array<std::vector<Point>, 2> around_; ///< For cells that are not shifted, and those that are.
    Plan plan_;
};

} // namespace retake::generation
