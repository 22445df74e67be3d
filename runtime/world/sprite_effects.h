#pragma once

#include "runtime/world/world_state.h"

// Flashes, palette swaps, fades and cycling. They last until the level is left, but for those of entities
// that are carried on. A name that the project lacks throws a Failure with no file, and changes nothing.
namespace retake {

/// What few entities need.
struct SpriteEffects {
    /// How a child last lay on its parent.
    struct Hold {
        Handle parent;
        std::optional<Vec2> place; ///< Of the point, as if the parent faced right.
        double rotation = 0;
        int facing = 1;
    };

    Color flash;
    std::int64_t flashEnd = 0;
    int flashTicks = 0;
    PaletteFade fade;
    Hold hold;
};

SpriteEffects& effectsOf(LiveEntity& entity);

/// Covers its sprite with the colour, which dies away.
void flashEntity(const WorldState& world, LiveEntity& entity, Color color, double seconds);
/// Clear when no such flash is on.
Color timedFlashOf(const WorldState& world, const LiveEntity& entity);

// An empty `palette` takes the swap off. A fade begins from what shows, even in the middle of another.

void swapPalette(World& game, LiveEntity& entity, const std::string& palette, double seconds);
/// Of a layer or group of the level, or with no id of the level itself.
void swapPalette(WorldState& world, Id layer, const std::string& palette, double seconds);

/// Starts or stops a range where it has got to. `palette` is any of its family. With no `speed`, it keeps the
/// one that it had.
void controlCycle(WorldState& world, const std::string& palette, const std::string& range, bool running,
                  std::optional<double> speed = {});

// For remembered triggers: these keep what was just done for when the player comes back.

void rememberSwap(WorldState& world, Id layer);
void rememberCycle(WorldState& world, const std::string& palette, const std::string& range);
/// As a level is entered.
void restorePalettes(WorldState& world);

/// What the game has set gives way to what the designer has just changed.
void applyPaletteEdits(WorldState& world, const Project& before, const Level& levelBefore);

// These add nothing while no effect is in use.

void hashEffects(const WorldState& world, const LiveEntity& entity, Hasher& hasher);
void hashPalettes(const WorldState& world, Hasher& hasher);

} // namespace retake
