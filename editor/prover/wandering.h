#pragma once

#include "editor/prover/rehearsal.h"

// For what no forecast shows: random inputs in the full game. A run that dies is cut back and grown again.
// `run` is playing, and is replaced by one that records its scenery from `watchedFrom`.
namespace retake::prover {

/// For a few seconds. True as soon as the hero stands on new ground, or the game's facts have changed.
bool wander(Venue& venue, std::unique_ptr<Rehearsal>& run, int watchedFrom,
            const std::function<bool(const Hero&)>& isNewGround);
/// Until that tick. It moves only where standing still kills.
void endure(Venue& venue, std::unique_ptr<Rehearsal>& run, int watchedFrom, int until);

} // namespace retake::prover
