#pragma once

#include "runtime/base/geometry.h"

#include <box2d/b2_collision.h>

// Box2D's y points down here too, so its positive angles are clockwise on screen.
namespace retake::physics {

/// Box2D's tolerances are fixed in metres. This makes its slop a twelfth of a pixel.
inline constexpr double pixelsPerMeter = 16;
/// In pixels a second. Box2D moves nothing farther than two metres in a step.
inline constexpr double fastestBody = 1900;

inline float toMeters(double pixels) {
    return float(pixels / pixelsPerMeter);
}

inline b2Vec2 toMeters(Vec2 pixels) {
    return {toMeters(pixels.x), toMeters(pixels.y)};
}

inline b2AABB toMeters(Box pixels) {
    return {toMeters(pixels.min), toMeters(pixels.max)};
}

inline Vec2 toPixels(b2Vec2 meters) {
    return Vec2{meters.x, meters.y} * pixelsPerMeter;
}

} // namespace retake::physics
