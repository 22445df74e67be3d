#pragma once

#include "runtime/base/hash.h"

namespace retake {

/// SplitMix64: the same sequence for a seed on every platform, with one word of state.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed = 0) : state_(seed) {}

    constexpr std::uint64_t next() { return mixBits(state_ += 0x9e3779b97f4a7c15); }

    /// In [0, 1).
    constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// From `low` to `high`, both included; `low <= high`.
    template <std::integral Int>
    constexpr Int between(Int low, Int high) {
        const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
        return static_cast<Int>(static_cast<std::uint64_t>(low) + (count == 0 ? next() : next() % count));
    }

    constexpr std::uint64_t state() const { return state_; }

private:
    std::uint64_t state_;
};

} // namespace retake
