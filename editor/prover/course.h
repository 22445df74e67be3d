#pragma once

#include "editor/prover/rehearsal.h"

namespace retake::prover {

/// A place to keep out of for a while, as the game has shown the forecast wrong about it.
struct Taboo {
    Box box;
    int from = 0;
    int until = 0;
};

/// How careful a hero is.
struct Caution {
    double margin = 1; ///< In pixels, from whatever harmful thing moves.
    bool bold = false; ///< It walks into what only hurts.
    std::vector<Taboo> taboos;
    Vec2 drift; ///< How far something has been found to carry it in each tick, as a wind does.
};

/// Moves a hero through a rehearsal's forecast, and tells what it meets. A tick of this is some thirty times
/// cheaper than one of the game, and can begin from any state.
class Course {
public:
    struct Outcome {
        bool ends = false; ///< It died, left the level, or was taken elsewhere.
        bool dies = false;
        const Thing* leansOn = nullptr;
        std::vector<const Thing*> met; ///< Those with any appeal.
    };

    /// The rehearsal is playing, and is used for nothing else while this lives.
    Course(Venue& venue, Rehearsal& rehearsal, Caution caution);

    /// From tick `tick` to the next. Valid until the next call.
    const Outcome& step(Hero& hero, int tick, Pad pad);
    std::vector<Move> moves(const Hero& hero, int tick) const;
    /// From now on, the hero starts in that tick of the rehearsal.
    const Hero& startAt(int tick);

    Venue& venue() const { return venue_; }
    Rehearsal& rehearsal() const { return rehearsal_; }
    const Gait& gait() const { return *gait_; }

private:
    class Scene;

    void meet(const Thing& thing, const Hero& hero, int tick);

    Venue& venue_;
    Rehearsal& rehearsal_;
    Caution caution_;
    std::unique_ptr<Gait> gait_;
    const LiveEntity& placedHero_;
    Box range_;
    int startTick_ = 0;
    int safeUntil_ = 0;
    std::vector<const Thing*> startedIn_;
    Outcome outcome_;
};

} // namespace retake::prover
