#pragma once

#include "editor/prover/flood.h"

namespace retake::prover {

/// A plan to carry out in the full game, and what to do at its end.
struct Errand {
    enum class Then {
        Stop,
        Linger, ///< For a few seconds.
        Nudge,  ///< Pushes the target by one cell.
        Shove,  ///< Pushes it as far as it goes.
        Endure, ///< Stays alive.
        Wander  ///< Presses keys at random until something new comes of it.
    };

    Target target; ///< None for a plan that only leads to a place.
    Plan plan;
    Then then = Then::Stop;
    int answers = 0; ///< As for `Rehearsal::talk`.
    bool bold = false;
    int until = 0; ///< The tick to endure to.
};

struct ErrandResult {
    std::unique_ptr<Rehearsal> run; ///< Won, or playing at the end of the errand. Null if it failed.
    bool thrown = false;            ///< The target took the hero off the plan, as a spring does.
    bool fired = false;             ///< One of its triggers did.
    int waysToAnswer = 1;
};

/// Plays `before`, and then the errand. Where the game parts from the forecast, it plans again from there;
/// where the hero dies, it learns what killed it and plans again from earlier. `isNewGround` ends a wander.
ErrandResult runErrand(Venue& venue, const Inputs& before, const Errand& errand,
                       const std::function<bool(const Hero&)>& isNewGround);

} // namespace retake::prover
