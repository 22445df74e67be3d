#include "runtime/render/compositing/kernels.h"

#include <algorithm>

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
    if constexpr (How == Mode::Copy) {
        return source;
    } else if constexpr (How == Mode::Cutout) {
        const hn::RebindToSigned<hn::DFromV<V>> numbers;
        return hn::IfThenElse(
            hn::RebindMask(hn::DFromV<V>(), hn::Lt(hn::BitCast(numbers, source), hn::Zero(numbers))), source,
            target);
    } else if constexpr (How == Mode::Shade) {
        return multiply(target, source);
    } else if constexpr (How == Mode::Add) {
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

template <Mode How, class V>
HWY_INLINE V mixed(V source, V target, V tints) {
    return blend<How>(How >= Mode::Normal ? multiply(source, tints) : source, target);
}

template <Mode How, class D, class V>
HWY_INLINE void mixVector(D tag, V pixels, std::uint32_t* target, V tints) {
    if (How == Mode::Copy ||
        (How == Mode::Runs && hn::AllTrue(tag, hn::Eq(hn::ShiftRight<24>(pixels), hn::Set(tag, 255))))) {
        hn::StoreU(pixels, tag, target);
    } else if (How != Mode::Runs || !hn::AllTrue(tag, hn::Eq(pixels, hn::Zero(tag)))) {
        hn::StoreU(mixed<How>(pixels, hn::LoadU(tag, target), tints), tag, target);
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

#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX3

/// Here lanes that are masked off touch no memory.
template <Mode How, class D>
HWY_INLINE void mixMasked(D tag, const PixelBlock& block, int left, std::uint32_t tint) {
    const auto wanted = hn::FirstN(tag, block.width - left);
    const auto tints = hn::Set(tag, tint);
    auto [target, targetPitch, source, sourcePitch, width, rows] = block;
    for (; rows > 0; --rows, target += targetPitch) {
        hn::BlendedStore(mixed<How>(hn::MaskedLoad(wanted, tag, source + left),
                                    hn::MaskedLoad(wanted, tag, target + left), tints),
                         wanted, tag, target + left);
        source += How != Mode::Shade || (tint++ & 1) != 0 ? sourcePitch : 0;
    }
}

template <Mode How>
HWY_INLINE void mixRest(const PixelBlock& block, int left, std::uint32_t tint) {
    if (block.width - left > 8) {
        mixMasked<How>(hn::ScalableTag<std::uint32_t>(), block, left, tint);
    } else {
        mixMasked<How>(hn::CappedTag<std::uint32_t, 8>(), block, left, tint);
    }
}

#else

// Narrower vectors finish each row, as another thread may own the memory past its end.
template <Mode How>
HWY_INLINE void mixRest(const PixelBlock& block, int left, std::uint32_t tint) {
#if HWY_MAX_BYTES > 16 && HWY_TARGET != HWY_SCALAR
    left = mixColumns<How>(hn::CappedTag<std::uint32_t, 4>(), block, left, tint);
#endif
    mixColumns<How>(hn::CappedTag<std::uint32_t, 1>(), block, left, tint);
}

#endif

template <Mode How>
void mix(const PixelBlock& block, std::uint32_t tint) {
    if (const int done = mixColumns<How>(hn::ScalableTag<std::uint32_t>(), block, 0, tint);
        done < block.width) {
        mixRest<How>(block, done, tint);
    }
}

void shade(const PixelBlock& block, bool odd) {
    mix<Mode::Shade>(block, odd ? 1 : 0);
}

/// Lays `Count` tiles over the block's source, which may be its target.
template <int Lanes, int Count, Mode How>
HWY_INLINE void pile(const PixelBlock& block, const std::uint32_t* const* above) {
    const hn::CappedTag<std::uint32_t, Lanes> tag;
    const int lanes = int(hn::Lanes(tag));
    std::array<const std::uint32_t*, Count> tiles{};
    std::copy_n(above, Count, tiles.begin());
    auto [target, targetPitch, source, sourcePitch, side, rows] = block;
    for (int start = 0; start < rows * side; start += side, target += targetPitch, source += sourcePitch) {
        int x = 0;
        do {
            auto pixels = hn::LoadU(tag, source + x);
#pragma GCC unroll 3
            for (const std::uint32_t* tile : tiles) {
                pixels = blend<How>(hn::LoadU(tag, tile + start + x), pixels);
            }
            hn::StoreU(pixels, tag, target + x);
            x += lanes;
        } while (x < side);
    }
}

template <int Lanes, Mode How>
HWY_INLINE void pileAll(PixelBlock block, const std::uint32_t* const* above, int count) {
    for (; count > 3; count -= 3, above += 3) {
        pile<Lanes, 3, How>(block, above);
        block.source = block.target;
        block.sourcePitch = block.targetPitch;
    }
    if (count == 0) {
        pile<Lanes, 0, How>(block, above);
    } else if (count == 1) {
        pile<Lanes, 1, How>(block, above);
    } else if (count == 2) {
        pile<Lanes, 2, How>(block, above);
    } else {
        pile<Lanes, 3, How>(block, above);
    }
}

/// With a `Side` other than 0, the compiler knows how many vectors make a row.
template <int Lanes, int Side>
void pileRow(const TileRow& row) {
    static constexpr TilePixels none{nullptr, Cover::Cutout};
    const int side = Side == 0 ? row.side : Side;
    const int skipped = row.firstRow * side;
    for (int column = 0; column < row.count; ++column) {
        // Which cells are filled is anybody's guess, so this has no branches.
        std::array<const std::uint32_t*, TileRow::mostLayers + 1> tiles{};
        int count = 0;
        bool isOpaque = false;
        bool isSoft = false;
        for (int layer = 0; layer < row.layerCount; ++layer) {
            const int cell = row.layers[layer].cells[column];
            const TilePixels& tile = *(cell == 0 ? &none : row.layers[layer].kinds + cell - 1);
            const bool hides = tile.cover == Cover::Opaque;
            count &= hides ? 0 : ~0;
            isOpaque |= hides;
            isSoft |= tile.cover == Cover::Soft;
            tiles[count] = tile.rows;
            count += cell != 0 ? 1 : 0;
        }
        if (count == 0) {
            continue;
        }
        for (int index = 0; skipped != 0 && index < count; ++index) {
            tiles[index] += skipped;
        }
        std::uint32_t* target = row.target + column * side;
        const PixelBlock block{target, row.pitch, isOpaque ? tiles[0] : target, isOpaque ? side : row.pitch,
                               side,   row.rows};
        const int first = isOpaque ? 1 : 0;
        isSoft ? pileAll<Lanes, Mode::Over>(block, &tiles[first], count - first)
               : pileAll<Lanes, Mode::Cutout>(block, &tiles[first], count - first);
    }
}

void tileRow(const TileRow& row) {
    (row.side == 16 ? pileRow<16, 16> : row.side % 16 == 0 ? pileRow<16, 0> : pileRow<8, 0>)(row);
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
