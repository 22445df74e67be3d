#include "runtime/base/color.h"

#include "runtime/base/text.h"

#include <bit>
#include <charconv>

namespace retake {

std::optional<Color> Color::parse(std::string_view text) {
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9)) {
        return std::nullopt;
    }
    std::uint32_t digits = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data() + 1, end, digits, 16).ptr != end) {
        return std::nullopt;
    }
    return Color{text.size() == 7 ? digits | 0xff000000 : std::rotr(digits, 8)};
}

std::string Color::text() const {
    return "#" + hexText(argb & 0xffffff, 6) + (alpha() == 255 ? "" : hexText(alpha(), 2));
}

} // namespace retake
