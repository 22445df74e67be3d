#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class ColliderShape { Box, Circle, Pixels };

struct ColliderComponent {
    ColliderShape shape = ColliderShape::Box;
    Vec2 size{16, 16};
    Vec2 offset;
    bool solid = false;
    bool oneWay = false;
    bool sensor = false;
    bool fitArt = false; ///< Then `fittedCollider` gives the size and offset.
    double inset = 0;
    std::string layer;  ///< Empty for the default.
    std::string hitBox; ///< Of its sprite's frames. It gives the size and offset, whatever `fitArt` says.

    /// Relative to the entity's position.
    Box box() const { return Box::around(offset - Vec2{0, size.y / 2}, size); }
    static const Binding<ColliderComponent>& schema();
};

struct BodyComponent {
    double density = 1;
    double friction = 0.6;
    double bounce = 0;
    bool turns = false;

    static const Binding<BodyComponent>& schema();
};

} // namespace retake
