#pragma once

#include "runtime/base/color.h"

#include <unordered_map>
#include <vector>

namespace retake {

/// How unlike two colours look. All clear colours are alike.
std::int64_t colorDistance(Color a, Color b);

/// Finds the entries of a palette that stand for colours, and remembers its answers.
class ColorMatcher {
public:
    explicit ColorMatcher(std::vector<Color> palette) : palette_(std::move(palette)) {}

    /// The first of equals. 0 for an empty palette.
    int nearest(Color color);

private:
    std::vector<Color> palette_;
    std::unordered_map<std::uint32_t, int> known_;
};

} // namespace retake
