#pragma once

#include "runtime/base/geometry.h"
#include "runtime/base/portable_math.h"

#include <numbers>

namespace retake {

/// Turned as the x axis must be to lie along `right`, which has length 1.
constexpr Vec2 turnedTo(Vec2 vector, Vec2 right) {
    return right * vector.x + Vec2{-right.y, right.x} * vector.y;
}

/// Clockwise on screen.
inline Vec2 turnedBy(Vec2 vector, double degrees) {
    const double radians = degrees * (std::numbers::pi / 180);
    return degrees == 0 ? vector : turnedTo(vector, {portable::cos(radians), portable::sin(radians)});
}

inline double degreesOf(Vec2 direction) {
    return portable::atan2(direction.y, direction.x) * (180 / std::numbers::pi);
}

} // namespace retake
