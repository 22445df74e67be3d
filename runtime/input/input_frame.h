#pragma once

#include "runtime/base/geometry.h"

#include <cstdint>

namespace retake {

/// All that the player does in one tick.
struct InputFrame {
    std::uint32_t actions = 0; ///< A bit for each action that is held, in the order of `Settings::actions`.
    Point pointer;             ///< In screen pixels; it may be off the screen.

    /// False for a number that no action has, such as -1.
    constexpr bool held(int action) const { return action >= 0 && action < 32 && (actions >> action & 1); }

    friend constexpr bool operator==(InputFrame, InputFrame) = default;
};

} // namespace retake
