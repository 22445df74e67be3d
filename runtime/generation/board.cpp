#include "runtime/generation/board.h"

#include <numeric>

namespace retake::generation {
namespace {

Rect insideOf(const Site& site) {
    const Rect inside = site.cells.grown(-1);
    if (site.grid.shape != GridShape::Staggered) {
        return inside;
    }
    // A diamond's corners touch cells that are two lines away.
    const bool columns = site.grid.staggerAxis == StaggerAxis::X;
    const Rect narrowed = columns ? Rect{inside.x + 1, inside.y, inside.width - 2, inside.height}
                                  : Rect{inside.x, inside.y + 1, inside.width, inside.height - 2};
    // Nor do the cells of a single line share a side, so nothing could be joined there.
    return (columns ? narrowed.width : narrowed.height) < 2 ? Rect{} : narrowed;
}

/// Which regions have been joined so far.
class Unions {
public:
    explicit Unions(std::size_t count) : parents_(count) { std::iota(parents_.begin(), parents_.end(), 0); }

    /// False if they were one already.
    bool join(int first, int second) {
        first = rootOf(first);
        second = rootOf(second);
        parents_[first] = second;
        return first != second;
    }

private:
    int rootOf(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    std::vector<int> parents_;
};

} // namespace

Board::Board(const Site& site)
    : site_(site),
      inside_(insideOf(site)),
      lattice_(site.grid, false),
      plan_(std::size_t(site.cells.width) * site.cells.height, rock) {
    const Lattice withCorners(site.grid, true);
    for (const Point cell : {Point{0, 0}, Point{1, 1}}) {
        std::vector<Point>& steps = around_[site.grid.isShifted(cell) ? 1 : 0];
        steps.clear();
        for (const Point step : withCorners.steps()) {
            steps.push_back(lattice_.cellOf(lattice_.nodeOf(cell) + step) - cell);
        }
    }
}

int Board::openSides(Point cell) const {
    return int(std::ranges::count_if(sides(cell), [&](Point step) { return isOpen(cell + step); }));
}

void Board::dig(Point cell, int width, std::uint8_t outcome) {
    for (int across = 0; across < width && isInside(cell); ++across, cell = cell + sides(cell)[0]) {
        Point at = cell;
        for (int down = 0; down < width && isInside(at); ++down, at = at + sides(at)[1]) {
            (*this)[at] = isOpen(at) ? (*this)[at] : outcome;
        }
    }
}

std::vector<std::vector<Point>> Board::regions() const {
    std::vector<std::vector<Point>> found;
    std::vector<bool> seen(plan_.size());
    const auto take = [&](Point cell, std::vector<Point>& region) {
        if (isOpen(cell) && !seen[indexOf(cell)]) {
            seen[indexOf(cell)] = true;
            region.push_back(cell);
        }
    };
    forEachInside([&](Point first) {
        std::vector<Point> region;
        take(first, region);
        for (std::size_t next = 0; next < region.size(); ++next) {
            const Point cell = region[next];
            for (const Point step : sides(cell)) {
                take(cell + step, region);
            }
        }
        if (!region.empty()) {
            found.push_back(std::move(region));
        }
    });
    return found;
}

void Board::fillPockets(std::size_t smallest) {
    for (const std::vector<Point>& region : regions()) {
        if (region.size() < smallest) {
            std::ranges::for_each(region, [this](Point cell) { (*this)[cell] = rock; });
        }
    }
}

/// All regions spread through the rock at one pace. Where two first meet, both ways back are dug.
void Board::joinRegions(int width, std::uint8_t outcome) {
    const std::vector<std::vector<Point>> parts = regions();
    if (parts.size() < 2) {
        return;
    }
    std::vector<int> owners(plan_.size(), -1);
    std::vector<Point> waysBack(plan_.size());
    std::vector<Point> front;
    for (int part = 0; part < std::ssize(parts); ++part) {
        for (const Point cell : parts[part]) {
            owners[indexOf(cell)] = part;
            front.push_back(cell);
        }
    }
    const auto digBack = [&](Point cell) {
        dig(cell, width, outcome);
        while (waysBack[indexOf(cell)] != Point{}) {
            cell = cell + waysBack[indexOf(cell)];
            dig(cell, width, outcome);
        }
    };
    Unions unions(parts.size());
    for (std::size_t next = 0; next < front.size(); ++next) {
        const Point cell = front[next];
        const int owner = owners[indexOf(cell)];
        for (const Point step : sides(cell)) {
            const Point other = cell + step;
            if (!isInside(other)) {
                continue;
            }
            if (int& theirs = owners[indexOf(other)]; theirs < 0) {
                theirs = owner;
                waysBack[indexOf(other)] = cell - other;
                front.push_back(other);
            } else if (theirs != owner && unions.join(owner, theirs)) {
                digBack(cell);
                digBack(other);
            }
        }
    }
}

} // namespace retake::generation
