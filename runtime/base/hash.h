#pragma once

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace retake {

/// Spreads every input bit over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t mixBits(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// An order-sensitive 64-bit hash that is the same on every platform. Takes pin its results.
class Hasher {
public:
    constexpr Hasher& add(std::integral auto number) {
        state_ = mixBits(state_ + 0x9e3779b97f4a7c15 + static_cast<std::uint64_t>(number));
        return *this;
    }

    /// Both zeros hash alike, as they compare equal.
    constexpr Hasher& add(double number) { return add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    constexpr Hasher& add(std::string_view bytes) {
        add(bytes.size());
        for (std::size_t start = 0; start < bytes.size(); start += 8) {
            std::uint64_t word = 0;
            for (const char byte : bytes.substr(start, 8)) {
                word = word << 8 | static_cast<unsigned char>(byte);
            }
            add(word);
        }
        return *this;
    }

    constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace retake
