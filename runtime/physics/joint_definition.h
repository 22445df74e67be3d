#pragma once

#include "runtime/content/joint_component.h"
#include "runtime/physics/surroundings.h"

namespace retake {

/// In pixels, degrees and seconds. Nothing in it depends on where the bodies have got to.
struct JointDefinition {
    JointKind kind = JointKind::Hinge;
    BodyHandle body;
    BodyHandle to;     ///< None for the level.
    Vec2 anchor;       ///< From the position of `body`, unturned.
    Vec2 toAnchor;     ///< Likewise on `to`, or in the level.
    Vec2 axis{1, 0};   ///< Of a slider, as on `to` unturned.
    double angle = 0;  ///< Of `body` against `to`, where the limits count from.
    double length = 0; ///< Of a spring or a rope.
    double frequency = 2;
    double damping = 0;
    bool limited = false;
    double lower = 0;
    double upper = 0;
    double motorSpeed = 0;
    double motorStrength = 0;
    bool collide = false;

    friend bool operator==(const JointDefinition&, const JointDefinition&) = default;
};

} // namespace retake
