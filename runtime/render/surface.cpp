#include "runtime/render/surface.h"

#include "runtime/base/diagnostic.h"
#include "runtime/base/hash.h"
#include "runtime/base/phrase.h"

#include <SDL_error.h>
#include <SDL_surface.h>

namespace retake {

Surface::Surface(Point size) {
    if (Rect::at({}, size).empty()) {
        return;
    }
    // SDL and Qt count a picture's bytes in an int.
    const bool fits = std::int64_t(size.x) * size.y <= std::numeric_limits<int>::max() / int(sizeof(Pixel));
    if (fits) {
        surface_.reset(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888));
    }
    if (!surface_) {
        throw Failure("", 0,
                      phrase("cannot make a picture of %1 x %2 pixels: %3", size.x, size.y,
                             fits ? SDL_GetError() : phrase("the limit is 2 GB")));
    }
}

void Surface::Release::operator()(SDL_Surface* surface) const {
    SDL_FreeSurface(surface);
}

Point Surface::size() const {
    return surface_ ? Point{surface_->w, surface_->h} : Point{};
}

int Surface::pitch() const {
    return surface_ ? surface_->pitch : 0;
}

Pixel* Surface::pixels() {
    return surface_ ? static_cast<Pixel*>(surface_->pixels) : nullptr;
}

const Pixel* Surface::pixels() const {
    return surface_ ? static_cast<const Pixel*>(surface_->pixels) : nullptr;
}

Color Surface::pixel(Point at) const {
    const Color held{rect().contains(at) ? row(at.y)[at.x] : 0};
    const int alpha = held.alpha();
    if (alpha == 0) {
        return {};
    }
    const auto straight = [&](int channel) { return std::min((channel * 255 + alpha / 2) / alpha, 255); };
    return Color::of(straight(held.red()), straight(held.green()), straight(held.blue()), alpha);
}

void Surface::fill(Color color) {
    if (surface_) {
        SDL_FillRect(surface_.get(), nullptr, premultiplied(color));
    }
}

std::uint64_t Surface::hash() const {
    const auto [width, height] = size();
    Hasher hasher;
    hasher.add(width).add(height);
    for (int y = 0; y < height; ++y) {
        const Pixel* line = row(y);
        for (int x = 0; x < width; x += 2) {
            hasher.add(std::uint64_t(line[x]) << 32 | (x + 1 < width ? line[x + 1] : 0));
        }
    }
    return hasher.value();
}

} // namespace retake
