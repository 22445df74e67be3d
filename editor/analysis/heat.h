#pragma once

#include "editor/analysis/trail.h"

namespace retake {

/// Where runs went and died in one level.
struct LevelHeat {
    /// A square {x, y} covers the level pixels from {x, y} * side.
    static constexpr int side = 4;

    struct Square {
        Point place;
        int runs = 0; ///< How many had the hero's collider on it, however briefly or often.
    };

    struct Deaths {
        Vec2 place; ///< The middle of those that lie close together.
        int count = 0;
    };

    int runs = 0;
    std::vector<Square> squares; ///< Sorted by place.
    std::vector<Deaths> deaths;

    int deathCount() const;
};

/// By the level's name.
using Heat = std::map<std::string, LevelHeat>;

Heat heatOf(const Trail& trail);
void addHeat(Heat& total, const Heat& more);

} // namespace retake
