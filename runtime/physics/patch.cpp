#include "runtime/physics/patch.h"

namespace retake::physics {
namespace {

/// Joins boxes that meet or overlap along one axis and have the same span across it.
void joinAlong(double Vec2::*along, double Vec2::*across, std::vector<Box>& boxes) {
    const auto lane = [&](const Box& box) { return std::pair(box.min.*across, box.max.*across); };
    std::sort(boxes.begin(), boxes.end(), [&](const Box& a, const Box& b) {
        return std::tuple(lane(a), a.min.*along, a.max.*along) <
               std::tuple(lane(b), b.min.*along, b.max.*along);
    });
    std::vector<Box> joined;
    for (const Box& box : boxes) {
        if (!joined.empty() && lane(joined.back()) == lane(box) &&
            box.min.*along <= joined.back().max.*along) {
            joined.back() = joined.back().united(box);
        } else {
            joined.push_back(box);
        }
    }
    boxes = std::move(joined);
}

} // namespace

Patch Patch::of(const std::vector<Piece>& whole, Box area) {
    Patch patch;
    std::vector<Box> boxes;
    for (const auto& [shape, kind] : whole) {
        const Convex part = shape.clipped(area);
        if (part.empty()) {
            continue;
        }
        if (kind == Collision::Solid && part.isBox()) {
            boxes.push_back(part.bounds());
        } else {
            patch.pieces.push_back({part, kind});
        }
        if (kind == Collision::OneWay) {
            // Taken before the cut, which would make a top of the patch's edge.
            for (const Convex& top : shape.tops()) {
                if (const Convex ledge = top.clipped(area); !ledge.empty()) {
                    patch.ledges.push_back(ledge);
                }
            }
        }
    }
    joinAlong(&Vec2::x, &Vec2::y, boxes);
    joinAlong(&Vec2::y, &Vec2::x, boxes);
    for (const Box& box : boxes) {
        patch.pieces.push_back({Convex(box), Collision::Solid});
    }
    return patch;
}

} // namespace retake::physics
