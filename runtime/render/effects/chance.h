#pragma once

#include "runtime/base/geometry.h"
#include "runtime/base/hash.h"

// Effects keep no state: what seems random about them follows from a seed, a place and the tick.
namespace retake {

/// Unrelated bits for each seed and three numbers.
constexpr std::uint64_t chanceBits(std::uint32_t seed, std::int64_t first, int second = 0, int third = 0) {
    return mixBits(std::uint64_t(seed) * 0x9e3779b97f4a7c15 + std::uint64_t(first) * 0xd1b54a32d192ed03 +
                   (std::uint64_t(std::uint32_t(second)) << 32 | std::uint32_t(third)));
}

/// Takes a number below 2^count off the bits.
constexpr int takeBits(std::uint64_t& bits, int count) {
    const int number = int(bits & ((1U << count) - 1));
    bits >>= count;
    return number;
}

/// From 0 to 255. It has an unrelated value at each multiple of `period`, and eases from one to the next.
int smoothChance(std::uint32_t seed, Point at, int period);

/// Of length 4096, for a direction in 1024ths of a circle, clockwise from the right.
Point headingOfTurn(int direction);

} // namespace retake
