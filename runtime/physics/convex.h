#pragma once

#include "runtime/base/geometry.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace retake {

/// Shapes that reach into each other by less than this many pixels only touch.
inline constexpr double touchTolerance = 1.0 / 1024;

/// Whether a surface with this normal is level enough to stand on: up to 50 degrees.
constexpr bool isFloor(Vec2 normal) {
    return normal.y < -0.64;
}

/// Where a moving box or a ray first meets something.
struct Impact {
    double fraction = 0; ///< How much of the motion comes before it.
    Vec2 normal;         ///< Of length 1, out of the thing that was met.
};

/// A span of a motion, in fractions of it.
struct Interval {
    double from = 0;
    double to = 0;
};

/// A convex polygon, clockwise on screen, or a line if it has two corners. With fewer it is empty.
class Convex {
public:
    static constexpr int capacity = 10;

    Convex() = default;
    explicit Convex(Box box);
    /// Leaves out repeated corners, and any past the capacity.
    explicit Convex(std::span<const Vec2> corners);

    bool empty() const { return count_ < 2; }
    /// Whether it fills its bounds.
    bool isBox() const { return isBox_; }
    const Box& bounds() const { return bounds_; }
    std::span<const Vec2> corners() const { return {corners_.data(), std::size_t(count_)}; }

    /// Of length 1, out of the side that starts at this corner.
    Vec2 normal(std::size_t corner) const;
    /// Its sides that can be stood on, as lines from left to right.
    std::vector<Convex> tops() const;

    [[nodiscard]] Convex translated(Vec2 by) const;
    /// Adds at most four corners.
    [[nodiscard]] Convex clipped(Box area) const;

    /// Its top and left sides are inside, as with `Box::contains`.
    bool contains(Vec2 point) const;
    bool overlaps(Box box) const;
    /// A box that starts inside meets it at once, unless it moves along or out of the nearest side.
    std::optional<Impact> sweep(Box box, Vec2 motion) const;
    /// When a box overlaps it, on the endless line of `motion`.
    std::optional<Interval> passage(Box box, Vec2 motion) const;
    /// A ray that starts inside meets it at once, with a normal against the ray.
    std::optional<Impact> castRay(Vec2 from, Vec2 motion) const;

    friend bool operator==(const Convex&, const Convex&) = default;

private:
    struct Crossing;
    Crossing crossing(Box box, Vec2 motion, double allowance) const;

    Box bounds_;
    int count_ = 0;
    bool isBox_ = false;
    std::array<Vec2, capacity> corners_;
};

} // namespace retake
