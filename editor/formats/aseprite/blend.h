#pragma once

#include "runtime/base/color.h"

namespace retake::aseprite {

/// In the order of their numbers in a file.
enum class Blend {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

/// The colour that, simply laid over `below`, looks as `above` does in that mode. It has the alpha of
/// `above`. The modes are those of the W3C's "Compositing and Blending", and three of plain arithmetic.
Color blended(Blend mode, Color above, Color below);

} // namespace retake::aseprite
