#pragma once

#include "runtime/base/color.h"

// A colour key is a colour of the art that counts as clear, whatever its alpha. A clear key stands for none.
namespace retake {

constexpr bool isColorKey(Color color, Color key) {
    return key.alpha() != 0 && ((color.argb ^ key.argb) & 0xffffff) == 0;
}

/// Whether it is neither clear nor the key.
constexpr bool isShown(Color color, Color key) {
    return color.alpha() != 0 && !isColorKey(color, key);
}

} // namespace retake
