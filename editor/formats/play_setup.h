#pragma once

#include "runtime/content/project.h"

// What a map from another tool lacks before it can be played: what is solid, and who the player is.
namespace retake {

enum class PlayStyle { Platformer, TopDown };

/// Something in the levels that could collide.
struct MapFeature {
    enum class Kind {
        Value,   ///< One number of the value layers of a name.
        Terrain, ///< The tiles that have some of one terrain.
        Tiles,   ///< The tiles that the tile layers of a name use.
        Shapes   ///< The plain boxes and circles in the entity layers of a name.
    };

    Kind kind = Kind::Value;
    std::string owner; ///< The layers' name, or the terrain's tileset.
    std::string name;  ///< Of the value or the terrain.
    int number = 0;
    int terrainSet = 0;
    Color color; ///< Clear for none.
    Collision now = Collision::None;
    Collision wanted = Collision::None;
};

struct PlayerChoice {
    std::string level;
    Id entity; ///< None for a new one.
    std::string label;
};

struct PlaySetup {
    std::vector<std::string> levels; ///< At least one.
    PlayStyle style = PlayStyle::Platformer;
    std::vector<MapFeature> obstacles;
    PlayerChoice player;
};

/// The likeliest first: an entity that plays already or is called so, or else a new one.
std::vector<PlayerChoice> playerChoices(const Project& project, const std::vector<std::string>& levels);

/// `hint` is the name of the file that they came from. Levels that have a player are taken as they are.
PlaySetup guessPlaySetup(const Project& project, const std::vector<std::string>& levels,
                         const std::string& hint);
/// Sets each `wanted` by the obstacle's name and the style.
void guessCollisions(PlaySetup& setup);

/// Throws a Failure when a level or the player has gone.
Project withPlaySetup(const Project& project, const PlaySetup& setup);

// The parts of the above.
std::vector<MapFeature> findObstacles(const Project& project, const std::vector<std::string>& levels);
Project withObstacles(Project project, const std::vector<std::string>& levels,
                      const std::vector<MapFeature>& obstacles);

} // namespace retake
