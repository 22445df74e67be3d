#pragma once

#include "runtime/content/grid.h"

#include <rapidcheck.h>

namespace retake::test {

/// Inside a property: from `low` to `high`, both included, whatever the size of the case.
inline int pick(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

inline Point pickCell(Rect cells) {
    return {pick(cells.x, cells.right() - 1), pick(cells.y, cells.bottom() - 1)};
}

/// Every shape, with both axes and parities where they matter.
inline std::vector<Grid> everyGrid(Point cellSize = {32, 24}) {
    std::vector<Grid> grids{{GridShape::Square, cellSize}, {GridShape::Isometric, cellSize}};
    for (const GridShape shape : {GridShape::Staggered, GridShape::Hexagonal}) {
        for (const StaggerAxis axis : {StaggerAxis::X, StaggerAxis::Y}) {
            for (const StaggerIndex index : {StaggerIndex::Odd, StaggerIndex::Even}) {
                grids.push_back({shape, cellSize, axis, index, 12});
            }
        }
    }
    return grids;
}

inline Grid pickGrid() {
    return everyGrid()[pick(0, int(everyGrid().size()) - 1)];
}

inline std::vector<Point> cellsOf(Rect area) {
    std::vector<Point> cells;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

} // namespace retake::test
