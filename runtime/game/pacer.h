#pragma once

namespace retake {

/// Turns the time that has passed into ticks, so that a game keeps its speed at any refresh rate. It reads no
/// clock.
class Pacer {
public:
    /// After a stall the game runs at most this many ticks at once, and the rest of the time is dropped.
    static constexpr int mostTicks = 6;

    /// How many ticks to run, given the seconds since the last call. Calls that come at about 60, 30 or 20 a
    /// second get the same number each, however they jitter.
    int advance(double seconds);
    /// How long a loop that has no display to wait for should sleep.
    double secondsToNextTick() const;

private:
    double owed_ = 0; ///< In ticks. Negative when the game is a little ahead.
};

} // namespace retake
