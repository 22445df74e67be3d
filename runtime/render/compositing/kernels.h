#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace retake {

/// Kernels whose comments say so read and write this many elements past the end of a row, at most.
inline constexpr int kernelOverrun = 64;

/// Two equal rectangles of premultiplied pixels. Pitches count pixels; a source pitch of 0 repeats one row.
struct PixelBlock {
    std::uint32_t* target;
    std::ptrdiff_t targetPitch;
    const std::uint32_t* source;
    std::ptrdiff_t sourcePitch;
    int width;
    int height;
};

/// How art hides what is behind it.
enum class Cover : std::uint8_t {
    Opaque,
    Cutout, ///< Each pixel is opaque or clear.
    Soft
};

struct TilePixels {
    const std::uint32_t* rows;
    Cover cover;
};

struct TileLayer {
    const int* cells; ///< 0, or one more than a position in `kinds`.
    const TilePixels* kinds;
};

/// Some rows of square tiles that lie side by side, in layers that share a grid.
struct TileRow {
    static constexpr int mostLayers = 8;

    std::uint32_t* target;
    std::ptrdiff_t pitch;
    std::array<TileLayer, mostLayers> layers; ///< Bottom first.
    int layerCount;
    int count;
    int side; ///< A multiple of 8.
    int firstRow;
    int rows;
};

/// The compositor's inner loops. Every product of two channels is rounded to the nearest 255th.
struct Kernels {
    /// `tint` is premultiplied, and multiplies the source first.
    using Mix = void (*)(const PixelBlock& block, std::uint32_t tint);

    std::array<Mix, 3> plain;  ///< Normal blending, by Cover. These ignore the tint.
    Mix overRuns;              ///< The same for wide art: it skips clear runs and copies opaque ones.
    std::array<Mix, 5> tinted; ///< By Blend.
    /// Multiplies the target by the source, each of whose rows serves two. If `odd`, the first serves one.
    void (*shade)(const PixelBlock& block, bool odd);
    /// Normal blending. It leaves out tiles that are hidden, and stores each pixel once for up to four
    /// layers.
    void (*tileRow)(const TileRow& row);
    /// Writes `width * height` colours, with no padding. The palette has 256 entries.
    void (*lookUp)(const std::uint8_t* indices, std::ptrdiff_t pitch, int width, int height,
                   const std::uint32_t* palette, std::uint32_t* colors);
};

/// For the widest vectors that this CPU has.
Kernels bestKernels();

} // namespace retake
