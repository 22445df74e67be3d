#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class TextAlign { Left, Center, Right };

/// The corner, side or middle of the screen that something keeps to.
enum class ScreenAnchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight };

const std::vector<std::string>& screenAnchorNames();
/// Where that is in a box, from its top left corner.
Point anchorPoint(ScreenAnchor anchor, Point size);

/// How words are written. With neither kind of font they are in the built-in one.
struct Lettering {
    int scale = 1;
    std::string font;
    int fontSize = 12;
    bool smooth = true;
    std::string bitmapFont;
    std::string characters;
};

template <class T>
Binding<T> withLettering(Binding<T>&& binding) {
    return std::move(binding)
        .add("scale", &T::scale, "Enlarges the letters' pixels.", {.min = 1, .max = 16})
        .add("font", &T::font, "A TrueType or OpenType font, in place of the built-in one.",
             {.asset = AssetKind::Font})
        .add("font_size", &T::fontSize, "The size of that font.", {.unit = "px", .min = 4, .max = 256})
        .add("smooth", &T::smooth, "Gives that font soft edges. Turn it off for a pixel font.")
        .add("bitmap_font", &T::bitmapFont,
             "A sprite with a letter in each frame, in place of any other font.",
             {.asset = AssetKind::Sprite})
        .add("characters", &T::characters,
             "The letters of that sprite's frames. Empty means ASCII, from the space on.");
}

struct TextComponent : Lettering {
    std::string text = "Text";
    Color color = Color::white();
    Color outline{0xff1b1d24};
    TextAlign align = TextAlign::Left;
    bool onScreen = false;
    ScreenAnchor anchor = ScreenAnchor::TopLeft;
    Point screenPosition{8, 8};

    static const Binding<TextComponent>& schema();
};

} // namespace retake
