#pragma once

#include "editor/prover/prover.h"

namespace retake {

/// Where the hero can get to.
struct Reach {
    /// A square {x, y} covers the level pixels from {x, y} * side.
    static constexpr int side = 8;

    /// The squares that its collider can cover, in rows from the top.
    std::vector<Point> reached;
    /// Those of them where it can stand and stay alive, but from which it gets neither to a goal nor back to
    /// its start.
    std::vector<Point> noWayBack;
    /// The colliders of the pickups that it cannot touch.
    std::vector<Box> pickupsOutOfReach;
    /// False if the limits cut the survey short. Only `reached` is filled in then.
    bool complete = false;
};

/// Throws as `prove` does, but needs no goal. `progress` is called likewise.
Reach surveyReach(const Project& project, const std::string& level, const SearchLimits& limits,
                  const std::function<void(const Reach&)>& progress = {});

} // namespace retake
