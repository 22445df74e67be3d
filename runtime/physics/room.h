#pragma once

#include "runtime/physics/surroundings.h"

namespace retake::physics {

/// Whether it is solid and cannot be pushed.
inline bool isFixedSolid(const Obstacle& obstacle) {
    return obstacle.kind == Collision::Solid && obstacle.mass == 0;
}

/// The shortest shift, in one of eight directions, that takes a box out of every fixed solid but `ignored`.
/// Empty if it would be more than 48 pixels plus the box's longer side.
std::optional<Vec2> wayOut(Box box, const Surroundings& surroundings, BodyHandle ignored);

/// The sideways shift that puts a box right above a gap in the floor which it only just fits, if a stride of
/// that signed length would get there or the box is there already.
std::optional<double> shiftToGap(Box box, double stride, const Surroundings& surroundings);

} // namespace retake::physics
