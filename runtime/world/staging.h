#pragma once

#include "runtime/content/saved_data.h"
#include "runtime/world/dialogue.h"
#include "runtime/world/paths.h"
#include "runtime/world/triggers/trigger_state.h"

// What a designer directs: triggers, and the paths, dialogue, camera work and changes of level that they use.
namespace retake {

/// What remembered triggers have done to a level. It lasts for the whole game.
struct KeptLevel {
    std::map<Id, KeptEntity> entities; ///< No id is the level itself.
    Digging digging;
};

/// The game as the current level began, which losing goes back to.
struct Arrival {
    Variables variables;
    LevelMemories memories;
    std::map<std::string, KeptLevel> kept;
    std::optional<Vec2> position;
    bool carried = false;
};

struct Fade {
    Color color;
    double cover = 0; ///< From 0 to 1.
    double target = 0;
    double perTick = 1;
    Wipe wipe = Wipe::Fade;
};

struct Staging {
    World& game;
    TriggerState triggers;
    Paths paths;
    Dialogue dialogue;

    std::set<Handle> zones; ///< Some may be gone, or no longer be zones.
    Handle zone;            ///< The one that holds the view.
    Handle lookedAt;        ///< Shown in place of what the camera follows.
    Fade fade;

    std::string entrance; ///< Of the level that was asked for.
    std::optional<std::string> lossMessage;
    std::int64_t lostAt = 0;
    std::optional<Arrival> arrival;
    std::map<std::string, KeptLevel> kept;
};

/// Lists the entity for the parts that its components take.
void defineStaging(WorldState& world, LiveEntity& entity);
/// Puts back what was remembered of the level's entities, just after they are placed.
void restoreKept(WorldState& world);
/// Drops what belonged to the level that is being left.
void leaveStage(WorldState& world);
/// Hints, dialogue and the message of a loss. Fades and wipes go beneath them.
void drawStaging(const WorldState& world, DrawList& list);
/// Adds nothing for a game that uses none of this.
void hashStaging(const WorldState& world, Hasher& hasher);

// levels.cpp

/// At the end of the tick the player is carried to the entrance, and the level is as it was left. With no
/// entrance it starts afresh. Throws a Failure if there is no such level or entrance.
void goToEntrance(WorldState& world, const std::string& level, const std::string& entrance);
/// Shows the message, and then starts the level again as the player found it.
void loseGame(WorldState& world, const std::string& message);

// components/camera.cpp

/// Slides the view to the entity and stays with it. No handle brings it back.
void lookAt(WorldState& world, Handle entity, double seconds);
void shakeCamera(WorldState& world, double strength, double seconds);
/// `cover` is 1 for all in the colour and 0 for none.
void fadeTo(WorldState& world, double cover, Color color, double seconds, Wipe wipe = Wipe::Fade);

// components/goal.cpp

void drawBanner(const WorldState& world, DrawList& list, const std::string& message, Color edge);

} // namespace retake
