#pragma once

#include "runtime/content/project.h"

#include <map>

// Swaps, fades and cycling, as values that give the colours of any tick.
namespace retake {

struct ColorRange;

/// How much of a colour comes from one swap. With no name, or one of another family, it comes from the swap
/// further out.
struct PaletteShare {
    static constexpr int whole = 4096;

    std::string palette;
    int weight = whole;
};

/// The way to a swap from the colours that showed before.
struct PaletteFade {
    std::vector<PaletteShare> from; ///< Their weights make a whole. Empty when there is no fade.
    std::int64_t start = 0;
    int ticks = 0;

    bool isOver(std::int64_t tick) const { return tick >= start + ticks; }
    /// What shows at that tick on the way to `palette`, each name once.
    std::vector<PaletteShare> sharesAt(std::int64_t tick, std::string_view palette) const;
};

/// The swap of an entity, a layer, a group or a level. It owns nothing.
struct Swap {
    std::string_view palette;
    const PaletteFade* fade = nullptr;
    const Swap* outer = nullptr; ///< Recolours the families that this one leaves alone.
};

/// A range that the game has started, stopped or given another speed.
struct CycleControl {
    double progress = 0; ///< At `since`, in steps times ticks a second.
    std::int64_t since = 0;
    double speed = 0;
    bool running = false;

    /// As its palette has it.
    static CycleControl of(const ColorRange& range);
    double progressAt(std::int64_t tick) const {
        return progress + (running ? double(tick - since) * speed : 0);
    }
    std::int64_t stepsAt(std::int64_t tick) const { return std::int64_t(progressAt(tick) / ticksPerSecond); }
};

/// What a game has changed, in place of what its level and palettes say.
struct PaletteEffects {
    struct Choice {
        std::string palette;
        PaletteFade fade;
    };

    std::map<Id, Choice> swaps;                                         ///< By layer. No id is the level.
    std::map<std::pair<std::string, std::string>, CycleControl> cycles; ///< By base palette and range.

    /// Of a layer or the level, which has `written` in its file.
    Swap swapOf(Id holder, std::string_view written, const Swap* outer = nullptr) const;
};

/// The name of a swap's base, or of any other palette itself. Empty when there is no such palette.
std::string_view familyOfPalette(const Project& project, std::string_view palette);

/// Whether a range of any palette that has art takes a step, by itself, between the two ticks.
bool cyclesBetween(const Project& project, std::int64_t from, std::int64_t to);

} // namespace retake
