#pragma once

#include "runtime/physics/tile_collision.h"
#include "runtime/world/live_level.h"

#include <set>

namespace retake {

/// What a level keeps while the player is elsewhere in its world.
struct LevelMemory {
    Digging digging;
    std::set<Id> taken; ///< Its pickups that are gone.
};

using LevelMemories = std::map<std::string, LevelMemory>;

/// What lies round a level: walls at its sides, the levels of its world that touch it, and the depth at which
/// things have fallen out. All is in the level's own pixels. Other levels are loaded only once something
/// comes to an edge.
class Borders {
public:
    struct Neighbour {
        std::string name;
        Point shift; ///< Where its origin is.
        Box area;
        std::unique_ptr<TileCollision> tiles; ///< Made when first needed.
    };

    /// How one mover meets them.
    struct Meeting {
        bool traveller = false; ///< The walls are open towards neighbours.
        bool sides = true;      ///< Whether these are walls at all.
        bool topAndBottom = false;
        bool tiles = true; ///< Whether a traveller meets its neighbours' tiles.
    };

    /// Keeps the references. Make a new one when the project changes.
    Borders(const Project& project, std::string name, LiveLevel& level, const LevelMemories& memories);

    /// Appends the walls and the neighbours' tiles that reach `area`.
    void collect(Box area, Meeting meeting, std::vector<Obstacle>& found);
    /// Null when the point is in this level, or in none.
    const Neighbour* neighbourAt(Vec2 point);
    bool hasFallenOut(Box box);
    /// The position, moved sideways if a box there would be beyond a wall.
    Vec2 betweenWalls(Vec2 position, Box box) const;

private:
    std::vector<Neighbour>& neighbours();
    void collectWall(Box wall, Box area, bool traveller, std::vector<Obstacle>& found);

    const Project& project_;
    std::string name_;
    LiveLevel& level_;
    const LevelMemories& memories_;
    std::optional<Box> bounds_; ///< None for an endless level.
    std::optional<std::vector<Neighbour>> neighbours_;
    Ptr<Level> measured_; ///< The endless level that `lowest_` was found in.
    double lowest_ = 0;
};

} // namespace retake
