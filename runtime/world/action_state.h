#pragma once

#include "runtime/content/settings.h"
#include "runtime/input/input_frame.h"

namespace retake {

/// The bits of an InputFrame that stand for the action; none when there is no such action.
std::uint32_t actionBits(const std::vector<Action>& actions, std::string_view name);
/// For messages.
std::string whyNoAction(const std::vector<Action>& actions, std::string_view name);

/// This tick's input and the last one's.
struct ActionState {
    std::vector<Action> actions; ///< As the game began, since takes count on their order.
    InputFrame now;
    InputFrame before;

    /// False when there is no such action.
    bool held(std::string_view name) const { return (now.actions & actionBits(actions, name)) != 0; }
    /// Throws a Failure when there is no such action.
    bool heldIn(InputFrame frame, std::string_view name) const;
};

} // namespace retake
