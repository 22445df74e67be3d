#pragma once

#include "runtime/content/binding.h"

// Directions are in degrees, clockwise from the right. They and offsets turn and mirror with the entity.
namespace retake {

struct LightComponent {
    enum class Shape { Point, Cone, Area };

    bool active = true;
    Shape shape = Shape::Point;
    Color color{0xffffd9a0};
    double strength = 1;
    double radius = 96;
    double falloff = 0.2;
    double direction = 0;
    double spread = 70;
    bool followsHeading = false;
    Vec2 offset;
    double flicker = 0;
    bool shadows = true;

    static const Binding<LightComponent>& schema();
};

struct ShadowComponent {
    enum class Drop { None, Blob, Shape };

    bool blocksLight = true;
    bool blocksSight = false;
    Drop drop = Drop::None;
    Point offset;
    double opacity = 0.4;

    static const Binding<ShadowComponent>& schema();
};

struct SightComponent {
    bool active = true;
    int range = 8;
    int player = 0; ///< 0 sees for every player.

    static const Binding<SightComponent>& schema();
};

struct WaterComponent {
    enum class Reflects { Above, Left, Right, Standing };

    bool active = true;
    Reflects reflects = Reflects::Above;
    double reflection = 0.6;
    Color color{0x503a78c8};
    double ripple = 1.5;
    double wavelength = 10;
    double speed = 0.7;
    double glints = 0.3;

    static const Binding<WaterComponent>& schema();
};

} // namespace retake
