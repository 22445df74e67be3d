#pragma once

#include "runtime/base/color.h"
#include "runtime/base/geometry.h"

#include <memory>

struct SDL_Surface;

namespace retake {

/// 0xAARRGGBB with each colour already multiplied by alpha, as QImage::Format_ARGB32_Premultiplied has it.
using Pixel = std::uint32_t;

constexpr Pixel premultiplied(Color color) {
    const int alpha = color.alpha();
    return (color * Color::of(alpha, alpha, alpha)).argb;
}

/// Pixels to draw into, held in an SDL_Surface. Needs no window and no SDL_Init.
class Surface {
public:
    Surface() = default;
    /// Starts clear. Throws a Failure when it is too large to make.
    explicit Surface(Point size);

    Point size() const;
    Rect rect() const { return Rect::at({}, size()); }
    /// Bytes from one row to the next.
    int pitch() const;
    /// Null when it has no size.
    Pixel* pixels();
    const Pixel* pixels() const;
    Pixel* row(int y) { return pixels() + std::ptrdiff_t(y) * (pitch() / 4); }
    const Pixel* row(int y) const { return pixels() + std::ptrdiff_t(y) * (pitch() / 4); }
    SDL_Surface* sdl() const { return surface_.get(); }

    /// With straight alpha. Clear outside the surface.
    Color pixel(Point at) const;
    /// Replaces the pixels; nothing is blended.
    void fill(Color color);
    /// Of its size and pixels; the same on every platform.
    std::uint64_t hash() const;

private:
    struct Release {
        void operator()(SDL_Surface* surface) const;
    };

    std::unique_ptr<SDL_Surface, Release> surface_;
};

} // namespace retake
