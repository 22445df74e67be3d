// Arithmetic on vectors of pixels. Highway reads this once for each instruction set.
#if defined(RETAKE_PIXEL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef RETAKE_PIXEL_LANES
#undef RETAKE_PIXEL_LANES
#else
#define RETAKE_PIXEL_LANES
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace retake::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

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

} // namespace retake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
