#pragma once

#include "runtime/content/project.h"

#include <stop_token>

namespace retake {

/// What a search has found out. Places are those of the middle of the hero's collider, in level pixels.
struct Proof {
    /// Reaches the goal: it has been replayed in the full game, and carries that expectation.
    std::optional<Take> take;
    /// A place for each tick of the take or, with none, of the try that came nearest to a goal.
    std::vector<Vec2> route;
    /// The middles of the level's goals.
    std::vector<Vec2> goals;
    /// How many ticks have been tried.
    std::int64_t effort = 0;
    double seconds = 0;
};

struct SearchLimits {
    double seconds = 10;
    std::stop_token stop;
};

/// Looks for inputs that reach a goal of the level from its start, by the project's content alone.
/// `progress` is called a few times a second, on the caller's thread. Throws a Failure if the level cannot be
/// loaded, or has no player or no goal.
Proof prove(const Project& project, const std::string& level, const SearchLimits& limits,
            const std::function<void(const Proof&)>& progress = {});

} // namespace retake
