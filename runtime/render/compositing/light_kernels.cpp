#include "runtime/render/compositing/light_kernels.h"

#include <algorithm>

// Highway includes this file again for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "runtime/render/compositing/light_kernels.cpp"
#include <hwy/foreach_target.h>

#include "runtime/render/compositing/pixel_lanes.h"

HWY_BEFORE_NAMESPACE();
namespace retake::HWY_NAMESPACE {
namespace {

using Signed = hn::CappedTag<std::int16_t, 32>;
using Words = hn::RebindToUnsigned<Signed>;
using Bytes = hn::Rebind<std::uint8_t, Signed>;
using SignedVector = hn::Vec<Signed>;
using WordVector = hn::Vec<Words>;

/// `before` is the last row, at the vector's first column.
HWY_INLINE SignedVector carried(const std::int16_t* before, hn::Mask<Signed> onLeft,
                                hn::Mask<Signed> onDiagonal, SignedVector slope) {
    const Signed tag;
    const auto straight = hn::LoadU(tag, before);
    const auto inward = hn::IfThenElse(onLeft, hn::LoadU(tag, before + 1), hn::LoadU(tag, before - 1));
    const auto gap = hn::Sub(inward, straight);
    return hn::IfThenElse(onDiagonal, inward, hn::Add(straight, hn::MulHigh(hn::Add(gap, gap), slope)));
}

void sweep(const Sweep& shared) {
    constexpr int middle = Sweep::mostRows + kernelOverrun;
    const Signed tag;
    const int lanes = int(hn::Lanes(tag));
    const auto laneNumbers = hn::Iota(tag, 0);
    auto [walls, wallStep, seen, seenStep, rows, left, right, decay] = shared;

    // By the parity of the row: light in the open, and light in walls.
    std::array<std::array<std::int16_t, std::size_t(2) * middle>, 2> open{};
    std::array<std::array<std::int16_t, std::size_t(2) * middle>, 2> face{};
    (*walls == 255 ? open : face)[0][middle] = Sweep::full;
    for (int row = 1; row <= rows; ++row) {
        walls += wallStep;
        seen += seenStep;
        const int last = std::min(row, right);
        const auto unit = hn::Set(tag, std::int16_t(32767 / row));
        for (int x = std::max(-row, left); x <= last; x += lanes) {
            const auto columns = hn::Add(laneNumbers, hn::Set(tag, std::int16_t(x)));
            const auto onLeft = hn::Lt(columns, hn::Zero(tag));
            const auto onDiagonal = hn::Eq(hn::Abs(columns), hn::Set(tag, std::int16_t(row)));
            const auto slope = hn::Mul(hn::Abs(columns), unit);
            const auto free = carried(&open[~row & 1][middle + x], onLeft, onDiagonal, slope);
            const auto held = carried(&face[~row & 1][middle + x], onLeft, onDiagonal, slope);

            const auto wall = hn::PromoteTo(tag, hn::LoadU(Bytes(), walls + x));
            const auto isOpen = hn::Eq(wall, hn::Set(tag, 255));
            const auto worn =
                hn::Max(hn::Sub(hn::Add(free, held), hn::Set(tag, std::int16_t(decay))), hn::Zero(tag));
            const auto inWall = hn::Min(worn, hn::ShiftLeft<6>(wall));
            hn::StoreU(hn::IfThenElseZero(isOpen, free), tag, &open[row & 1][middle + x]);
            hn::StoreU(hn::IfThenZeroElse(isOpen, inWall), tag, &face[row & 1][middle + x]);

            auto shown = hn::ShiftRight<6>(hn::IfThenElse(isOpen, free, inWall));
            if (x + lanes > last + 1) {
                shown = hn::IfThenElse(hn::Gt(columns, hn::Set(tag, std::int16_t(last))),
                                       hn::PromoteTo(tag, hn::LoadU(Bytes(), seen + x)), shown);
            }
            hn::StoreU(hn::DemoteTo(Bytes(), shown), Bytes(), seen + x);
        }
    }
}

/// It fades over 8 pixels across each edge.
HWY_INLINE WordVector insideCone(const Shine& light, int x) {
    const Signed tag;
    const auto first = hn::Add(hn::LoadU(tag, light.sides[0] + x), hn::Set(tag, light.sidesDown[0]));
    const auto second = hn::Add(hn::LoadU(tag, light.sides[1] + x), hn::Set(tag, light.sidesDown[1]));
    const auto depth =
        hn::Add(light.wide ? hn::Max(first, second) : hn::Min(first, second), hn::Set(tag, 64));
    return hn::Mul(hn::BitCast(Words(), hn::Min(hn::Max(depth, hn::Zero(tag)), hn::Set(tag, 127))),
                   hn::Set(Words(), 516));
}

void shine(const Shine& shared) {
    const Shine light = shared;
    const Words tag;
    for (int x = 0; x < light.count; x += int(hn::Lanes(tag))) {
        const auto nearness =
            hn::Not(hn::SaturatedAdd(hn::LoadU(tag, light.across + x), hn::Set(tag, light.down)));
        const auto broad = hn::MulHigh(nearness, nearness);
        const auto tight = hn::MulHigh(hn::MulHigh(broad, broad), broad);
        auto amount = hn::Sub(broad, hn::MulHigh(hn::Sub(broad, tight), hn::Set(tag, light.falloff)));
        amount = hn::MulHigh(amount, hn::Set(tag, light.strength));
        amount = hn::SaturatedAdd(amount, amount);
        amount = hn::SaturatedAdd(amount, amount);
        if (light.seen) {
            amount = hn::MulHigh(
                amount, hn::Mul(hn::PromoteTo(tag, hn::LoadU(Bytes(), light.seen + x)), hn::Set(tag, 257)));
        }
        if (light.sides[0]) {
            amount = hn::MulHigh(amount, insideCone(light, x));
        }
        for (int channel = 0; channel < 3; ++channel) {
            const auto dark = hn::LoadU(tag, light.dark[channel] + x);
            const auto own = hn::MulHigh(amount, hn::Set(tag, light.color[channel]));
            hn::StoreU(hn::Sub(dark, hn::MulHigh(dark, own)), tag, light.dark[channel] + x);
        }
    }
}

void pack(const std::array<std::uint16_t*, 3>& dark, int count, std::uint32_t* pixels,
          const std::array<std::uint16_t, 3>& next) {
    const hn::CappedTag<std::uint64_t, 8> pairs;
    const hn::Rebind<std::uint32_t, decltype(pairs)> singles;
    const hn::Rebind<std::uint16_t, decltype(pairs)> words;
    const auto [red, green, blue] = dark;
    for (int x = 0; x < count; x += int(hn::Lanes(pairs))) {
        const auto reds = hn::ShiftRight<8>(hn::PromoteTo(singles, hn::LoadU(words, red + x)));
        const auto greens = hn::ShiftRight<8>(hn::PromoteTo(singles, hn::LoadU(words, green + x)));
        const auto blues = hn::ShiftRight<8>(hn::PromoteTo(singles, hn::LoadU(words, blue + x)));
        const auto light = hn::PromoteTo(
            pairs, hn::Not(hn::Or(hn::Or(hn::ShiftLeft<16>(reds), hn::ShiftLeft<8>(greens)), blues)));
        hn::StoreU(hn::Or(light, hn::ShiftLeft<32>(light)), pairs,
                   reinterpret_cast<std::uint64_t*>(pixels + 2 * x));
    }
    for (int channel = 0; channel < 3; ++channel) {
        const auto fresh = hn::Set(Words(), next[channel]);
        for (std::uint16_t* sample = dark[channel]; sample < dark[channel] + count;
             sample += hn::Lanes(Words())) {
            hn::StoreU(fresh, Words(), sample);
        }
    }
}

} // namespace

void listLightKernels(LightKernels& kernels) {
    kernels = {sweep, shine, pack};
}

} // namespace retake::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace retake {

HWY_EXPORT(listLightKernels);

LightKernels bestLightKernels() {
    LightKernels kernels{};
    HWY_DYNAMIC_DISPATCH(listLightKernels)(kernels);
    return kernels;
}

} // namespace retake
#endif
