#pragma once

#include "runtime/content/input_settings.h"
#include "runtime/content/settings.h"
#include "runtime/input/input_frame.h"

#include <map>
#include <mutex>
#include <set>

namespace retake {

/// Where keyboard, mouse and controller events wait for the next tick. Any thread may call it.
class InputQueue {
public:
    /// `control` is one of `controlNames()`, and `controller` the number of the one that it is on, from 0.
    /// Pressing what is already held changes nothing.
    void press(std::string_view control, int controller = 0);
    void release(std::string_view control, int controller = 0);
    void set(std::string_view control, bool held, int controller = 0) {
        held ? press(control, controller) : release(control, controller);
    }
    void movePointer(Point screenPixel);
    /// The left one, from -100 to 100.
    void moveStick(int controller, Point position);

    /// Also forgets presses that no tick has seen. For focus loss and pauses, when releases go elsewhere.
    void releaseAll();

    /// The next tick's input. A control that was pressed and released since the last call counts as held.
    InputFrame nextFrame(const std::vector<Action>& actions, const InputSettings& settings = {});

private:
    using Control = std::pair<std::string, int>; ///< With its controller.

    std::mutex mutex_;
    std::set<Control> held_;
    std::set<Control> newlyPressed_;
    std::map<int, Point> sticks_;
    Point pointer_;
};

} // namespace retake
