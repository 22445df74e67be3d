#pragma once

#include "runtime/content/screen_components.h"
#include "runtime/render/draw_list.h"

// The built-in font: proportional, with ASCII and Latin-1. Text is UTF-8; what the font lacks shows as a box.
namespace retake {

/// From one line to the next, at scale 1. It has room for accents, descenders and the outline.
inline constexpr int textLineHeight = 12;

struct TextStyle {
    Color color = Color::white();
    Color outline; ///< Clear for none.
    int scale = 1;
    TextAlign align = TextAlign::Left;

    static TextStyle of(const TextComponent& text) {
        return {text.color, text.outline, text.scale, text.align};
    }
};

/// The widest line by the height of all lines, without the outline.
Point measureText(std::string_view text, int scale = 1);

/// `at` is the top of the first line, and the left, middle or right of each. `pose` has its pivot relative to
/// that place, in pixels of the scaled text.
void drawText(DrawList& list, std::string_view text, Point at, const TextStyle& style = {}, Ink ink = {},
              const Pose& pose = {});

/// Holds every pixel that `drawText` changes.
Rect textBounds(std::string_view text, Point at, const TextStyle& style = {}, const Pose& pose = {});

} // namespace retake
