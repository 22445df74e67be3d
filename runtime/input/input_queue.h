#pragma once

#include "runtime/content/settings.h"
#include "runtime/input/input_frame.h"

#include <mutex>
#include <set>

namespace retake {

/// Where keyboard, mouse and controller events wait for the next tick. Any thread may call it.
class InputQueue {
public:
    /// `control` is one of `controlNames()`. Pressing what is already held changes nothing.
    void press(std::string_view control);
    void release(std::string_view control);
    void set(std::string_view control, bool held) { held ? press(control) : release(control); }
    void movePointer(Point screenPixel);

    /// Also forgets presses that no tick has seen. For focus loss and pauses, when releases go elsewhere.
    void releaseAll();

    /// The next tick's input. A control that was pressed and released since the last call counts as held.
    InputFrame nextFrame(const std::vector<Action>& actions);

private:
    std::mutex mutex_;
    std::set<std::string, std::less<>> held_;
    std::set<std::string, std::less<>> newlyPressed_;
    Point pointer_;
};

} // namespace retake
