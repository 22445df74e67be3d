#pragma once

#include "runtime/base/random.h"

#include <compare>
#include <optional>
#include <string>

namespace retake {

/// Names an entity or a layer: up to ten of a-z, 0-9 and _, packed so that ids sort as their text does.
struct Id {
    static constexpr int bitCount = 60;

    std::uint64_t bits = 0; ///< 0 is "no id".

    /// Eight characters, so that ids made on different branches do not collide.
    static Id random(Random& random);
    static std::optional<Id> parse(std::string_view text);

    std::string text() const;
    explicit operator bool() const { return bits != 0; }

    friend auto operator<=>(Id, Id) = default;
};

} // namespace retake
