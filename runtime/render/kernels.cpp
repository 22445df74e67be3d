#include "runtime/render/kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/render/kernels.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace retake::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

enum class Mode { Copy, Over, Normal, Add, Subtract, Multiply, Screen };

// A lane is a pixel. Arithmetic runs on its two halves, each holding one channel: first blue and red ("even"
// bytes), then green and alpha ("odd").
#if HWY_TARGET == HWY_SCALAR

// This target has one lane, which it cannot view as several.
template <class V>
HWY_INLINE V scaleHalves(V halves, V factors) {
    const std::uint32_t products =
        ((halves.raw & 0xffff) * (factors.raw & 0xffff) | (halves.raw >> 16) * (factors.raw >> 16) << 16) +
        0x00800080;
    return V((products + (products >> 8 & 0x00ff00ff)) >> 8 & 0x00ff00ff);
}

template <class V>
HWY_INLINE V addClamped(V a, V b) {
    const auto add = [&](int shift) {
        const std::uint32_t sums = (a.raw >> shift & 0x00ff00ff) + (b.raw >> shift & 0x00ff00ff);
        return ((sums | (sums >> 8 & 0x00010001) * 255) & 0x00ff00ff) << shift;
    };
    return V(add(0) | add(8));
}

#else

template <class V>
HWY_INLINE V scaleHalves(V halves, V factors) {
    const hn::DFromV<V> pixels;
    const hn::Repartition<std::uint16_t, decltype(pixels)> words;
    const auto products = hn::Mul(hn::BitCast(words, halves), hn::BitCast(words, factors));
    return hn::BitCast(pixels, hn::MulHigh(hn::Add(products, hn::Set(words, 128)), hn::Set(words, 257)));
}

template <class V>
HWY_INLINE V addClamped(V a, V b) {
    const hn::DFromV<V> pixels;
    const hn::Repartition<std::uint8_t, decltype(pixels)> bytes;
    return hn::BitCast(pixels, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
}

#endif

template <class V>
HWY_INLINE V evenBytes(V pixels) {
    return hn::And(pixels, hn::Set(hn::DFromV<V>(), 0x00ff00ff));
}

template <class V>
HWY_INLINE V oddBytes(V pixels) {
    return evenBytes(hn::ShiftRight<8>(pixels));
}

template <class V>
HWY_INLINE V scale(V pixels, V evenFactors, V oddFactors) {
    return hn::Or(scaleHalves(evenBytes(pixels), evenFactors),
                  hn::ShiftLeft<8>(scaleHalves(oddBytes(pixels), oddFactors)));
}

template <class V>
HWY_INLINE V multiply(V a, V b) {
    return scale(a, evenBytes(b), oddBytes(b));
}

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

/// Mixes as many whole vectors of columns as fit from `left` on, and gives the first column left over.
template <Mode How, class D>
HWY_INLINE int mixColumns(D tag, const PixelBlock& block, int left, std::uint32_t tint) {
    const int lanes = int(hn::Lanes(tag));
    const int right = block.width - (block.width - left) % lanes;
    if (right == left) {
        return left;
    }
    const auto tints = hn::Set(tag, tint);
    auto [target, targetPitch, source, sourcePitch, width, rows] = block;
    for (; rows > 0; --rows, target += targetPitch, source += sourcePitch) {
        int x = left;
        do {
            auto pixels = hn::LoadU(tag, source + x);
            if constexpr (How > Mode::Over) {
                pixels = multiply(pixels, tints);
            }
            if constexpr (How != Mode::Copy) {
                pixels = blend<How>(pixels, hn::LoadU(tag, target + x));
            }
            hn::StoreU(pixels, tag, target + x);
            x += lanes;
        } while (x < right);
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
        mix<Mode::Copy>,
        mix<Mode::Over>,
        {mix<Mode::Normal>, mix<Mode::Add>, mix<Mode::Subtract>, mix<Mode::Multiply>, mix<Mode::Screen>},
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
