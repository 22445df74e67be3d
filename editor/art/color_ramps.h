#pragma once

#include "runtime/base/color.h"

#include <vector>

// Arithmetic on colours, for people who build palettes.
namespace retake {

/// As the eye sees it, from 0 to 255,000.
int brightnessOf(Color color);
/// The nearest colour that has 6 bits in each of red, green and blue.
Color withVgaPrecision(Color color);

enum class RampPath { Rgb, Hue };

/// The colour `step` of `steps` along the way. Hues go the short way round.
Color colorBetween(Color from, Color to, int step, int steps, RampPath path);

struct ColorShift {
    int hue = 0;        ///< In degrees.
    int saturation = 0; ///< From -100, grey, to 100, twice as strong.
    int brightness = 0; ///< From -100, black, to 100, white.
};

/// Clear colours and alpha stay.
Color shifted(Color color, ColorShift shift);

enum class ColorOrder { Hue, Brightness, Saturation, Use };

/// Rises along the order, with clear colours first. By hue, the greys lead, and each of twelve hues runs from
/// dark to light. `Use` is not a matter of colour, so it tells only what is clear.
std::int64_t sortKey(Color color, ColorOrder order);

/// The greys, and then each group of like hues, from dark to light. Groups part where the hues leave their
/// widest gaps, so a ramp whose hue drifts stays in one piece.
std::vector<Color> inRamps(std::vector<Color> colors);

/// The first and last of the neighbours that get steadily lighter or darker through `entry`, in like hues.
std::pair<int, int> runAround(const std::vector<Color>& colors, int entry);

/// What there is to draw with before anyone has made a palette: clear, then ramps in rows of six.
const std::vector<Color>& starterColors();

} // namespace retake
