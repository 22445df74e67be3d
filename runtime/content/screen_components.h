#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class TextAlign { Left, Center, Right };

struct TextComponent {
    std::string text = "Text";
    Color color = Color::white();
    Color outline{0xff1b1d24};
    int scale = 1;
    TextAlign align = TextAlign::Left;
    bool onScreen = false;
    Point screenPosition{8, 8};

    static const Binding<TextComponent>& schema();
};

} // namespace retake
