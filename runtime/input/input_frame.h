#pragma once

#include "runtime/base/geometry.h"

#include <array>
#include <cstdint>

namespace retake {

inline constexpr int mostPlayers = 4;

/// What works menus, whatever the actions are bound to.
enum class MenuKey { Up, Down, Left, Right, Accept, Back };
inline constexpr int menuKeyCount = 6;

/// All that the players do in one tick.
struct InputFrame {
    /// A bit for each action that the first player holds, in the order of `Settings::actions`.
    std::uint32_t actions = 0;
    Point pointer; ///< In screen pixels; it may be off the screen.
    std::array<std::uint32_t, mostPlayers - 1> otherPlayers{};
    bool pointerDown = false;  ///< The left mouse button, or a finger.
    std::uint8_t menuKeys = 0; ///< A bit for each MenuKey that is held.
    int control = -1;          ///< Of `controlNames()`, one that was just pressed. For rebinding.
    std::array<Point, mostPlayers> sticks{}; ///< Each player's left stick, from -100 to 100.

    /// `player` counts from 1, and 0 means any. None for other numbers.
    constexpr std::uint32_t actionsOf(int player) const {
        if (player == 0) {
            return actions | otherPlayers[0] | otherPlayers[1] | otherPlayers[2];
        }
        return player == 1 ? actions : player > 1 && player <= mostPlayers ? otherPlayers[player - 2] : 0;
    }
    /// `player` is from 1 to 4.
    constexpr void hold(int player, std::uint32_t bits) {
        (player == 1 ? actions : otherPlayers[player - 2]) |= bits;
    }
    /// By any player. False for a number that no action has, such as -1.
    constexpr bool held(int action) const {
        return action >= 0 && action < 32 && (actionsOf(0) >> action & 1);
    }
    constexpr bool held(MenuKey key) const { return (menuKeys >> int(key) & 1) != 0; }

    friend constexpr bool operator==(InputFrame, InputFrame) = default;
};

} // namespace retake
