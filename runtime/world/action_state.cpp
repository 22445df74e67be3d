#include "runtime/world/action_state.h"

#include "runtime/base/text.h"

namespace retake {

std::uint32_t actionBits(const std::vector<Action>& actions, std::string_view name) {
    std::uint32_t bits = 0;
    for (int index = 0; index < std::ssize(actions) && index < limits::actions; ++index) {
        bits |= std::uint32_t(!name.empty() && actions[index].name == name) << index;
    }
    return bits;
}

std::string whyNoAction(const std::vector<Action>& actions, std::string_view name) {
    std::vector<std::string> names;
    for (int index = 0; index < std::ssize(actions) && index < limits::actions; ++index) {
        names.push_back(actions[index].name);
    }
    return "no action " + inQuotes(name) + "; the project has " + quotedList(names);
}

bool ActionState::heldIn(InputFrame frame, std::string_view name) const {
    const std::uint32_t bits = actionBits(actions, name);
    if (bits == 0) {
        throw Failure("", 0, whyNoAction(actions, name));
    }
    return (frame.actions & bits) != 0;
}

} // namespace retake
