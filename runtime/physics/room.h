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

} // namespace retake::physics
