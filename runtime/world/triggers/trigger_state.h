#pragma once

#include "runtime/content/triggers.h"
#include "runtime/world/systems.h"
#include "runtime/world/trigger_log.h"

#include <deque>

namespace retake {

/// One trigger of a live entity, or of the level.
struct ArmedTrigger {
    Ptr<Trigger> trigger;
    Value written; ///< To tell whether an edit changed it, and the line of each row.
    std::string file;
    Id owner; ///< None for the level's own.
    int index = 0;
    bool isPlaced = true; ///< Rather than spawned.

    std::vector<Handle> inside; ///< Those that met its area or collider in the last tick.
    std::int64_t age = 0;       ///< Ticks in which it was active.
    Value seen;                 ///< Its variable, or the count of deaths.
    std::optional<std::int64_t> firedAt;
    bool running = false;
};

/// An event that has come. Places are kept for those that are gone by the time of a step.
struct Firing {
    std::shared_ptr<ArmedTrigger> armed;
    std::string level;
    Handle self;
    Handle other;
    Vec2 selfAt;
    Vec2 otherAt;
};

/// A trigger's steps, on their way.
struct Sequence : Firing {
    struct Step {
        const PlainStep* step = nullptr;
        const std::vector<Answer>* answers = nullptr;
        Path path; ///< In the trigger.
    };

    std::deque<Step> steps;
    bool travels = false; ///< It asked for another level, and goes on there.

    // What it waits for.
    int ticks = 0;
    std::vector<Handle> movers;
    std::int64_t speech = 0;
    Step question;
};

struct TriggerState {
    using Triggers = std::vector<std::shared_ptr<ArmedTrigger>>;

    std::map<Handle, Triggers> owners; ///< No handle is the level.
    std::set<Handle> stale;            ///< Their lists may have changed.
    std::optional<Props<LevelProps>> level;
    /// Those that wait for a signal or a destruction, so that neither has to visit every trigger.
    std::vector<std::pair<Handle, std::shared_ptr<ArmedTrigger>>> listeners;
    /// Likewise those that wait for the frames of entities other than their own.
    std::vector<std::pair<Handle, std::shared_ptr<ArmedTrigger>>> frameListeners;
    std::vector<Firing> waiting;
    std::deque<Sequence> sequences;
    std::vector<std::pair<Vec2, std::string>> prompts;

    std::size_t work = 0; ///< In this tick.

    bool keepsNotes = false;
    std::deque<TriggerNote> notes;
};

// events.cpp

/// Finds the events of this tick, and takes every sequence as far as it can go.
void stepTriggers(World& game);
/// Fires the start events of a level that was just entered, so that its first picture can be faded out.
void greetLevel(World& game);
/// Whoever has been put inside one of its doors has not entered it, and so is not sent straight back.
void settleInDoors(WorldState& world, Handle owner);
void triggersHear(WorldState& world, const Signal& signal);
void triggersSeeDestroyed(WorldState& world, const LiveEntity& entity);
/// `kind` is a frame event or the end of a clip, and `name` that event's or clip's.
void triggersSeeFrame(WorldState& world, const LiveEntity& entity, TriggerEvent::Kind kind,
                      const std::string& name);
void leaveTriggers(TriggerState& triggers);
void drawPrompts(const WorldState& world, DrawList& list);
void hashTriggers(const TriggerState& triggers, Hasher& hasher);

// firing.cpp

/// Counts entities that triggers look at or act on. False once the tick has had too many.
bool spendOnTriggers(const WorldState& world, std::size_t work);
/// Fires those whose events have come and whose conditions are met.
void fireWaitingTriggers(World& game);
void resumeSequences(World& game);

// steps.cpp

/// Throws a Failure with no file when it cannot be done.
void performStep(World& game, Sequence& sequence, const Sequence::Step& step);

// operands.cpp

bool isOfParty(const WorldState& world, const Party& party, const Firing& firing, const LiveEntity& entity);
/// In the order of making.
std::vector<LiveEntity*> membersOf(const WorldState& world, const Party& party, const Firing& firing);
/// `name` is an entity's own field, one of `entityProperties`, or a component's as in "collider.solid".
Value namedField(World& game, Handle entity, const std::string& name);
void setNamedField(World& game, Handle entity, const std::string& name, const std::string& text);
/// Whether it holds, and in `found` what was there instead.
bool passes(World& game, const TriggerTest& test, const Firing& firing, std::string& found);

} // namespace retake
