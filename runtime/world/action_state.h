#pragma once

#include "runtime/content/settings.h"
#include "runtime/input/input_frame.h"

namespace retake {

/// The bits of an InputFrame that stand for the action; none when there is no such action.
std::uint32_t actionBits(const std::vector<Action>& actions, std::string_view name);
/// For messages.
std::string whyNoAction(const std::vector<Action>& actions, std::string_view name);

/// This tick's input and the last one's. A player counts from 1, and 0 means any. An action that the project
/// lacks is never held.
struct ActionState {
    std::vector<Action> actions; ///< As the game began, since takes count on their order.
    InputFrame now;
    InputFrame before;
    InputFrame repeated; ///< What has been held long enough to count as pressed again.
    InputFrame ignored;  ///< Actions that count for nothing until they are released.
    Point dragStart;     ///< Where the pointer last went down.
    std::array<std::array<int, limits::actions>, mostPlayers> heldTicks{};
    std::array<int, menuKeyCount> menuKeyTicks{};
    bool sticksWanted = false; ///< Until a script asks for them, takes are spared their every twitch.

    /// Takes up the next tick's input.
    void advance(const InputFrame& input, const Settings& settings);
    /// So that the key which closes a menu does not also make the player jump.
    void ignoreHeld();

    bool held(std::string_view action, int player = 0) const;
    /// Also at the repeat rate, for an action that repeats.
    bool pressed(std::string_view action, int player = 0) const;
    bool released(std::string_view action, int player = 0) const;
    /// The directions repeat.
    bool pressed(MenuKey key) const { return now.held(key) && (!before.held(key) || repeated.held(key)); }
    /// Throws a Failure when there is no such action.
    void require(std::string_view action) const;
};

} // namespace retake
