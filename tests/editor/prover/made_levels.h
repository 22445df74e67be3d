#pragma once

#include "runtime/content/project.h"

namespace retake::test {

/// A small level about one mechanism, and the truth about it.
struct MadeLevel {
    Project project;
    std::string level = "main";
    bool finishable = false;
    /// The cells of its Goal components. A level may be won by a trigger instead.
    std::vector<Box> goals;
    /// The middles of the pickups that the hero cannot touch. It can touch all others.
    std::vector<Vec2> lostPickups;
    /// Cells where it can stand, and then gets neither to the goal nor back to its start.
    std::vector<Box> traps;
};

/// Each starts with the kind of movement: "platformer/", "top_down/" or "grid/".
std::vector<std::string> madeLevelNames();
MadeLevel madeLevel(const std::string& name);

} // namespace retake::test
