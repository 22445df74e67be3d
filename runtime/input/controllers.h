#pragma once

#include "runtime/input/input_queue.h"

namespace retake {

/// Every game controller that is plugged in, now or later, read as one. Needs no SDL window and no event
/// loop. Make it, pump it and destroy it on one thread. Where SDL cannot start, there are no controllers.
class Controllers {
public:
    Controllers();
    ~Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;

    /// Call once a tick or frame while the game has the focus. A stick or trigger is held past a third of its
    /// travel. What is still held after `InputQueue::releaseAll` is pressed again.
    void pump(InputQueue& queue);

    /// How many the last `pump` found.
    int count() const { return static_cast<int>(open_.size()); }

private:
    void followPlugging();

    bool started_ = false;
    std::vector<std::int32_t> open_; ///< SDL's instance ids.
    std::set<std::string_view> held_;
};

} // namespace retake
