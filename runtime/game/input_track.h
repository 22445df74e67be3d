#pragma once

#include "runtime/content/settings.h"
#include "runtime/content/take.h"
#include "runtime/input/input_frame.h"

namespace retake {

/// The input of each tick of a take, held as stretches of equal ticks.
///
/// Its text has a line for each stretch: the number of ticks, the actions held, and the pointer's position if
/// that changed, as in "12 right jump @160,90". The rarer words are listed in docs/input.md.
class InputTrack {
public:
    /// Throws a Failure that names `file` and the line of the fault.
    static InputTrack read(const Take& take, const std::vector<Action>& actions, const std::string& file);
    std::string text(const std::vector<Action>& actions) const;

    std::int64_t length() const { return stretches_.empty() ? 0 : stretches_.back().end; }
    /// `tick` counts from 0, and is less than `length()`.
    InputFrame at(std::int64_t tick) const;
    void append(InputFrame frame, std::int64_t ticks = 1);

private:
    struct Stretch {
        std::int64_t end; ///< One past its last tick.
        InputFrame frame;
    };

    std::vector<Stretch> stretches_;
};

} // namespace retake
