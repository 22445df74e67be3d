#include "runtime/physics/convex.h"

#include <limits>

namespace retake {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
/// Distances below this many pixels are rounding errors.
constexpr double noise = 1e-7;

bool coincide(Vec2 a, Vec2 b) {
    return std::abs(a.x - b.x) < noise && std::abs(a.y - b.y) < noise;
}

/// Keeps the part where `axis`, times `sign`, is at most `edge` times `sign`.
Convex cut(const Convex& shape, double Vec2::*axis, double edge, double sign) {
    std::array<Vec2, std::size_t(2) * Convex::capacity> kept;
    std::size_t count = 0;
    const std::span<const Vec2> corners = shape.corners();
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 from = corners[index];
        const Vec2 to = corners[(index + 1) % corners.size()];
        const double fromBeyond = (from.*axis - edge) * sign;
        const double toBeyond = (to.*axis - edge) * sign;
        if (fromBeyond <= 0) {
            kept[count++] = from;
        }
        if (fromBeyond * toBeyond < 0) {
            kept[count] = from + (to - from) * (fromBeyond / (fromBeyond - toBeyond));
            kept[count++].*axis = edge;
        }
    }
    return Convex(std::span(kept.data(), count));
}

} // namespace

/// How the endless line of a moving box's motion runs through the half planes that bound where it overlaps.
struct Convex::Crossing {
    double enter = -infinity;
    double leave = infinity;
    Impact contact;         ///< With the side that is entered last, without the allowance.
    double gap = -infinity; ///< From the nearest side at the start; negative inside.
    Vec2 nearest;           ///< That side's normal.

    void add(Vec2 normal, double distance, Vec2 motion, double allowance) {
        if (distance > gap) {
            gap = distance;
            nearest = normal;
        }
        const double approach = -dot(normal, motion);
        const double depth = distance + allowance;
        if (std::abs(approach) < noise * noise) {
            // Exactly on a side, top and left ones count as inside.
            if (depth > 0 || (depth == 0 && (normal.y > 0 || (normal.y == 0 && normal.x > 0)))) {
                leave = -infinity;
            }
        } else if (approach < 0) {
            leave = std::min(leave, depth / approach);
        } else if (depth / approach > enter) {
            enter = depth / approach;
            contact = {std::max(distance / approach, 0.0), normal};
        }
    }
};

Convex::Convex(Box box)
    : Convex(std::array{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}}) {}

Convex::Convex(std::span<const Vec2> corners) {
    for (const Vec2 corner : corners) {
        if (count_ < capacity &&
            (count_ == 0 || (!coincide(corner, corners_[count_ - 1]) && !coincide(corner, corners_[0])))) {
            bounds_ = count_ == 0 ? Box{corner, corner} : bounds_.united({corner, corner});
            corners_[count_++] = corner;
        }
    }
    isBox_ = count_ == 4 && std::all_of(corners_.begin(), corners_.begin() + 4, [&](Vec2 corner) {
                 return (corner.x == bounds_.min.x || corner.x == bounds_.max.x) &&
                        (corner.y == bounds_.min.y || corner.y == bounds_.max.y);
             });
}

Vec2 Convex::normal(std::size_t corner) const {
    const Vec2 side = corners_[(corner + 1) % count_] - corners_[corner];
    return Vec2{side.y, -side.x} / side.length();
}

std::vector<Convex> Convex::tops() const {
    std::vector<Convex> lines;
    for (int index = 0; index < count_ && !empty(); ++index) {
        if (isFloor(normal(index))) {
            lines.emplace_back(std::array{corners_[index], corners_[(index + 1) % count_]});
        }
    }
    return lines;
}

Convex Convex::translated(Vec2 by) const {
    Convex moved = *this;
    moved.bounds_ = bounds_.translated(by);
    for (int index = 0; index < count_; ++index) {
        moved.corners_[index] += by;
    }
    return moved;
}

Convex Convex::clipped(Box area) const {
    if (area.united(bounds_) == area) {
        return *this;
    }
    Convex rest = *this;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        rest = cut(cut(rest, axis, area.min.*axis, -1), axis, area.max.*axis, 1);
    }
    // A polygon that only touches the area leaves nothing.
    return rest.count_ < std::min(count_, 3) ? Convex() : rest;
}

Convex::Crossing Convex::crossing(Box box, Vec2 motion, double allowance) const {
    Crossing result;
    if (empty()) {
        result.leave = -infinity;
        return result;
    }
    // A box that rests on a slope's end is equally near the slope and the level above it. The level wins.
    result.add({0, -1}, bounds_.min.y - box.max.y, motion, allowance);
    result.add({0, 1}, box.min.y - bounds_.max.y, motion, allowance);
    for (int index = 0; index < count_ && !isBox_; ++index) {
        if (const Vec2 out = normal(index); out.x != 0 && out.y != 0) {
            const Vec2 deepest{out.x > 0 ? box.min.x : box.max.x, out.y > 0 ? box.min.y : box.max.y};
            result.add(out, dot(out, deepest - corners_[index]), motion, allowance);
        }
    }
    result.add({-1, 0}, bounds_.min.x - box.max.x, motion, allowance);
    result.add({1, 0}, box.min.x - bounds_.max.x, motion, allowance);
    return result;
}

bool Convex::contains(Vec2 point) const {
    return count_ > 2 && bounds_.contains(point) && crossing({point, point}, {}, 0).leave > 0;
}

bool Convex::overlaps(Box box) const {
    return bounds_.overlaps(box) && crossing(box, {}, touchTolerance).leave > 0;
}

std::optional<Impact> Convex::sweep(Box box, Vec2 motion) const {
    const Crossing way = crossing(box, motion, touchTolerance);
    if (way.enter >= way.leave || way.leave <= 0) {
        return std::nullopt;
    }
    if (way.enter < 0) {
        return dot(way.nearest, motion) < -noise ? std::optional(Impact{0, way.nearest}) : std::nullopt;
    }
    return way.contact.fraction <= 1 ? std::optional(way.contact) : std::nullopt;
}

std::optional<Interval> Convex::passage(Box box, Vec2 motion) const {
    const Crossing deep = crossing(box, motion, touchTolerance);
    if (deep.enter >= deep.leave) {
        return std::nullopt;
    }
    // The ends are where it just touches, unless it runs along a side within the tolerance.
    const Crossing exact = crossing(box, motion, -noise);
    return Interval{std::min(exact.enter, deep.enter), std::max(exact.leave, deep.leave)};
}

std::optional<Impact> Convex::castRay(Vec2 from, Vec2 motion) const {
    const Crossing way = crossing({from, from}, motion, 0);
    const double length = motion.length();
    // A line is entered and left at once, give or take rounding.
    if (way.leave == -infinity || way.enter > 1 || (length > 0 && (way.enter - way.leave) * length > noise)) {
        return std::nullopt;
    }
    if (way.enter >= 0) {
        return way.contact;
    }
    if (way.leave <= 0 || count_ == 2) {
        return std::nullopt;
    }
    return Impact{0, length > 0 ? -motion / length : Vec2{0, -1}};
}

} // namespace retake
