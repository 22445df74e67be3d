#pragma once

#include "runtime/content/screen_components.h"
#include "runtime/render/draw_list.h"

// Text is UTF-8, and what a font lacks shows as a box. The built-in font is proportional, with ASCII and
// Latin-1.
namespace retake {

class Typeface;

/// From one line of the built-in font to the next, at scale 1. It has room for accents, descenders and the
/// outline.
inline constexpr int textLineHeight = 12;

struct TextStyle {
    Color color = Color::white();
    Color outline; ///< Clear for none.
    int scale = 1;
    TextAlign align = TextAlign::Left;
    Ptr<Typeface> typeface; ///< Null for the built-in font.

    static TextStyle of(const Project& project, const TextComponent& text);
};

/// The widest line by the height of all lines, without the outline.
Point measureText(std::string_view text, const TextStyle& style);
/// In the built-in font.
Point measureText(std::string_view text, int scale = 1);

/// `at` is the top of the first line, and the left, middle or right of each. `pose` has its pivot relative to
/// that place, in pixels of the scaled text.
void drawText(DrawList& list, std::string_view text, Point at, const TextStyle& style = {}, Ink ink = {},
              const Pose& pose = {});

/// Holds every pixel that `drawText` changes.
Rect textBounds(std::string_view text, Point at, const TextStyle& style = {}, const Pose& pose = {});

} // namespace retake
