#pragma once

#include "runtime/render/level_painter.h"
#include "runtime/world/action_state.h"
#include "runtime/world/borders.h"
#include "runtime/world/camera.h"
#include "runtime/world/cell_hasher.h"
#include "runtime/world/entities.h"
#include "runtime/world/outbox.h"
#include "runtime/world/tick_observer.h"
#include "runtime/world/variables.h"

namespace retake {

struct EffectsState;
struct SaveState;
struct ScreenState;
struct SoundState;
class MaskMaker;

struct Staging;

struct Signal {
    std::string name;
    Handle source;
    Value value;
};

/// All that a World holds. The functions of this folder act on it.
struct WorldState {
    Project project;
    Variables variables;
    Random random;
    ActionState input;
    std::int64_t tick = 0;
    /// The tick of the next picture, whose frames the game acts on: one ahead of `tick` during a step.
    std::int64_t shownTick = 0;
    std::int64_t pausedTicks = 0;
    int deaths = 0;
    std::optional<std::string> winMessage;
    bool scriptFailed = false;
    Outbox outbox;

    std::string levelName;
    std::unique_ptr<LiveLevel> level;
    std::unique_ptr<Borders> borders;
    std::unique_ptr<PhysicsWorld> physics;
    Ptr<Level> physicsLevel; ///< The one whose tiles `physics` has.
    LevelMemories memories;  ///< The current level's digging is in `level`.
    std::string nextLevel;   ///< Entered at the end of the tick.

    Entities entities;
    std::vector<Handle> visitors; ///< Those that were carried in from another level.
    SpatialIndex shown;
    SpatialIndex colliders;
    SpatialIndex listeners; ///< The colliders whose touches matter.
    std::size_t touchCount = 0;

    PaletteEffects palettes;

    Camera camera;
    Handle followed; ///< None makes the camera cut to its target.

    // Each is known only to the files of its subject.
    std::shared_ptr<SoundState> sound;
    std::shared_ptr<ScreenState> screen;
    std::shared_ptr<SaveState> saves;

    std::shared_ptr<Staging> staging;
    std::shared_ptr<EffectsState> effects;

    // Work that waits for its turn in the tick.
    std::vector<Handle> staleTouches;
    std::vector<Handle> staleScripts;
    std::vector<Signal> sentSignals; ///< Not "signals", which Qt defines as a macro.
    std::set<Handle> dying;
    Handle returning; ///< A player that died, and goes back to the level that it came from.
    std::vector<Handle> doomed;
    std::multimap<std::int64_t, Handle> expiring;   ///< By the tick in which they go.
    std::set<std::pair<std::int64_t, Handle>> cues; ///< When each clip next has a frame event or its end.

    // Caches, which change no result.
    LevelPainter painter;
    EntityPainter entityPainter;
    std::shared_ptr<MaskMaker> masks; ///< Made when first needed.
    CellHasher cellHasher;
    std::vector<LiveEntity*> inView;
    std::vector<LiveEntity*> inShiftedView;
    TickObserver* observer = nullptr; ///< An editor's, or null.

    /// Last, so that it goes first. Null when scripts do not run.
    std::unique_ptr<ScriptHost> host;
};

} // namespace retake
