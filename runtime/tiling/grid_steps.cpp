#include "runtime/tiling/grid_steps.h"

namespace retake {

Point stepFrom(const Grid& grid, Point cell, Point step, Flips mirror) {
    const bool rowsShift = grid.staggerAxis == StaggerAxis::Y;
    // Off the square grid this counts half cells wherever neighbours are half a cell apart.
    Point across = step;
    if (grid.shape == GridShape::Hexagonal) {
        across =
            rowsShift ? Point{2 * step.x + (step.y & 1), step.y} : Point{step.x, 2 * step.y + (step.x & 1)};
    } else if (grid.shape != GridShape::Square) {
        across = {step.x - step.y, step.x + step.y};
    }
    across = {mirror & flip::horizontal ? -across.x : across.x,
              mirror & flip::vertical ? -across.y : across.y};

    if (grid.shape == GridShape::Square) {
        return cell + across;
    }
    if (grid.shape == GridShape::Isometric) {
        return cell + Point{(across.y + across.x) / 2, (across.y - across.x) / 2};
    }
    const int shift = grid.isShifted(cell) ? 1 : 0;
    return cell + (rowsShift ? Point{floorDiv(across.x + shift, 2), across.y}
                             : Point{across.x, floorDiv(across.y + shift, 2)});
}

} // namespace retake
