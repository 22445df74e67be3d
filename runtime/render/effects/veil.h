#pragma once

#include "runtime/render/draw_details.h"

namespace retake {

/// Covers `area` with the ink, as much as `opacityAt(Point)` says, from 0 to 255. That is asked every 2^shift
/// pixels from `anchor`, and blended in between.
void addVeil(DrawList& list, Rect area, Ink ink, Point anchor, int shift, const auto& opacityAt) {
    area = area.intersected(list.window());
    if (area.empty() || ink.tint.alpha() == 0) {
        return;
    }
    const int side = 1 << shift;
    const Point corner =
        area.topLeft() - Point{floorMod(area.x - anchor.x, side), floorMod(area.y - anchor.y, side)};
    const Point count{((area.right() - 1 - corner.x) >> shift) + 2,
                      ((area.bottom() - 1 - corner.y) >> shift) + 2};
    const std::span<int> samples =
        appendDetailed(list, {area, ink, 0, 0, DrawCommand::Kind::Veil}, VeilHead{corner, shift, count.x},
                       std::size_t(count.x) * count.y);
    for (int y = 0; y < count.y; ++y) {
        for (int x = 0; x < count.x; ++x) {
            samples[std::size_t(y) * count.x + x] =
                std::clamp(opacityAt(corner + Point{x, y} * side), 0, 255);
        }
    }
}

} // namespace retake
