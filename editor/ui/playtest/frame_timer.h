#pragma once

#include "runtime/world/tick_observer.h"

#include <chrono>
#include <utility>
#include <vector>

namespace retake {

/// Where the work for one frame went, in milliseconds.
struct FrameTime {
    double scripts = 0;
    double physics = 0;
    double drawing = 0;
    double other = 0; ///< The rest of its ticks.

    double total() const { return scripts + physics + drawing + other; }
};

/// Gives each moment to the innermost part that is under way.
class FrameTimer final : public TickObserver {
public:
    void enter(TickPart part) override {
        enter(part == TickPart::Scripts ? &FrameTime::scripts : &FrameTime::physics);
    }
    void enter(double FrameTime::*part) {
        charge();
        parts_.push_back(part);
    }
    void leave() override {
        charge();
        parts_.pop_back();
    }
    /// The time since the last call counts for nothing, as that at a breakpoint should.
    void skip() { since_ = Clock::now(); }
    FrameTime take() { return std::exchange(time_, {}); }

private:
    using Clock = std::chrono::steady_clock;

    void charge() {
        const Clock::time_point before = std::exchange(since_, Clock::now());
        if (!parts_.empty()) {
            time_.*parts_.back() += std::chrono::duration<double, std::milli>(since_ - before).count();
        }
    }

    std::vector<double FrameTime::*> parts_;
    Clock::time_point since_;
    FrameTime time_;
};

} // namespace retake
