#pragma once

#include "runtime/base/geometry.h"
#include "runtime/content/limits.h"

// Every number from outside passes through these before it is used.
namespace retake::physics {

inline constexpr double tickSeconds = 1.0 / ticksPerSecond;
/// In pixels from the origin.
inline constexpr double farthest = 4 * limits::coordinate;
/// For a mover, in pixels a second.
inline constexpr double fastest = 7200;
inline constexpr double largestCollider = 4096;
inline constexpr double strongestGravity = 20000;

/// Not-a-number counts as zero.
inline double within(double number, double low, double high) {
    return std::clamp(std::isnan(number) ? 0 : number, low, high);
}

inline Vec2 within(Vec2 vector, double limit) {
    return {within(vector.x, -limit, limit), within(vector.y, -limit, limit)};
}

inline Box within(Box box, double limit) {
    return Box::spanning(within(box.min, limit), within(box.max, limit));
}

/// Unlike `Box::overlaps`, true for boxes that only share an edge or have no area.
constexpr bool meet(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

} // namespace retake::physics
