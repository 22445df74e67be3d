#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class JointKind { Hinge, Spring, Rope, Slider };

/// Joins `body` to `to`, at the position of the entity that has it. A slider runs along that entity's x axis.
struct JointComponent {
    JointKind kind = JointKind::Hinge;
    Id body; ///< None for the entity's parent, or else the entity itself.
    Id to;   ///< None for the level.
    Vec2 anchor;
    double length = 0;
    double frequency = 2;
    double damping = 0.3;
    bool limited = false;
    double lower = -45;
    double upper = 45;
    double motorSpeed = 0;
    double motorStrength = 0;
    bool collide = false;
    Color color{0xffc8a878};

    /// Whether it is a line between two anchors, rather than one point of both bodies.
    bool spans() const { return kind == JointKind::Spring || kind == JointKind::Rope; }
    static const Binding<JointComponent>& schema();
};

} // namespace retake
