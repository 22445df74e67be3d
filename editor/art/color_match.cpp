#include "editor/art/color_match.h"

#include <algorithm>

namespace retake {

std::int64_t colorDistance(Color a, Color b) {
    const auto squared = [](std::int64_t difference) { return difference * difference; };
    const std::int64_t hue = 3 * squared(a.red() - b.red()) + 4 * squared(a.green() - b.green()) +
                             2 * squared(a.blue() - b.blue());
    // Solid against clear is farther than any two solid colours are.
    return hue * std::min(a.alpha(), b.alpha()) + squared(a.alpha() - b.alpha()) * 10 * 255;
}

int ColorMatcher::nearest(Color color) {
    const auto [entry, isNew] = known_.try_emplace(color.argb);
    if (isNew) {
        const auto distance = [color](Color other) { return colorDistance(color, other); };
        entry->second = int(std::ranges::min_element(palette_, {}, distance) - palette_.begin());
    }
    return entry->second;
}

} // namespace retake
