#pragma once

#include "runtime/base/geometry.h"
#include "runtime/base/random.h"
#include "runtime/base/text.h"

#include <map>
#include <optional>
#include <vector>

namespace retake::test {

inline constexpr int cellSide = 16;

/// As YAML.
inline std::string pointText(Vec2 point) {
    return "[" + numberText(point.x) + ", " + numberText(point.y) + "]";
}

/// The longest jump to some height.
struct Leap {
    double gap = 0; ///< From edge to edge, in pixels.
    int delay = 0;  ///< It takes off this many ticks after its last one on the ledge.
};

/// By the rows that they rise. A height that the hero cannot get to is left out.
using Leaps = std::map<int, Leap>;

/// Something to stand on, in cells.
struct Ledge {
    int left = 0;
    int width = 0;
    int row = 0;
    int depth = 1;          ///< 0 goes down to the level's bottom.
    bool nearLimit = false; ///< The jump on to it takes nine tenths or more of the longest one.

    int right() const { return left + width; }
};

/// The shape of a random level.
struct Course {
    int direction = 1;
    /// From the start to the goal. The last has the door.
    std::vector<Ledge> way;
    /// Leaves the way at `fork`, and has the key at its end.
    std::vector<Ledge> detour;
    int fork = 0;
    /// The ledge of the way that the hazard patrols, or else that it guards the jump to.
    int guarded = 0;
    bool patrolled = false;

    /// Of the way, from the start to the goal, for a hero who may skip ledges and gets a little farther than
    /// was measured. It does not land on the ledge `barred` from the one before. Nothing if there is no way.
    std::optional<int> fewestJumps(const Leaps& leaps, int barred = -1) const;
    /// With the gap before that ledge of the way a cell wider.
    Course widened(int ledge) const;
};

/// Nothing if this try has fewer than ten jumps, or a way round one of the three that are near the limit.
std::optional<Course> drawCourse(const Leaps& leaps, Random& random);

} // namespace retake::test
