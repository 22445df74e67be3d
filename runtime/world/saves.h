#pragma once

#include "runtime/base/hash.h"
#include "runtime/content/saved_data.h"

// What a game keeps for its next run. The world only holds it: whoever runs the game reads and writes the
// file.
namespace retake {

struct WorldState;

inline constexpr int scoresPerTable = 10;

/// Keeps the level, the player's place, the variables, and what has been taken or dug in each level.
void saveGame(WorldState& world);
bool hasSavedGame(const WorldState& world);
/// Happens at the end of the tick. False when there is no saved game, or the project lacks its level.
bool loadGame(WorldState& world);
void eraseSavedGame(WorldState& world);
/// Goes to the level at the end of the tick, with the variables and every level as they first were. An empty
/// name means the first level.
void startNewGame(WorldState& world, const std::string& level);

/// Its place in the table from 1, or 0 when it is too low. Throws a Failure for a bad name or number.
int recordScore(WorldState& world, const std::string& table, double score, const std::string& name = "");
/// Best first.
std::vector<HighScore> highScores(const WorldState& world, std::string_view table);

/// The key is one word, and an unset value removes it. Throws a Failure as setting a variable does.
void keepValue(WorldState& world, const std::string& key, const Value& value);
const Value& keptValue(const WorldState& world, std::string_view key);

/// From 0 to 1. It multiplies the project's volume for that bus.
double playersVolume(const WorldState& world, std::string_view bus);
/// Throws a Failure when there is no such bus.
void setPlayersVolume(WorldState& world, const std::string& bus, double volume);

/// The game's actions, with the controls that the player has chosen.
const std::vector<Action>& boundActions(const WorldState& world);
/// The position in `boundActions` of the entry for that player, or else of the action's first. -1 for none.
int findAction(const WorldState& world, std::string_view action, int player);
/// `control` replaces the entry's keys and mouse buttons, or its controller inputs. Another action that had
/// it loses it, and gets the one that it replaced rather than be left with none.
void rebind(WorldState& world, int entry, const std::string& control);
void resetControls(WorldState& world);

// For the tick and for whoever runs the game.

/// What does not fit is reported and left out.
void beginSaves(WorldState& world, const Record& saved);
/// Carries out a load or a new game, in place of any other change of level. False when none was asked for.
bool enterSavedGame(WorldState& world);
Record savedData(const WorldState& world);
/// Goes up with each change of `savedData`.
std::int64_t savedRevision(const WorldState& world);
void hashSaves(const WorldState& world, Hasher& hasher);

} // namespace retake
