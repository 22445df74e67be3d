#include "editor/formats/aseprite/blend.h"

#include "runtime/base/geometry.h"

#include <array>

namespace retake::aseprite {
namespace {

/// Red, green and blue, from 0 to 1.
using Levels = std::array<double, 3>;

Levels levelsOf(Color color) {
    return {color.red() / 255.0, color.green() / 255.0, color.blue() / 255.0};
}

double hardLight(double above, double below) {
    return above <= 0.5 ? 2 * above * below : 1 - 2 * (1 - above) * (1 - below);
}

double softLight(double above, double below) {
    if (above <= 0.5) {
        return below - (1 - 2 * above) * below * (1 - below);
    }
    const double lifted = below <= 0.25 ? ((16 * below - 12) * below + 4) * below : std::sqrt(below);
    return below + (2 * above - 1) * (lifted - below);
}

/// At most 1, and 0 for 0 over 0.
double quotient(double dividend, double divisor) {
    return dividend == 0 ? 0 : dividend >= divisor ? 1 : dividend / divisor;
}

double blendedChannel(Blend mode, double above, double below) {
    switch (mode) {
    case Blend::Multiply:
        return above * below;
    case Blend::Screen:
        return above + below - above * below;
    case Blend::Overlay:
        return hardLight(below, above);
    case Blend::Darken:
        return std::min(above, below);
    case Blend::Lighten:
        return std::max(above, below);
    case Blend::ColorDodge:
        return quotient(below, 1 - above);
    case Blend::ColorBurn:
        return 1 - quotient(1 - below, above);
    case Blend::HardLight:
        return hardLight(above, below);
    case Blend::SoftLight:
        return softLight(above, below);
    case Blend::Difference:
        return std::abs(above - below);
    case Blend::Exclusion:
        return above + below - 2 * above * below;
    case Blend::Addition:
        return std::min(above + below, 1.0);
    case Blend::Subtract:
        return std::max(below - above, 0.0);
    case Blend::Divide:
        return quotient(below, above);
    default:
        return above;
    }
}

double luminosityOf(const Levels& levels) {
    return 0.3 * levels[0] + 0.59 * levels[1] + 0.11 * levels[2];
}

double saturationOf(const Levels& levels) {
    return std::ranges::max(levels) - std::ranges::min(levels);
}

Levels withLuminosity(Levels levels, double wanted) {
    const double shift = wanted - luminosityOf(levels);
    const double lowest = std::ranges::min(levels) + shift;
    const double highest = std::ranges::max(levels) + shift;
    // What would leave the range is drawn towards grey.
    const double scale = lowest < 0    ? quotient(wanted, wanted - lowest)
                         : highest > 1 ? quotient(1 - wanted, highest - wanted)
                                       : 1;
    for (double& level : levels) {
        level = wanted + (level + shift - wanted) * scale;
    }
    return levels;
}

Levels withSaturation(Levels levels, double wanted) {
    const double lowest = std::ranges::min(levels);
    const double range = saturationOf(levels);
    for (double& level : levels) {
        level = quotient(level - lowest, range) * wanted;
    }
    return levels;
}

Levels blendedLevels(Blend mode, const Levels& above, const Levels& below) {
    switch (mode) {
    case Blend::Hue:
        return withLuminosity(withSaturation(above, saturationOf(below)), luminosityOf(below));
    case Blend::Saturation:
        return withLuminosity(withSaturation(below, saturationOf(above)), luminosityOf(below));
    case Blend::Color:
        return withLuminosity(above, luminosityOf(below));
    case Blend::Luminosity:
        return withLuminosity(below, luminosityOf(above));
    default:
        return {blendedChannel(mode, above[0], below[0]), blendedChannel(mode, above[1], below[1]),
                blendedChannel(mode, above[2], below[2])};
    }
}

} // namespace

Color blended(Blend mode, Color above, Color below) {
    if (mode == Blend::Normal || above.alpha() == 0 || below.alpha() == 0) {
        return above;
    }
    const Levels own = levelsOf(above);
    const Levels mixed = blendedLevels(mode, own, levelsOf(below));
    const auto channel = [&](int index) {
        return std::clamp(roundToInt(own.at(index) * (255 - below.alpha()) + mixed.at(index) * below.alpha()),
                          0, 255);
    };
    return Color::of(channel(0), channel(1), channel(2), above.alpha());
}

} // namespace retake::aseprite
