#pragma once

#include "runtime/base/geometry.h"
#include "runtime/base/hash.h"

#include <optional>
#include <string>

// What the game asks to be heard. A call that names a missing sound or bus throws a Failure with no file.
namespace retake {

struct SoundComponent;
struct Soundscape;
struct WorldState;

/// With a position in the level, it is panned and fades with its distance from the player.
void playSound(WorldState& world, const std::string& name, double volume = 1,
               std::optional<Vec2> position = {});
/// A loop lasts until it is stopped or the level is left.
void playSound(WorldState& world, const SoundComponent& sound, std::optional<Vec2> position);
/// Leaves the loops of entities alone.
void stopSound(WorldState& world, const std::string& name);

/// What is playing fades out in the first half of the time. Music that is playing already carries on.
void playMusic(WorldState& world, const std::string& name, double fadeSeconds);
void stopMusic(WorldState& world, double fadeSeconds);
void pauseMusic(WorldState& world, bool paused);
/// The music that was last asked for; empty once it is stopped.
const std::string& musicName(const WorldState& world);

void requireBus(const WorldState& world, const std::string& bus);

// For the tick and for whoever runs the game.

/// Once, when the first level has been entered.
void beginSound(WorldState& world);
/// Follows the level's music and the entities' sounds, and moves fades on.
void stepSound(WorldState& world);
Soundscape soundscapeOf(const WorldState& world);
void hashSound(const WorldState& world, Hasher& hasher);

} // namespace retake
