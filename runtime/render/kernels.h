#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace retake {

/// Two equal rectangles of premultiplied pixels. Pitches count pixels; a source pitch of 0 repeats one row.
struct PixelBlock {
    std::uint32_t* target;
    std::ptrdiff_t targetPitch;
    const std::uint32_t* source;
    std::ptrdiff_t sourcePitch;
    int width;
    int height;
};

/// The compositor's inner loops. Every product of two channels is rounded to the nearest 255th.
struct Kernels {
    /// `tint` is premultiplied, and multiplies the source first.
    using Mix = void (*)(const PixelBlock& block, std::uint32_t tint);

    Mix copy;                  ///< Ignores the tint.
    Mix over;                  ///< Normal blending; ignores the tint.
    std::array<Mix, 5> tinted; ///< By Blend.
    /// Writes `width * height` colours, with no padding. The palette has 256 entries.
    void (*lookUp)(const std::uint8_t* indices, std::ptrdiff_t pitch, int width, int height,
                   const std::uint32_t* palette, std::uint32_t* colors);
};

/// For the widest vectors that this CPU has.
Kernels bestKernels();

} // namespace retake
