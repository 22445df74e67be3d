#pragma once

#include "runtime/input/input_queue.h"

namespace retake {

/// Every game controller that is plugged in, now or later. Each takes the lowest free number, and keeps it
/// until it is unplugged. Needs no SDL window and no event loop. Make it, pump it and destroy it on one
/// thread. Where SDL cannot start, there are no controllers.
class Controllers {
public:
    Controllers();
    ~Controllers();
    Controllers(const Controllers&) = delete;
    Controllers& operator=(const Controllers&) = delete;

    /// Call once a tick or frame while the game has the focus. What is still held after
    /// `InputQueue::releaseAll` is pressed again.
    void pump(InputQueue& queue, const InputSettings& settings = {});

    /// How many the last `pump` found.
    int count() const;

private:
    struct Slot {
        std::optional<std::int32_t> id; ///< SDL's instance id, while one is plugged in.
        std::set<std::string_view> held;
    };

    void followPlugging();

    bool started_ = false;
    std::vector<Slot> slots_;
};

} // namespace retake
