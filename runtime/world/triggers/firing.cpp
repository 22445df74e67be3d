#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/trigger_words.h"
#include "runtime/world/staging.h"

#include <utility>

namespace retake {
namespace {

constexpr std::size_t mostNotes = 500;
constexpr std::size_t mostWorkInATick = 500000;

void note(WorldState& world, const Firing& firing, bool fired, std::string reason) {
    TriggerState& state = world.staging->triggers;
    if (!state.keepsNotes) {
        return;
    }
    const ArmedTrigger& armed = *firing.armed;
    const Level* level = world.level->placed().get();
    const LiveEntity* self = world.entities.find(firing.self);
    const std::string owner = !firing.self                 ? firing.level
                              : self && self->home.empty() ? self->props().prefab
                                                           : entityWords(level, armed.owner);
    state.notes.push_back({world.tick, firing.level, armed.owner, armed.index, fired,
                           owner + ": " + triggerWords(level, *armed.trigger), std::move(reason)});
    if (state.notes.size() > mostNotes) {
        state.notes.pop_front();
    }
}

void reportAt(WorldState& world, const ArmedTrigger& armed, const Path& row, const Failure& failure) {
    const int line = valueAt(armed.written.record(), row).line();
    world.outbox.report({armed.file, line > 0 ? line : armed.written.line(), failure.diagnostic.message});
}

/// Empty when it is ready to fire.
std::string whyItRests(const WorldState& world, const ArmedTrigger& armed) {
    const Trigger& trigger = *armed.trigger;
    if (armed.running) {
        return phrase("its steps from last time are not over");
    }
    if (armed.firedAt && trigger.runs == Trigger::Runs::Once) {
        return phrase("it fires only once, and has");
    }
    const bool cooling = armed.firedAt && trigger.runs == Trigger::Runs::Cooldown &&
                         world.tick < *armed.firedAt + ticksOf(trigger.cooldown);
    return cooling ? phrase("it is cooling down") : "";
}

/// Nothing when the conditions are met. The words are there only while notes are kept.
std::optional<std::string> whyUnmet(World& game, const Firing& firing) {
    WorldState& world = game.state();
    const std::vector<TriggerTest>& tests = firing.armed->trigger->tests;
    std::string reasons;
    bool holds = true;
    for (int index = 0; index < std::ssize(tests); ++index) {
        const TriggerTest& test = tests[index];
        if (index > 0 && test.join == TriggerTest::Join::Or && std::exchange(holds, true)) {
            return std::nullopt;
        }
        if (!holds) {
            continue;
        }
        std::string found;
        try {
            holds = passes(game, test, firing, found) != test.negated;
        } catch (const Failure& failure) {
            reportAt(world, *firing.armed, {"if", index}, failure);
            found = failure.diagnostic.message;
            holds = false;
        }
        if (!holds && world.staging->triggers.keepsNotes) {
            const auto& schema = TriggerTest::schema();
            std::string need = rowWords(world.level->placed().get(), schema, schema.encode(test));
            need = test.negated ? phrase("not %1", need) : need;
            need += found.empty() ? "" : " (" + found + ')';
            reasons = reasons.empty() ? phrase("it needs: %1", need) : phrase("%1; or %2", reasons, need);
        }
    }
    return holds ? std::nullopt : std::optional(reasons);
}

bool isWaiting(const WorldState& world, Sequence& sequence) {
    const Staging& staging = *world.staging;
    std::erase_if(sequence.movers, [&](Handle mover) { return !staging.paths.journeys.contains(mover); });
    if (sequence.speech != 0) {
        const bool isLatest = sequence.speech == staging.dialogue.opened;
        if (isLatest && staging.dialogue.speech) {
            return true;
        }
        sequence.speech = 0;
        const Sequence::Step& question = sequence.question;
        if (const int answer = staging.dialogue.answer;
            isLatest && question.answers && answer >= 0 && answer < std::ssize(*question.answers)) {
            const std::vector<PlainStep>& steps = (*question.answers)[answer].steps;
            for (int index = int(steps.size()) - 1; index >= 0; --index) {
                sequence.steps.push_front(
                    {&steps[index], nullptr, question.path / "answers" / answer / "do" / index});
            }
        }
    }
    const bool waitsToSpeak = !sequence.steps.empty() &&
                              sequence.steps.front().step->kind == PlainStep::Kind::Say &&
                              staging.dialogue.speech;
    return sequence.ticks > 0 || sequence.travels || !sequence.movers.empty() || waitsToSpeak;
}

/// Returns whether it has more to do.
bool proceed(World& game, Sequence& sequence) {
    WorldState& world = game.state();
    while (!isWaiting(world, sequence) && spendOnTriggers(world, 1)) {
        if (sequence.steps.empty()) {
            sequence.armed->running = false;
            return false;
        }
        const Sequence::Step step = std::move(sequence.steps.front());
        sequence.steps.pop_front();
        try {
            performStep(game, sequence, step);
        } catch (const Failure& failure) {
            reportAt(world, *sequence.armed, step.path, failure);
            note(world, sequence, false, phrase("a step was skipped: %1", failure.diagnostic.message));
        }
    }
    return true;
}

void fire(World& game, const Firing& firing) {
    WorldState& world = game.state();
    ArmedTrigger& armed = *firing.armed;
    const Trigger& trigger = *armed.trigger;
    if (std::string rests = whyItRests(world, armed); !rests.empty()) {
        note(world, firing, false, std::move(rests));
        return;
    }
    const std::optional<std::string> unmet = whyUnmet(game, firing);
    const std::vector<TriggerStep>& steps = unmet ? trigger.otherwise : trigger.steps;
    if (unmet) {
        note(world, firing, false, steps.empty() ? *unmet : phrase("%1, so Else ran", *unmet));
    } else {
        note(world, firing, true, trigger.tests.empty() ? "" : phrase("its conditions are met"));
        // One that fires in every tick is one moment.
        if (!armed.firedAt || *armed.firedAt + 1 < world.tick) {
            noteMoment(world, Moment::Kind::Trigger, world.entities.find(firing.self),
                       triggerWords(world.level->placed().get(), trigger));
        }
        armed.firedAt = world.tick;
        if (trigger.remembered && trigger.runs == Trigger::Runs::Once && armed.isPlaced) {
            world.staging->kept[firing.level].entities[armed.owner].spent.push_back(armed.index);
        }
    }
    Sequence sequence{firing};
    for (int index = 0; index < std::ssize(steps); ++index) {
        sequence.steps.push_back({&steps[index], &steps[index].answers, {unmet ? "else" : "do", index}});
    }
    armed.running = true;
    if (proceed(game, sequence)) {
        world.staging->triggers.sequences.push_back(std::move(sequence));
    }
}

} // namespace

bool spendOnTriggers(const WorldState& world, std::size_t work) {
    return (world.staging->triggers.work += work) <= mostWorkInATick;
}

void fireWaitingTriggers(World& game) {
    WorldState& world = game.state();
    for (const Firing& firing : std::exchange(world.staging->triggers.waiting, {})) {
        if (spendOnTriggers(world, 1)) {
            fire(game, firing);
        }
    }
    if (!spendOnTriggers(world, 0)) {
        world.outbox.report(
            {AssetKey{AssetKind::Level, world.levelName}.path(), 0,
             phrase("triggers dealt with more than %1 entities in one tick, so events were missed",
                    mostWorkInATick)});
    }
}

void resumeSequences(World& game) {
    std::deque<Sequence>& sequences = game.state().staging->triggers.sequences;
    for (Sequence& sequence : std::exchange(sequences, {})) {
        sequence.ticks = std::max(sequence.ticks - 1, 0);
        sequence.travels = sequence.travels && !game.state().nextLevel.empty();
        if (proceed(game, sequence)) {
            sequences.push_back(std::move(sequence));
        }
    }
}

std::vector<TriggerNote> takeTriggerNotes(World& world) {
    TriggerState& state = world.state().staging->triggers;
    state.keepsNotes = true;
    const std::deque<TriggerNote> notes = std::exchange(state.notes, {});
    return {notes.begin(), notes.end()};
}

} // namespace retake
