#pragma once

#include "runtime/physics/mover.h"

// What a top-down mover adds to `stepMover`.
namespace retake {

/// For `stepMover` with no gravity.
PlatformerComponent walkingSettings(const TopDownComponent& settings);

/// The solids that reach the area, other than the mover's own body.
std::vector<Obstacle> solidsIn(const Surroundings& surroundings, Box area, BodyHandle self);

struct Slip {
    Vec2 shift;
    double Vec2::*axis; ///< That of the shift. The mover's speed along it ends.
};

/// One tick of easing a box sideways round a corner that it walks into. Without this, a doorway as wide as
/// the mover could be entered only from the one exact place.
std::optional<Slip> slipRoundCorner(Box box, Vec2 direction, double speed, const Surroundings& surroundings,
                                    BodyHandle self);

} // namespace retake
