#include "runtime/navigation/sight.h"

#include "runtime/navigation/lattice.h"

#include <cstdint>

namespace retake {
namespace {

bool clearOnSquares(Point from, Point to, const auto& hides) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    const Point sideways{to.x < from.x ? -1 : 1, 0};
    const Point upright{0, to.y < from.y ? -1 : 1};
    for (Point at = from; at != to;) {
        // Which border the line between the middles meets next.
        const std::int64_t turn =
            (2 * std::abs(at.x - from.x) + 1) * down - (2 * std::abs(at.y - from.y) + 1) * across;
        if (turn == 0 && hides(at + sideways) && hides(at + upright)) {
            return false;
        }
        at = at + (turn <= 0 ? sideways : Point{}) + (turn >= 0 ? upright : Point{});
        if (at != to && hides(at)) {
            return false;
        }
    }
    return true;
}

Point nearestHexagon(Vec2 node) {
    const Point near = node.rounded();
    const int third = roundToInt(node.x + node.y);
    const double offX = std::abs(near.x - node.x);
    const double offY = std::abs(near.y - node.y);
    const double offThird = std::abs(third - node.x - node.y);
    if (offX > offY && offX > offThird) {
        return {third - near.y, near.y};
    }
    return offY > offThird ? Point{near.x, third - near.x} : near;
}

bool clearOnHexagons(Point from, Point to, int steps, const auto& hides) {
    // Far above rounding errors, and below one step's share of the longest line.
    constexpr Vec2 nudge{1e-7, 2e-7};
    for (int step = 1; step < steps; ++step) {
        const Vec2 at = Vec2::of(from) + Vec2::of(to - from) * step / steps;
        if (hides(nearestHexagon(at + nudge)) && hides(nearestHexagon(at - nudge))) {
            return false;
        }
    }
    return true;
}

} // namespace

bool inSight(const Grid& grid, Point from, Point to, const std::function<bool(Point cell)>& hides) {
    const Lattice lattice(grid, false);
    const Point start = lattice.nodeOf(from);
    const Point end = lattice.nodeOf(to);
    const auto nodeHides = [&](Point node) { return hides(lattice.cellOf(node)); };
    return lattice.isHexagonal()
               ? clearOnHexagons(start, end, lattice.distance(start, end) / Lattice::sideLength, nodeHides)
               : clearOnSquares(start, end, nodeHides);
}

} // namespace retake
