#include "runtime/render/compositing/kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/render/compositing/kernels.cpp"
#include <hwy/foreach_target.h>

#include "runtime/render/compositing/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace retake::HWY_NAMESPACE {
namespace {

enum class Mode { Copy, Cutout, Over, Runs, Shade, Normal, Add, Subtract, Multiply, Screen };

/// What is left of `pixels` where `cover` does not hide them.
template <class V>
HWY_INLINE V uncovered(V pixels, V cover) {
    const V gap = hn::ShiftRight<24>(hn::Not(cover));
    const V factors = hn::Or(gap, hn::ShiftLeft<16>(gap));
    return scale(pixels, factors, factors);
}

template <Mode How, class V>
HWY_INLINE V blend(V source, V target) {
    if constexpr (How == Mode::Add) {
        return addClamped(source, target);
    } else if constexpr (How == Mode::Subtract) {
        const V colors = hn::And(source, hn::Set(hn::DFromV<V>(), 0x00ffffff));
        return hn::Not(addClamped(hn::Not(target), colors));
    } else if constexpr (How == Mode::Multiply) {
        return addClamped(multiply(source, target),
                          addClamped(uncovered(source, target), uncovered(target, source)));
    } else if constexpr (How == Mode::Screen) {
        return hn::Add(source, multiply(target, hn::Not(source)));
    } else {
        return hn::Add(source, uncovered(target, source));
    }
}

template <Mode How, class D, class V>
HWY_INLINE void mixVector(D tag, V pixels, std::uint32_t* target, V tints) {
    const hn::RebindToSigned<D> numbers;
    if constexpr (How == Mode::Copy) {
        hn::StoreU(pixels, tag, target);
    } else if constexpr (How == Mode::Cutout) {
        const auto shows = hn::RebindMask(tag, hn::Lt(hn::BitCast(numbers, pixels), hn::Zero(numbers)));
        hn::StoreU(hn::IfThenElse(shows, pixels, hn::LoadU(tag, target)), tag, target);
    } else if constexpr (How == Mode::Runs) {
        if (hn::AllTrue(tag, hn::Eq(hn::ShiftRight<24>(pixels), hn::Set(tag, 255)))) {
            hn::StoreU(pixels, tag, target);
        } else if (!hn::AllTrue(tag, hn::Eq(pixels, hn::Zero(tag)))) {
            mixVector<Mode::Over>(tag, pixels, target, tints);
        }
    } else if constexpr (How == Mode::Shade) {
        hn::StoreU(multiply(hn::LoadU(tag, target), pixels), tag, target);
    } else {
        hn::StoreU(blend<How>(How == Mode::Over ? pixels : multiply(pixels, tints), hn::LoadU(tag, target)),
                   tag, target);
    }
}

/// Mixes as many whole vectors of columns as fit from `left` on, and gives the first column left over. For
/// shading, `tint` is 1 if the first row is odd.
template <Mode How, class D>
HWY_INLINE int mixColumns(D tag, const PixelBlock& block, int left, std::uint32_t tint) {
    const int lanes = int(hn::Lanes(tag));
    const int right = block.width - int(unsigned(block.width - left) % unsigned(lanes));
    if (right == left) {
        return left;
    }
    const auto tints = hn::Set(tag, tint);
    auto [target, targetPitch, source, sourcePitch, width, rows] = block;
    for (; rows > 0; --rows, target += targetPitch) {
        int x = left;
        do {
            mixVector<How>(tag, hn::LoadU(tag, source + x), target + x, tints);
            x += lanes;
        } while (x < right);
        source += How != Mode::Shade || (tint++ & 1) != 0 ? sourcePitch : 0;
    }
    return right;
}

// Narrower vectors finish each row, as another thread may own the memory past its end.
template <Mode How>
void mix(const PixelBlock& block, std::uint32_t tint) {
    int done = mixColumns<How>(hn::ScalableTag<std::uint32_t>(), block, 0, tint);
#if HWY_MAX_BYTES > 16 && HWY_TARGET != HWY_SCALAR
    done = mixColumns<How>(hn::CappedTag<std::uint32_t, 4>(), block, done, tint);
#endif
    mixColumns<How>(hn::CappedTag<std::uint32_t, 1>(), block, done, tint);
}

void shade(const PixelBlock& block, bool odd) {
    mix<Mode::Shade>(block, odd ? 1 : 0);
}

/// With a `Side` other than 0, the compiler knows how many vectors make a row.
template <int Side, Mode How>
HWY_INLINE void mixTile(const PixelBlock& block) {
    if constexpr (Side == 0) {
        mix<How>(block, 0);
    } else {
        const hn::CappedTag<std::uint32_t, Side> tag;
        const int lanes = int(hn::Lanes(tag));
        for (int y = 0; y < block.height; ++y) {
            for (int x = 0; x < Side; x += lanes) {
                mixVector<How>(tag, hn::LoadU(tag, block.source + y * Side + x),
                               block.target + y * block.targetPitch + x, hn::Zero(tag));
            }
        }
    }
}

template <int Side>
void tilesOfSide(const TileRow& row) {
    const auto [target, pitch, cells, count, kinds, side, firstRow, rows] = row;
    for (int column = 0; column < count; ++column) {
        if (cells[column] == 0) {
            continue;
        }
        const TilePixels tile = kinds[cells[column] - 1];
        const PixelBlock block{target + column * side, pitch, tile.rows + firstRow * side, side, side, rows};
        if (tile.cover == Cover::Opaque) {
            mixTile<Side, Mode::Copy>(block);
        } else if (tile.cover == Cover::Cutout) {
            mixTile<Side, Mode::Cutout>(block);
        } else {
            mixTile<Side, Mode::Over>(block);
        }
    }
}

void tileRow(const TileRow& row) {
    (row.side == 8 ? tilesOfSide<8> : row.side == 16 ? tilesOfSide<16> : tilesOfSide<0>)(row);
}

void lookUp(const std::uint8_t* indices, std::ptrdiff_t pitch, int width, int height,
            const std::uint32_t* palette, std::uint32_t* colors) {
    const hn::ScalableTag<std::uint32_t> pixels;
    const hn::RebindToSigned<decltype(pixels)> positions;
    const hn::Rebind<std::uint8_t, decltype(pixels)> bytes;
    const int lanes = int(hn::Lanes(pixels));
    for (int y = 0; y < height; ++y, indices += pitch, colors += width) {
        int x = 0;
        for (; x + lanes <= width; x += lanes) {
            const auto entries = hn::PromoteTo(positions, hn::LoadU(bytes, indices + x));
            hn::StoreU(hn::GatherIndex(pixels, palette, entries), pixels, colors + x);
        }
        for (; x < width; ++x) {
            colors[x] = palette[indices[x]];
        }
    }
}

} // namespace

void listKernels(Kernels& kernels) {
    kernels = {
        {mix<Mode::Copy>, mix<Mode::Cutout>, mix<Mode::Over>},
        mix<Mode::Runs>,
        {mix<Mode::Normal>, mix<Mode::Add>, mix<Mode::Subtract>, mix<Mode::Multiply>, mix<Mode::Screen>},
        shade,
        tileRow,
        lookUp};
}

} // namespace retake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace retake {

HWY_EXPORT(listKernels);

Kernels bestKernels() {
    Kernels kernels{};
    HWY_DYNAMIC_DISPATCH(listKernels)(kernels);
    return kernels;
}

} // namespace retake
#endif
