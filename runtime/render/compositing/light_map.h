#pragma once

#include "runtime/render/compositing/art_cache.h"
#include "runtime/render/compositing/crew.h"
#include "runtime/render/compositing/light_kernels.h"
#include "runtime/render/draw_details.h"

namespace retake {

/// The light that falls on each pixel of a picture. It is found for samples of 2 x 2 pixels, and does not
/// depend on which others are asked for.
class LightMap {
public:
    /// Takes in the list's Shade, Light, Wall and Walls commands.
    void compute(const DrawList& list, std::span<const DrawCommand* const> commands, Rect pixels,
                 ArtCache& cache, Crew& crew);

    /// For one of the pixels that were asked for. Those to its right follow, and `pitch` leads to the next
    /// row of samples.
    const Pixel* at(Point pixel) const {
        const Point anchored = pixel + shade_.phase;
        return &pixels_[((anchored.y >> 1) - samples_.y) * pitch_ + anchored.x - 2 * samples_.x];
    }
    std::ptrdiff_t pitch() const { return pitch_; }
    /// Whether the row is the second of its samples.
    bool isOdd(int y) const { return ((y + shade_.phase.y) & 1) != 0; }

private:
    /// Its rectangles are of samples.
    struct Lamp {
        LightHead head;
        Rect lit;
        Rect swept; ///< Holds `lit` and the origin. Empty when it casts no shadows.
        Point origin;
        std::size_t seen = 0;   ///< Where `seen_` has the samples of `swept`.
        std::size_t tables = 0; ///< Where `across_` and each of `sides_` have the columns of `lit`.
    };

    /// Bytes in rows, with room for the kernels to overrun each, and for turning them in blocks of 8 x 8.
    struct Sheet {
        Rect area;
        std::vector<std::uint8_t> bytes;

        std::uint8_t* at(Point sample);
    };

    struct Scratch {
        std::vector<std::uint8_t> turned;
        std::vector<std::uint16_t> dark;
    };

    Rect samplesOf(Rect pixels) const;
    void addLamp(const LightHead& head, Rect area);
    void layWalls(const DrawList& list, std::span<const DrawCommand* const> commands, ArtCache& cache);
    void fillTables(const Lamp& lamp);
    void castShadows(const Lamp& lamp, Scratch& scratch);
    void lightRow(int y, Scratch& scratch);

    LightKernels kernels_{};
    ShadeHead shade_;
    Rect samples_;
    std::vector<Lamp> lamps_;
    Sheet walls_;
    Sheet turnedWalls_; ///< With rows and columns swapped, for sweeping sideways.
    std::size_t seenCount_ = 0;
    std::size_t tableCount_ = 0;
    std::vector<std::uint8_t> seen_;
    std::vector<std::uint16_t> across_;
    std::array<std::vector<std::int16_t>, 2> sides_;
    std::vector<Scratch> scratches_; ///< By worker.
    std::vector<Pixel> pixels_;
    std::ptrdiff_t pitch_ = 0;
};

} // namespace retake
