#pragma once

#include "editor/prover/reach.h"

namespace retake::test {

/// Ten or more jumps over a pit, of which three are near the hero's limit and one has a moving hazard. None
/// of those four has a way round. A door before the goal needs the key at the end of a detour.
struct RandomLevel {
    Project project;
    std::string level = "main";
    /// Finishes it with no death. A pilot that knows the layout flew it while the level was made; the
    /// project holds no take.
    Take witness;
    /// The same pilot when it takes no heed of the hazard, which kills it.
    Take careless;
    /// Each gap that is near the limit, as a share of the longest jump that the hero was measured to make.
    std::vector<double> hardJumps;
};

RandomLevel randomLevel(int seed);

/// The same level, with one of the hard gaps widened by the fewest cells that put it beyond the hero.
struct BrokenLevel {
    Project project;
    std::string level = "main";
    /// Where the hero stands on the last cell before the gap, in level pixels.
    Box brink;
    /// Where it would stand on each ledge after it.
    std::vector<Box> beyond;

    /// Whether a survey gets to the brink, and on to nothing after it.
    bool endsAtGap(const Reach& reach) const;
};

BrokenLevel brokenLevel(int seed);

/// Whether any of a survey's squares overlaps the area.
bool covers(const std::vector<Point>& squares, Box area);

} // namespace retake::test
