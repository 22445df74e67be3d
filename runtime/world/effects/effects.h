#pragma once

#include "runtime/render/effects/fog_of_war.h"
#include "runtime/world/world_state.h"

// Light, weather, particles, fog of war and what covers the screen. A tick only notes what has changed; all
// that shows is worked out when a frame is drawn. A call that cannot be done throws a Failure with no file.
namespace retake {

struct SavedGame;

// level_settings.cpp

/// `key` is one of `changeableEffects`. A number or a colour fades from what it is now. It lasts until the
/// level is left.
void setEffect(WorldState& world, std::string_view key, const Value& value, double seconds);
Value effectOf(const WorldState& world, std::string_view key);
/// For a remembered trigger: keeps what was just set for when the player comes back.
void rememberEffect(WorldState& world, std::string_view key);
const LevelEffects& levelEffectsOf(const WorldState& world);
/// What the game has set gives way to what the designer has just changed.
void applyEffectEdits(WorldState& world, const Level& before);
/// Adds nothing while no setting is changed.
void hashLevelEffects(const WorldState& world, Hasher& hasher);

// sources.cpp

/// After its components were worked out.
void defineEffects(WorldState& world, LiveEntity& entity);
/// After an entity that has particles moved or turned.
void followEmitter(WorldState& world, const LiveEntity& entity);
/// As it is freed. Its particles live out their time.
void releaseEffects(WorldState& world, const LiveEntity& entity);
/// With no `count`, as many as its component says.
void burstParticles(WorldState& world, const LiveEntity& entity, std::optional<int> count = {});
/// Valid until the world next changes.
Atmosphere atmosphereOf(WorldState& world);
/// Once a level's entities are in place. One that starts `afresh` is unexplored again.
void beginEffects(WorldState& world, bool afresh);
/// At the end of a tick.
void stepEffects(WorldState& world);

// exploring.cpp

/// Notes who looks from where, if the level has fog of war.
void noteGlances(WorldState& world);
/// Null when the level has no fog of war. Valid until the world next changes.
const FogMap* fogMapOf(WorldState& world);
/// Makes the cells around a place remembered. Player 0 is all of them. Gives how many cells it looked at.
std::int64_t revealMap(WorldState& world, Vec2 middle, double radius, int player);
/// Makes all that is not in sight unseen again.
void forgetMap(WorldState& world);
/// For a saved game. Empty for a level that has had no fog of war.
std::vector<std::string> exploredLines(WorldState& world, const std::string& level);
/// After a saved game's level has been entered.
void restoreExplored(WorldState& world, const SavedGame& game);

// screen_covers.cpp

void flashScreen(WorldState& world, Color color, double seconds);
/// Darkens all but what is within `radius` of the `spared`. `darkness` is from 0 to 1.
void dimScreen(WorldState& world, double darkness, double seconds, std::vector<Handle> spared = {},
               double radius = 0);
/// Dimming, flashes, the level's transition, and fades and wipes.
void drawCovers(const WorldState& world, DrawList& list);

} // namespace retake
