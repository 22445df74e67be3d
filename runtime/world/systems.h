#pragma once

#include "runtime/world/world_state.h"

// The parts of the simulation, by the file that holds them.
namespace retake {

struct ProjectDiff;

inline int ticksOf(double seconds) {
    return roundToInt(seconds * ticksPerSecond);
}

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

// moments.cpp

/// During a step. It happens at the entity, or else at the player, and is named after the entity if there is
/// no `title`.
void noteMoment(WorldState& world, Moment::Kind kind, const LiveEntity* entity, std::string title = {});

// fields.cpp

/// Of a component that it has; the default when nothing valid is set.
Value fieldOf(const LiveEntity& entity, std::string_view component, const Field& field);
/// An empty problem at the place that set the field: the entity, or its prefab.
Diagnostic originOf(const WorldState& world, const LiveEntity& entity, std::string_view component = {},
                    std::string_view key = {});
/// Reports a problem with a field, at its origin.
void reportField(WorldState& world, const LiveEntity& entity, std::string_view component,
                 std::string_view key, std::string message);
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
void startClip(WorldState& world, LiveEntity& entity, const Clip& clip);
/// Throws a Failure that lists its clips.
const Clip& requireClip(const LiveEntity& entity, const std::string& name);
double spriteReachOf(const WorldState& world, const LiveEntity& entity);

double textReachOf(const LiveEntity& entity);
void drawScreenTexts(const WorldState& world, DrawList& list);

void defineCollider(WorldState& world, LiveEntity& entity);
/// After it moved or turned.
void placeCollider(WorldState& world, LiveEntity& entity);
/// Lets pixel masks and hit boxes follow their clips.
void refreshMasks(WorldState& world);
/// Follows edits of the collision layers, and of the art that colliders fit.
void applyCollisionEdits(WorldState& world, const ProjectDiff& changes);
/// Both have colliders. Their collision layers must meet. Things that block each other touch when they are
/// side by side.
bool collidersTouch(const LiveEntity& a, const LiveEntity& b);
inline constexpr double touchSlack = 1;

/// Gives it the physics body that its components call for, or none.
void defineBody(WorldState& world, LiveEntity& entity);
void stepBodies(WorldState& world);

/// Gives the physics world the joints whose bodies exist.
void syncJoints(WorldState& world);
/// Ropes and springs.
void drawJoints(const WorldState& world, DrawList& list, Ink ink);

/// Whether players ignore their actions, as they do once the game is won.
bool playersRest(const WorldState& world);
void stepMovers(WorldState& world);
/// Stands it still where it is, as if just placed.
void resetMover(LiveEntity& entity);
void addTo(Hasher& hasher, const Walk& walk);
void wrapEntities(WorldState& world);

void dealDamage(WorldState& world);
/// Whether it is invulnerable, and hidden in this tick to show that.
bool isBlinkedOut(const WorldState& world, const LiveEntity& entity);

/// Makes the prefab that a field names. Null if it names none, or after reporting why it cannot.
LiveEntity* spawnFromField(WorldState& world, const LiveEntity& entity, std::string_view component,
                           std::string_view key, Vec2 position);
void stepSpawners(WorldState& world);
void spawnOnSignal(WorldState& world, const Signal& signal);
void spawnOnFrameEvent(WorldState& world, LiveEntity& entity, const std::string& event);
void addTo(Hasher& hasher, const Spawning& state);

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
