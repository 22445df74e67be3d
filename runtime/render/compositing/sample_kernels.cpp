#include "runtime/render/compositing/sample_kernels.h"

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/render/compositing/sample_kernels.cpp"
#include <hwy/foreach_target.h>

#include "runtime/render/compositing/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace retake::HWY_NAMESPACE {
namespace {

using Numbers = hn::CappedTag<std::int32_t, 16>;
using Pixels = hn::RebindToUnsigned<Numbers>;
using NumberVector = hn::Vec<Numbers>;
using PixelVector = hn::Vec<Pixels>;

constexpr int fractionBits = Mapping::fractionBits;
constexpr int fractionMask = (1 << fractionBits) - 1;

/// A position in the art is too long for a lane, so its whole part and its fraction have a vector each.
struct Places {
    NumberVector whole;
    NumberVector fraction;
};

HWY_INLINE Places laneSteps(std::int64_t step) {
    std::array<std::int32_t, 16> whole{};
    std::array<std::int32_t, 16> fraction{};
    for (int lane = 0; lane < 16; ++lane) {
        whole[lane] = std::int32_t(step * lane >> fractionBits);
        fraction[lane] = std::int32_t(step * lane & fractionMask);
    }
    return {hn::LoadU(Numbers(), whole.data()), hn::LoadU(Numbers(), fraction.data())};
}

HWY_INLINE Places placesFrom(std::int64_t first, const Places& steps) {
    constexpr std::int64_t farOutside = 1 << 29;
    const Numbers tag;
    const auto sum = hn::Add(hn::Set(tag, std::int32_t(first & fractionMask)), steps.fraction);
    const auto whole = hn::Set(tag, std::int32_t(std::clamp(first >> fractionBits, -farOutside, farOutside)));
    return {hn::Add(hn::Add(whole, steps.whole), hn::ShiftRight<fractionBits>(sum)),
            hn::And(sum, hn::Set(tag, fractionMask))};
}

HWY_INLINE NumberVector heldInside(NumberVector places, int length) {
    return hn::Min(hn::Max(places, hn::Zero(Numbers())), hn::Set(Numbers(), length - 1));
}

/// The two pixels whose middles a place lies between, and the share of the second in both halves of a lane.
struct Taps {
    NumberVector first;
    NumberVector second;
    PixelVector share;
};

HWY_INLINE Taps tapsAround(const Places& places, int length) {
    const Numbers tag;
    const auto shifted = hn::Add(places.fraction, hn::Set(tag, 1 << (fractionBits - 1)));
    const auto second = hn::Add(places.whole, hn::ShiftRight<fractionBits>(shifted));
    const auto share =
        hn::BitCast(Pixels(), hn::And(hn::ShiftRight<fractionBits - 8>(shifted), hn::Set(tag, 255)));
    return {heldInside(hn::Sub(second, hn::Set(tag, 1)), length), heldInside(second, length),
            hn::Or(share, hn::ShiftLeft<16>(share))};
}

HWY_INLINE PixelVector between(PixelVector first, PixelVector second, PixelVector share) {
    const PixelVector rest = hn::Xor(share, hn::Set(Pixels(), 0x00ff00ff));
    return hn::Add(scale(first, rest, rest), scale(second, share, share));
}

HWY_INLINE PixelVector artAt(const PosedBlock& block, NumberVector x, NumberVector y) {
    return hn::GatherIndex(Pixels(), block.art, hn::Add(hn::Mul(y, hn::Set(Numbers(), block.artSize.x)), x));
}

HWY_INLINE PixelVector smoothlyAt(const PosedBlock& block, const Places& columns, const Places& rows) {
    const Taps x = tapsAround(columns, block.artSize.x);
    const Taps y = tapsAround(rows, block.artSize.y);
    return between(between(artAt(block, x.first, y.first), artAt(block, x.second, y.first), x.share),
                   between(artAt(block, x.first, y.second), artAt(block, x.second, y.second), x.share),
                   y.share);
}

template <bool Smooth>
void pose(const PosedBlock& shared) {
    const PosedBlock block = shared;
    const Mapping::Axis& column = block.mapping.column;
    const Mapping::Axis& row = block.mapping.row;
    const Places columnSteps = laneSteps(column.perX);
    const Places rowSteps = laneSteps(row.perX);
    const int lanes = int(hn::Lanes(Numbers()));
    for (int y = 0; y < block.size.y; ++y) {
        for (int x = 0; x < block.size.x; x += lanes) {
            const Places columns = placesFrom(column.start + x * column.perX + y * column.perY, columnSteps);
            const Places rows = placesFrom(row.start + x * row.perX + y * row.perY, rowSteps);
            const auto heldX = heldInside(columns.whole, block.artSize.x);
            const auto heldY = heldInside(rows.whole, block.artSize.y);
            const auto inside = hn::And(hn::Eq(heldX, columns.whole), hn::Eq(heldY, rows.whole));
            PixelVector pixels = hn::Zero(Pixels());
            if (!hn::AllFalse(Numbers(), inside)) {
                pixels = hn::IfThenElseZero(hn::RebindMask(Pixels(), inside),
                                            Smooth ? smoothlyAt(block, columns, rows)
                                                   : artAt(block, heldX, heldY));
            }
            hn::StoreU(pixels, Pixels(), block.out + y * block.size.x + x);
        }
    }
}

void veilRow(const std::uint32_t* upper, const std::uint32_t* lower, int upperShare, int lowerShare,
             int shift, int count, std::uint32_t* out) {
    const Pixels tag;
    for (int x = 0; x < count; x += int(hn::Lanes(tag))) {
        const auto sum = hn::Add(hn::Mul(hn::LoadU(tag, upper + x), hn::Set(tag, upperShare)),
                                 hn::Mul(hn::LoadU(tag, lower + x), hn::Set(tag, lowerShare)));
        hn::StoreU(hn::Mul(hn::ShiftRightSame(sum, shift), hn::Set(tag, 0x01010101)), tag, out + x);
    }
}

} // namespace

void listSampleKernels(SampleKernels& kernels) {
    kernels = {pose<false>, pose<true>, veilRow};
}

} // namespace retake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace retake {

HWY_EXPORT(listSampleKernels);

SampleKernels bestSampleKernels() {
    SampleKernels kernels{};
    HWY_DYNAMIC_DISPATCH(listSampleKernels)(kernels);
    return kernels;
}

} // namespace retake
#endif
