#pragma once

#include "editor/prover/prover.h"
#include "editor/prover/roles.h"
#include "runtime/game/game.h"

#include <chrono>
#include <unordered_set>

namespace retake::prover {

/// Thrown out of the search when its limits end it.
struct OutOfTime {};

/// What all parts of one search share. The clock only ends it, so the same level gives the same route.
class Venue {
public:
    /// `pulse` is called a few times a second. Throws a Failure if the level cannot be loaded or has no
    /// player.
    Venue(const Project& project, const std::string& level, SearchLimits limits, std::function<void()> pulse);

    std::unique_ptr<Game> newGame() const;
    /// The level as it begins. It is never stepped.
    const WorldState& opening() const { return opening_->world().state(); }
    const std::string& level() const { return opening().levelName; }
    /// The level's pixels, and a little of the sky.
    Box bounds() const { return bounds_; }
    /// The collision of that world's tiles as they are now. It lasts as long as the venue.
    const TileCollision& tilesOf(const WorldState& world);

    /// Counts one tick, of the mover alone or of the full game. Throws OutOfTime.
    void spend(bool ofFullGame = false) {
        ++effort_;
        work_ += ofFullGame ? 10 : 1;
        if (ofFullGame || --untilClock_ <= 0) {
            readClock();
        }
    }
    std::int64_t effort() const { return effort_; }
    /// Like `effort`, with a tick of the full game weighed by its cost.
    std::int64_t work() const { return work_; }
    double seconds() const;

    Random random{1};
    Roles roles;
    /// The moods in which things have been seen to kill.
    std::unordered_set<std::uint64_t> feared;

private:
    void readClock();

    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
    SearchLimits limits_;
    std::function<void()> pulse_;
    std::unique_ptr<Game> opening_;
    Box bounds_;
    std::map<std::uint64_t, TileCollision> tiles_; ///< By what has been dug.
    std::int64_t effort_ = 0;
    std::int64_t work_ = 0;
    int untilClock_ = 0;
    double nextPulse_ = 0.1;
};

} // namespace retake::prover
