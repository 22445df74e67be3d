#pragma once

#include "runtime/world/effects/effects.h"

#include <deque>

// What the files behind effects.h share.
namespace retake {

/// From one value to another over some ticks.
struct Ramp {
    std::int64_t start = 0;
    int ticks = 0;

    std::int64_t end() const { return start + ticks; }
    double shareAt(std::int64_t tick) const { return tick >= end() ? 1 : double(tick - start) / ticks; }
};

struct EffectChange {
    Value from;
    Value to;
    Ramp ramp;
};

struct EffectHolder {
    const LiveEntity* entity = nullptr;
    std::int64_t began = 0;
    std::vector<Emission> emissions;
};

/// An emitter whose entity is gone.
struct Remnant {
    Ptr<Entity> entity;
    Ptr<Components> components;
    EffectSource source;
    std::vector<Emission> emissions;
    std::int64_t end = 0;
};

/// What the players know of one level.
struct Exploration {
    FogMap map;
    std::shared_ptr<Scenery> scenery;
    std::vector<Glance> glances; ///< At the end of the last tick.
    bool isCurrent = false;      ///< Whether `map.visible` is theirs.

    // Looking is put off until somebody asks what was seen.
    std::vector<std::pair<std::shared_ptr<Scenery>, Glance>> waiting;
    std::set<Glance> noted; ///< Of this scenery.
    std::int64_t waitingWork = 0;
};

struct Dimming {
    double from = 0;
    double to = 0;
    Ramp ramp;
    std::vector<Handle> spared;
    double radius = 0;

    double at(std::int64_t tick) const { return from + (to - from) * ramp.shareAt(tick); }
};

struct EffectsState {
    std::map<std::string, EffectChange, std::less<>> changes;
    std::map<Handle, EffectHolder> holders;
    std::deque<Remnant> remnants;
    // The few that a tick has to visit.
    std::set<Handle> thundering;
    std::set<Handle> seeing;
    std::set<Handle> blockingSight;

    std::map<std::string, Exploration> explored; ///< By level.

    std::int64_t enteredAt = 0; ///< Counting paused ticks too.
    Color flash;
    Ramp flashing;
    Dimming dimming;

    // Caches.
    LevelEffects current;
    std::optional<Props<LevelProps>> currentOf;
    std::int64_t currentUntil = 0;
    std::vector<EffectSource> sources;
    std::vector<Glance> glances;
    std::vector<Rect> blockers;
};

EffectSource sourceOf(const LiveEntity& entity);
/// As a level is entered: drops the changes, and puts back the remembered ones.
void restoreEffects(WorldState& world);

} // namespace retake
