#pragma once

#include "runtime/world/world_state.h"

// The parts of the simulation, by the file that holds them.
namespace retake {

// lifecycle.cpp

/// Its parent is left for the caller to set.
LiveEntity& placeEntity(WorldState& world, const Ptr<Entity>& source, const PlacedLayer& layer);
/// `props` has the fields of an entity. Throws a Failure at the limit.
LiveEntity& spawnEntity(WorldState& world, Record props, Vec2 position, const LiveEntity* beside);
/// Works out again all that follows from its source, its prefab, the art and what scripts have set.
void defineEntity(WorldState& world, LiveEntity& entity, Ptr<Entity> source);

enum class Motion {
    Glide,    ///< A solid carries its riders.
    Jump,     ///< A solid leaves them.
    Simulated ///< Its physics body is there already.
};
/// Moves it alone.
void putEntity(WorldState& world, LiveEntity& entity, Vec2 position, Motion motion);
/// Moves it with its children.
void moveEntity(WorldState& world, LiveEntity& entity, Vec2 position, Motion motion);
void setVelocityOf(WorldState& world, LiveEntity& entity, Vec2 velocity);
void moveDrifting(WorldState& world);

/// Marks it and its children, other than players, for `removeDestroyed`.
void destroyEntity(WorldState& world, LiveEntity& entity);
void removeDestroyed(WorldState& world);
/// Frees them at once, telling only the scripts of what they touch. Not while a script runs.
void removeEntities(WorldState& world, const std::vector<LiveEntity*>& entities);

// fields.cpp

/// Of a component that it has; the default when nothing valid is set.
Value fieldOf(const LiveEntity& entity, std::string_view component, const Field& field);
/// An empty problem at the place that set the field: the entity, or its prefab.
Diagnostic originOf(const WorldState& world, const LiveEntity& entity, std::string_view component = {},
                    std::string_view key = {});
/// Whether the asset that a field names can be used. Reports it if it is named but missing or damaged.
bool checkAsset(WorldState& world, const LiveEntity& entity, std::string_view component,
                std::string_view key);
/// Plays the sound that a field names, if any.
void playFieldSound(WorldState& world, const LiveEntity& entity, std::string_view component,
                    std::string_view key);
/// Throws a Failure with no file unless the project has the asset, undamaged.
void requireAsset(const Project& project, const AssetKey& key);

// levels.cpp

/// Replaces the level with one that the project has. A `traveller` is carried in, with its children, to
/// `position`. Without one the level starts afresh, and its own player is put at `position` if there is one.
void enterLevel(WorldState& world, const std::string& name, std::optional<Vec2> position = {},
                LiveEntity* traveller = nullptr);
/// Enters the level that was asked for, or the neighbour that the player has crossed into.
void changeLevel(WorldState& world);
/// Reports the level's own problems, and the art that its layers lack.
void checkLevel(WorldState& world);
/// Lets collision follow the tiles.
void syncTiles(WorldState& world);
/// Where an entity with no layer of its own goes.
Id defaultLayer(const WorldState& world);

// live_edits.cpp, drawing.cpp, state_hash.cpp

void applyProject(WorldState& world, Project next);
void drawWorld(WorldState& world, DrawList& list);
std::uint64_t hashWorld(WorldState& world);

// signals.cpp

void sendSignal(WorldState& world, Signal signal);
/// Those that the listeners send wait for the next call.
void deliverSignals(WorldState& world);

// touches.cpp

void markTouchesStale(WorldState& world, LiveEntity& entity);
/// Finds the touches that began or ended, and tells scripts.
void updateTouches(WorldState& world);
void endTouches(WorldState& world, LiveEntity& entity);

// components/

void defineSprite(WorldState& world, LiveEntity& entity, const Components* before);
/// The clip is one that its sprite has.
void startClip(const WorldState& world, LiveEntity& entity, const Clip& clip);
/// Throws a Failure that lists its clips.
const Clip& requireClip(const LiveEntity& entity, const std::string& name);
double spriteReachOf(const WorldState& world, const LiveEntity& entity);

double textReachOf(const LiveEntity& entity);
void drawScreenTexts(const WorldState& world, DrawList& list);

void defineCollider(WorldState& world, LiveEntity& entity);
/// After it moved or turned.
void placeCollider(WorldState& world, LiveEntity& entity);
/// Both have colliders. Things that block each other touch when they are side by side.
bool collidersTouch(const LiveEntity& a, const LiveEntity& b);
inline constexpr double touchSlack = 1;

/// Gives it the physics body that its components call for, or none.
void defineBody(WorldState& world, LiveEntity& entity);
void stepBodies(WorldState& world);

/// Whether players ignore their actions, as they do once the game is won.
bool playersRest(const WorldState& world);
void stepPlatformers(WorldState& world);
/// Stands it still where it is, as if just placed.
void resetMover(LiveEntity& entity);

void followCamera(WorldState& world);

void takePickups(WorldState& world, LiveEntity& player);
void expireEffects(WorldState& world);

void killEntity(WorldState& world, LiveEntity& entity);
void meetHazards(WorldState& world, LiveEntity& player);
void killFallen(WorldState& world);
void respawnPlayers(WorldState& world);

void reachGoals(WorldState& world, LiveEntity& player);
void drawWinMessage(const WorldState& world, DrawList& list);

void defineScript(WorldState& world, LiveEntity& entity);
void startScripts(WorldState& world);
void tickScripts(WorldState& world);
void stopScript(WorldState& world, LiveEntity& entity);

} // namespace retake
