#include "editor/tools/cells/figures.h"

#include "editor/tools/cells/ellipse_rows.h"
#include "runtime/base/diagnostic.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

Cell withoutFlips(Cell cell) {
    return {cell.bits & 0x0fffffff};
}

void checkCellCount(Rect area) {
    if (std::int64_t(area.width) * area.height > mostCellsAtOnce) {
        throw Failure("", 0, fromQt(tr("that is too much at once; the limit is 2048 x 2048 cells")));
    }
}

} // namespace

Cells lineCells(const Grid& grid, Point from, Point to) {
    Cells cells{from};
    if (!grid.isStaggered()) {
        const Point span = to - from;
        const int steps = std::max(std::abs(span.x), std::abs(span.y));
        for (int step = 1; step <= steps; ++step) {
            cells.push_back(from + (Vec2::of(span) * step / steps).rounded());
        }
        return cells;
    }
    // From neighbour to neighbour: of those that come closer, the one nearest the straight line.
    const Vec2 goal = grid.cellCenter(to);
    const Vec2 span = goal - grid.cellCenter(from);
    const auto distance = [&](Point cell) {
        const Vec2 left = goal - grid.cellCenter(cell);
        return Vec2{left.x / grid.cellSize.x, left.y / grid.cellSize.y}.length();
    };
    const auto stray = [&](Point cell) { return std::abs(cross(span, goal - grid.cellCenter(cell))); };
    while (cells.back() != to) {
        Cells closer = grid.neighbours(cells.back());
        std::erase_if(closer, [&](Point next) { return distance(next) >= distance(cells.back()); });
        const bool arrives = closer.empty() || std::ranges::count(closer, to) > 0;
        cells.push_back(arrives ? to : std::ranges::min(closer, {}, stray));
    }
    return cells;
}

Cells rectangleCells(Rect area) {
    checkCellCount(area);
    Cells cells;
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

std::vector<Rect> ellipseRows(Rect area) {
    const Vec2 center = Box::of(area).center();
    // A little inside the rectangle, so that three cells across make a cross and not a square.
    const Vec2 radius = Vec2::of(area.size()) / 2 - Vec2{0.1, 0.1};
    const auto outside = [&](Point cell) {
        const Vec2 away = Vec2::of(cell) + Vec2{0.5, 0.5} - center;
        return std::min(area.width, area.height) > 2 &&
               Vec2{away.x / radius.x, away.y / radius.y}.length() > 1;
    };
    std::vector<Rect> rows;
    int inset = 0; // Each row's is close to that of the row before.
    for (int y = area.y; y < area.bottom(); ++y) {
        while (inset > 0 && !outside({area.x + inset - 1, y})) {
            --inset;
        }
        while (2 * inset < area.width && outside({area.x + inset, y})) {
            ++inset;
        }
        if (2 * inset < area.width) {
            rows.push_back({area.x + inset, y, area.width - 2 * inset, 1});
        }
    }
    return rows;
}

Cells ellipseCells(Rect area) {
    checkCellCount(area);
    Cells cells;
    for (const Rect row : ellipseRows(area)) {
        std::ranges::copy(rectangleCells(row), std::back_inserter(cells));
    }
    return cells;
}

Cells tipCells(const Grid& grid, Point center, int size) {
    if (!grid.isStaggered()) {
        return rectangleCells(Rect::at(center - Point{(size - 1) / 2, (size - 1) / 2}, {size, size}));
    }
    std::set<Point> cells{center};
    for (int ring = 0; ring < size / 2; ++ring) {
        for (const Point cell : std::set(cells)) {
            const Cells around = grid.neighbours(cell);
            cells.insert(around.begin(), around.end());
        }
    }
    return {cells.begin(), cells.end()};
}

std::optional<Cells> floodCells(const PlacedLayer& layer, Point start, Rect area, const CellMap& mask,
                                int most) {
    // The steps to a cell's neighbours depend only on whether it is shifted.
    std::array<Cells, 2> steps;
    for (const Point sample : {Point{0, 0}, Point{1, 1}}) {
        steps[layer.grid.isShifted(sample)].clear();
        for (const Point next : layer.grid.neighbours(sample)) {
            steps[layer.grid.isShifted(sample)].push_back(next - sample);
        }
    }

    const Cell wanted = shownCell(*layer.layer, start);
    ChunkWriter<bool> seen({});
    Cells cells;
    Cells open;
    const auto visit = [&](Point cell) {
        if (area.contains(cell) && !seen.at(cell) && shownCell(*layer.layer, cell) == wanted &&
            (mask.empty() || !mask.at(cell).empty())) {
            seen.set(cell, true);
            cells.push_back(cell);
            open.push_back(cell);
        }
    };
    visit(start);
    while (!open.empty() && int(cells.size()) <= most) {
        const Point cell = open.back();
        open.pop_back();
        for (const Point step : steps[layer.grid.isShifted(cell)]) {
            visit(cell + step);
        }
    }
    return int(cells.size()) <= most ? std::optional(std::move(cells)) : std::nullopt;
}

Cells sameCells(const PlacedLayer& layer, Point start) {
    const Cell wanted = withoutFlips(shownCell(*layer.layer, start));
    const Rect painted = layer.layer->cells.chunkBounds().united(layer.layer->stacks.chunkBounds());
    const auto differs = [&](Point cell) {
        return !layer.cells.contains(cell) || withoutFlips(shownCell(*layer.layer, cell)) != wanted;
    };
    Cells cells;
    if (wanted.empty()) {
        cells = rectangleCells(layer.cells == cellSpace ? painted : layer.cells);
        std::erase_if(cells, differs);
        return cells;
    }
    const auto keep = [&](Point at, const auto&) {
        if (!differs(at)) {
            cells.push_back(at);
        }
    };
    layer.layer->cells.forEachCell(keep);
    layer.layer->stacks.forEachCell(keep);
    return cells;
}

Cell shownCell(const Layer& layer, Point at) {
    if (layer.props->kind != LayerKind::Rules) {
        return layer.cells.at(at);
    }
    const std::vector<StackedTile>& tiles = layer.stacks.at(at).tiles;
    return tiles.empty() ? Cell() : tiles.back().cell;
}

CellMap maskWith(CellMap mask, const Cells& cells, bool selected) {
    ChunkWriter<Cell> next(std::move(mask));
    for (const Point cell : cells) {
        next.set(cell, {selected ? 1U : 0U});
    }
    return std::move(next).finish();
}

Cells cellsOf(const CellMap& mask) {
    Cells cells;
    mask.forEachCell([&](Point at, Cell) { cells.push_back(at); });
    return cells;
}

} // namespace retake
