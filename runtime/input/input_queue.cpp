#include "runtime/input/input_queue.h"

namespace retake {
namespace {

constexpr std::pair<std::string_view, MenuKey> menuControls[] = {
    {"up", MenuKey::Up},        {"pad_up", MenuKey::Up},       {"stick_up", MenuKey::Up},
    {"down", MenuKey::Down},    {"pad_down", MenuKey::Down},   {"stick_down", MenuKey::Down},
    {"left", MenuKey::Left},    {"pad_left", MenuKey::Left},   {"stick_left", MenuKey::Left},
    {"right", MenuKey::Right},  {"pad_right", MenuKey::Right}, {"stick_right", MenuKey::Right},
    {"enter", MenuKey::Accept}, {"space", MenuKey::Accept},    {"pad_a", MenuKey::Accept},
    {"escape", MenuKey::Back},  {"pad_b", MenuKey::Back},
};

int ownerOf(int controller, const InputSettings& settings) {
    return (settings.firstController - 1 + controller) % settings.players + 1;
}

/// The player for whom a control holds an action that lists it, or 0 for none.
int playerFor(const Action& action, std::string_view control, int controller, const InputSettings& settings) {
    if (!isControllerControl(control)) {
        return std::max(action.player, 1);
    }
    const int owner = ownerOf(controller, settings);
    return action.player == 0 || action.player == owner ? owner : 0;
}

} // namespace

void InputQueue::press(std::string_view control, int controller) {
    const std::lock_guard lock(mutex_);
    if (held_.emplace(control, controller).second) {
        newlyPressed_.emplace(control, controller);
    }
}

void InputQueue::release(std::string_view control, int controller) {
    const std::lock_guard lock(mutex_);
    held_.erase(Control(control, controller));
}

void InputQueue::movePointer(Point screenPixel) {
    const std::lock_guard lock(mutex_);
    pointer_ = screenPixel;
}

void InputQueue::moveStick(int controller, Point position) {
    const std::lock_guard lock(mutex_);
    sticks_[controller] = position;
}

void InputQueue::releaseAll() {
    const std::lock_guard lock(mutex_);
    held_.clear();
    newlyPressed_.clear();
    sticks_.clear();
}

InputFrame InputQueue::nextFrame(const std::vector<Action>& actions, const InputSettings& settings) {
    const std::lock_guard lock(mutex_);
    InputFrame frame{0, pointer_};
    if (!newlyPressed_.empty()) {
        const auto found = std::ranges::find(controlNames(), newlyPressed_.begin()->first);
        frame.control = found == controlNames().end() ? -1 : int(found - controlNames().begin());
    }
    newlyPressed_.insert(held_.begin(), held_.end());
    for (const auto& [control, controller] : newlyPressed_) {
        for (std::size_t index = 0; index < std::min<std::size_t>(actions.size(), limits::actions); ++index) {
            const int player = playerFor(actions[index], control, controller, settings);
            if (player != 0 && std::ranges::count(actions[index].controls, control) > 0) {
                frame.hold(player, 1U << index);
            }
        }
        for (const auto& [name, key] : menuControls) {
            frame.menuKeys |= int(name == control) << int(key);
        }
        frame.pointerDown = frame.pointerDown || control == "mouse_left";
    }
    for (const auto& [controller, position] : sticks_) {
        if (position != Point{}) {
            frame.sticks[ownerOf(controller, settings) - 1] = position;
        }
    }
    newlyPressed_.clear();
    return frame;
}

} // namespace retake
