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
    /// For the clip, and the feet of what shows in it. Without a Shade command there is nothing to find. The
    /// crew's owner does `meanwhile` as the others cast the shadows.
    void compute(const DrawList& list, Rect clip, ArtCache& cache, Crew& crew,
                 const std::function<void()>& meanwhile);

    /// Feet that are absurdly far off count as being nearer.
    const Pixel* atFeet(Point feet) const {
        return at({std::clamp(feet.x, area_.x, area_.right() - 1),
                   std::clamp(feet.y, area_.y, area_.bottom() - 1)});
    }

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
        Shine shine{};          ///< What is the same for every row.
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
    void gather(const DrawList& list, Rect clip);
    void layWalls(const DrawList& list, ArtCache& cache);
    void fillTables(const Lamp& lamp);
    void castShadows(const Lamp& lamp, Scratch& scratch);
    void lightRows(int first, int end, Scratch& scratch);
    void addToRow(const Lamp& lamp, int y, const std::array<std::uint16_t*, 3>& dark) const;

    LightKernels kernels_{};
    ShadeHead shade_;
    Rect area_; ///< In pixels. Empty without a Shade command.
    Rect samples_;
    std::vector<const DrawCommand*> commands_; ///< Of lights and walls.
    std::vector<Lamp> lamps_;
    Sheet walls_;
    Sheet turnedWalls_; ///< With rows and columns swapped, for sweeping sideways.
    std::size_t seenCount_ = 0;
    std::size_t tableCount_ = 0;
    std::vector<std::uint8_t> seen_;
    std::vector<std::uint16_t> across_;
    std::array<std::vector<std::int16_t>, 2> sides_;
    std::vector<Scratch> scratches_; ///< By worker.
    AlignedVector<Pixel> pixels_;
    std::ptrdiff_t pitch_ = 0;
};

} // namespace retake
