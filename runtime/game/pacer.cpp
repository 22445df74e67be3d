#include "runtime/game/pacer.h"

#include "runtime/base/geometry.h"
#include "runtime/content/limits.h"

namespace retake {

int Pacer::advance(double seconds) {
    const double passed = seconds > 0 ? seconds * ticksPerSecond : 0;
    if (passed > mostTicks) {
        owed_ = 0;
        return mostTicks;
    }
    owed_ += passed;

    // A frame that lasted about a whole number of ticks gets that number, until the game has drifted most of
    // a tick. One correction then brings it well inside that band, so jitter cannot make it flutter.
    const int whole = roundToInt(passed);
    const bool steady = whole > 0 && std::abs(passed - whole) < 0.4 && std::abs(owed_ - whole) < 0.75;
    const int ticks = steady ? whole : std::clamp(floorToInt(owed_ + 0.25), 0, mostTicks);
    owed_ -= ticks;
    return ticks;
}

double Pacer::secondsToNextTick() const {
    return std::max(1 - owed_, 0.0) / ticksPerSecond;
}

} // namespace retake
