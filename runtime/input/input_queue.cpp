#include "runtime/input/input_queue.h"

namespace retake {

void InputQueue::press(std::string_view control) {
    const std::lock_guard lock(mutex_);
    if (held_.emplace(control).second) {
        newlyPressed_.emplace(control);
    }
}

void InputQueue::release(std::string_view control) {
    const std::lock_guard lock(mutex_);
    held_.erase(std::string(control));
}

void InputQueue::movePointer(Point screenPixel) {
    const std::lock_guard lock(mutex_);
    pointer_ = screenPixel;
}

void InputQueue::releaseAll() {
    const std::lock_guard lock(mutex_);
    held_.clear();
    newlyPressed_.clear();
}

InputFrame InputQueue::nextFrame(const std::vector<Action>& actions) {
    const std::lock_guard lock(mutex_);
    InputFrame frame{0, pointer_};
    for (std::size_t index = 0; index < std::min<std::size_t>(actions.size(), limits::actions); ++index) {
        for (const std::string& control : actions[index].controls) {
            if (held_.contains(control) || newlyPressed_.contains(control)) {
                frame.actions |= 1U << index;
            }
        }
    }
    newlyPressed_.clear();
    return frame;
}

} // namespace retake
