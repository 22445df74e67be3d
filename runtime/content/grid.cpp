#include "runtime/content/grid.h"

#include <array>
#include <limits>

namespace retake {
namespace {

/// A staggered grid is a hexagonal one whose two straight sides have no length.
struct Honeycomb {
    explicit Honeycomb(const Grid& grid)
        : size{std::max(grid.cellSize.x & ~1, 2), std::max(grid.cellSize.y & ~1, 2)},
          columns(grid.staggerAxis == StaggerAxis::X) {
        const int length = columns ? size.x : size.y;
        const int side = grid.shape == GridShape::Hexagonal ? std::clamp(grid.hexSide, 0, length) : 0;
        slant = (length - side) / 2;
        pitch = columns ? Point{slant + side, size.y} : Point{size.x, slant + side};
    }

    /// For a pixel counted from the corner of a cell's rectangle. False on the outline, and very near it.
    bool isWellInside(Vec2 pixel) const {
        const double half = (columns ? size.y : size.x) / 2.0;
        const double aside = std::abs((columns ? pixel.y : pixel.x) - half);
        const double along = columns ? pixel.x : pixel.y;
        const double tip = slant * aside / half;
        return std::min({half - aside, along - tip, (columns ? pitch.x : pitch.y) + slant - tip - along}) >
               0.001;
    }

    Point size;
    bool columns;
    int slant = 0; ///< How far a slanted side reaches along the stagger axis.
    Point pitch;   ///< From one column, and one row, to the next.
};

/// Positive inside a clockwise outline.
double depthInside(const std::vector<Vec2>& outline, Vec2 point) {
    double depth = std::numeric_limits<double>::max();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Vec2 side = outline[(index + 1) % outline.size()] - outline[index];
        if (side != Vec2{}) {
            depth = std::min(depth, cross(side, point - outline[index]) / side.length());
        }
    }
    return depth;
}

} // namespace

bool Grid::isShifted(Point cell) const {
    const int index = staggerAxis == StaggerAxis::X ? cell.x : cell.y;
    return isStaggered() && (index & 1) == (staggerIndex == StaggerIndex::Odd ? 1 : 0);
}

Rect Grid::cellRect(Point cell) const {
    if (shape == GridShape::Square) {
        return Rect::at({cell.x * cellSize.x, cell.y * cellSize.y}, cellSize);
    }
    if (shape == GridShape::Isometric) {
        return Rect::at(
            {floorDiv((cell.x - cell.y - 1) * cellSize.x, 2), floorDiv((cell.x + cell.y) * cellSize.y, 2)},
            cellSize);
    }
    const Honeycomb comb(*this);
    const Point shift = comb.columns ? Point{0, comb.size.y / 2} : Point{comb.size.x / 2, 0};
    return Rect::at(Point{cell.x * comb.pitch.x, cell.y * comb.pitch.y} + (isShifted(cell) ? shift : Point{}),
                    comb.size);
}

std::vector<Vec2> Grid::cellOutline(Point cell) const {
    const Box box = Box::of(cellRect(cell));
    if (shape == GridShape::Square) {
        return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    }
    if (shape == GridShape::Isometric) {
        const Vec2 half = Vec2::of(cellSize) / 2;
        const Vec2 top{(cell.x - cell.y) * half.x, (cell.x + cell.y) * half.y};
        return {top, top + half, top + Vec2{0, 2 * half.y}, top + Vec2{-half.x, half.y}};
    }
    const Honeycomb comb(*this);
    const Vec2 middle = box.center();
    const auto [left, top] = box.min;
    if (shape == GridShape::Staggered) {
        return {{middle.x, top}, {box.max.x, middle.y}, {middle.x, box.max.y}, {left, middle.y}};
    }
    if (comb.columns) {
        const double near = left + comb.slant;
        const double far = left + comb.pitch.x;
        return {{near, top},      {far, top},        {far + comb.slant, middle.y},
                {far, box.max.y}, {near, box.max.y}, {left, middle.y}};
    }
    const double near = top + comb.slant;
    const double far = top + comb.pitch.y;
    return {{middle.x, top}, {box.max.x, near}, {box.max.x, far}, {middle.x, far + comb.slant},
            {left, far},     {left, near}};
}

Point Grid::cellAt(Vec2 pixel) const {
    const Vec2 scaled{pixel.x / cellSize.x, pixel.y / cellSize.y};
    if (shape == GridShape::Square) {
        return scaled.floored();
    }
    if (shape == GridShape::Isometric) {
        return Vec2{scaled.y + scaled.x, scaled.y - scaled.x}.floored();
    }
    const Honeycomb comb(*this);
    const Point guess = Vec2{pixel.x / comb.pitch.x, pixel.y / comb.pitch.y}.floored();
    const std::array candidates{guess, guess - Point{1, 0}, guess - Point{0, 1}, guess - Point{1, 1}};
    // Fog of war asks for thousands of pixels a frame, and nearly all are settled here.
    for (const Point cell : candidates) {
        if (comb.isWellInside(pixel - Vec2::of(cellRect(cell).topLeft()))) {
            return cell;
        }
    }
    Point best = guess;
    double bestDepth = std::numeric_limits<double>::lowest();
    for (const Point cell : candidates) {
        if (const double depth = depthInside(cellOutline(cell), pixel); depth > bestDepth) {
            best = cell;
            bestDepth = depth;
        }
    }
    return best;
}

Rect Grid::pixelsOf(Rect cells) const {
    Rect pixels;
    // The second row and column count too, as they may be the shifted ones.
    for (const int y : {cells.y, cells.y + 1, cells.bottom() - 2, cells.bottom() - 1}) {
        for (const int x : {cells.x, cells.x + 1, cells.right() - 2, cells.right() - 1}) {
            if (cells.contains({x, y})) {
                pixels = pixels.united(cellRect({x, y}));
            }
        }
    }
    return pixels;
}

Rect Grid::cellsIn(Rect pixels) const {
    if (pixels.empty()) {
        return {};
    }
    const Box box = Box::of(pixels).grown(-0.25);
    const Rect cells =
        Rect::spanning(cellAt(box.min), cellAt(box.max))
            .united(Rect::spanning(cellAt({box.max.x, box.min.y}), cellAt({box.min.x, box.max.y})));
    return shape == GridShape::Square ? cells : cells.grown(1);
}

std::vector<Point> Grid::neighbours(Point cell) const {
    const int ahead = isShifted(cell) ? 1 : 0;
    const int behind = ahead - 1;
    std::vector<Point> steps;
    if (!isStaggered()) {
        steps = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    } else if (staggerAxis == StaggerAxis::X && shape == GridShape::Hexagonal) {
        steps = {{0, -1}, {1, behind}, {1, ahead}, {0, 1}, {-1, ahead}, {-1, behind}};
    } else if (staggerAxis == StaggerAxis::X) {
        steps = {{1, behind}, {1, ahead}, {-1, ahead}, {-1, behind}};
    } else if (shape == GridShape::Hexagonal) {
        steps = {{ahead, -1}, {1, 0}, {ahead, 1}, {behind, 1}, {-1, 0}, {behind, -1}};
    } else {
        steps = {{ahead, -1}, {ahead, 1}, {behind, 1}, {behind, -1}};
    }
    for (Point& step : steps) {
        step = step + cell;
    }
    return steps;
}

} // namespace retake
