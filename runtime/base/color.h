#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace retake {

/// 0xAARRGGBB with straight (not premultiplied) alpha.
struct Color {
    std::uint32_t argb = 0;

    static constexpr Color white() { return {0xffffffff}; }
    static constexpr Color of(int red, int green, int blue, int alpha = 255) {
        return {std::uint32_t(alpha) << 24 | std::uint32_t(red << 16 | green << 8 | blue)};
    }
    /// Reads "#rrggbb" or "#rrggbbaa".
    static std::optional<Color> parse(std::string_view text);

    constexpr int alpha() const { return int(argb >> 24); }
    constexpr int red() const { return int(argb >> 16 & 255); }
    constexpr int green() const { return int(argb >> 8 & 255); }
    constexpr int blue() const { return int(argb & 255); }
    std::string text() const;

    friend constexpr bool operator==(Color, Color) = default;

    /// One tint on top of another.
    friend constexpr Color operator*(Color a, Color b) {
        const auto scale = [](int x, int y) { return (x * y + 127) / 255; };
        return of(scale(a.red(), b.red()), scale(a.green(), b.green()), scale(a.blue(), b.blue()),
                  scale(a.alpha(), b.alpha()));
    }
};

/// `share` of the way, from 0 to 1.
constexpr Color mixedColor(Color from, Color to, double share) {
    const int weight = int(share * 4096);
    const auto mix = [&](int a, int b) { return (a * (4096 - weight) + b * weight + 2048) / 4096; };
    return Color::of(mix(from.red(), to.red()), mix(from.green(), to.green()), mix(from.blue(), to.blue()),
                     mix(from.alpha(), to.alpha()));
}

} // namespace retake
