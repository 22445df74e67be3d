#include "runtime/render/cell_walk.h"

namespace retake {
namespace {

void addSquareRuns(Rect cells, RenderOrder order, std::vector<CellRun>& runs) {
    const bool leftwards = order == RenderOrder::LeftDown || order == RenderOrder::LeftUp;
    const bool upwards = order == RenderOrder::RightUp || order == RenderOrder::LeftUp;
    for (int row = 0; row < cells.height; ++row) {
        runs.push_back(
            {{leftwards ? cells.right() - 1 : cells.x, upwards ? cells.bottom() - 1 - row : cells.y + row},
             {leftwards ? -1 : 1, 0},
             cells.width});
    }
}

// Cells level with each other on the screen share x + y, and those above each other share x - y.
void addIsometricRuns(Rect cells, Point cellSize, Rect middles, std::vector<CellRun>& runs) {
    const int leftmost = floorDiv(2 * middles.x, cellSize.x) - 1;
    const int rightmost = floorDiv(2 * middles.right(), cellSize.x) + 1;
    const int lowest = floorDiv(2 * middles.bottom(), cellSize.y);
    for (int sum = floorDiv(2 * middles.y, cellSize.y) - 2; sum <= lowest; ++sum) {
        const int first = std::max({floorDiv(sum + leftmost, 2), cells.x, sum - cells.bottom() + 1});
        const int last = std::min({floorDiv(sum + rightmost, 2), cells.right() - 1, sum - cells.y});
        if (first <= last) {
            runs.push_back({{first, sum - first}, {1, -1}, last - first + 1});
        }
    }
}

// The shifted columns of a row lie lower, so they are drawn after the others.
void addStaggeredColumnRuns(Rect cells, const Grid& grid, std::vector<CellRun>& runs) {
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (const bool shifted : {false, true}) {
            const int first = cells.x + (grid.isShifted({cells.x, y}) == shifted ? 0 : 1);
            runs.push_back({{first, y}, {2, 0}, (cells.right() - first + 1) / 2});
        }
    }
}

} // namespace

void findRuns(const PlacedLayer& layer, RenderOrder order, Rect pixels, Rect reach,
              std::vector<CellRun>& runs) {
    runs.clear();
    const Grid& grid = layer.grid;
    const Point size = grid.cellRect({}).size();
    const Rect corners = Rect::fromEdges(pixels.x - reach.right() + 1, pixels.y - reach.bottom() + 1,
                                         pixels.right() - reach.x, pixels.bottom() - reach.y);
    const Rect middles =
        corners.translated({size.x / 2, size.y / 2 - size.y}).intersected(grid.pixelsOf(layer.cells));
    if (reach.empty() || middles.empty()) {
        return;
    }
    if (grid.shape == GridShape::Isometric) {
        addIsometricRuns(layer.cells, size, middles, runs);
        return;
    }
    const Rect near = RoughGrid(grid).cellsIn(middles);
    const Rect cells = (grid.isStaggered() ? near.grown(1) : near).intersected(layer.cells);
    if (grid.isStaggered() && grid.staggerAxis == StaggerAxis::X) {
        addStaggeredColumnRuns(cells, grid, runs);
    } else {
        addSquareRuns(cells, grid.isStaggered() ? RenderOrder::RightDown : order, runs);
    }
}

RoughGrid::RoughGrid(const Grid& grid)
    : isometric_(grid.shape == GridShape::Isometric), pitch_(grid.cellSize) {
    if (grid.isStaggered()) {
        const Point twoCells = grid.cellRect({2, 2}).topLeft() - grid.cellRect({}).topLeft();
        pitch_ = {twoCells.x / 2, twoCells.y / 2};
    }
}

Rect RoughGrid::cellsIn(Rect pixels) const {
    const Point last{pixels.right() - 1, pixels.bottom() - 1};
    return Rect::spanning(cellAt(pixels.topLeft()), cellAt(last))
        .united(Rect::spanning(cellAt({last.x, pixels.y}), cellAt({pixels.x, last.y})));
}

} // namespace retake
