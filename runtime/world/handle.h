#pragma once

#include <compare>
#include <cstdint>

namespace retake {

/// Names one live entity. Numbers count up and are never used again in a game, so a handle is safe to keep:
/// once its entity is gone it names nothing. Handles sort in the order that their entities were made.
struct Handle {
    std::int64_t serial = 0; ///< 0 is "no entity".

    explicit operator bool() const { return serial != 0; }

    friend auto operator<=>(Handle, Handle) = default;
};

} // namespace retake
