#include "runtime/content/trigger_words.h"
#include "runtime/render/pixel_font.h"
#include "runtime/world/area.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/movers.h"
#include "runtime/world/staging.h"

#include <utility>

namespace retake {
namespace {

using Event = TriggerEvent::Kind;

constexpr double interactReach = 4;

Value watched(const WorldState& world, const TriggerEvent& event) {
    return event.kind == Event::Death ? Value(world.deaths) : world.variables.all()[event.variable];
}

bool isSpent(const WorldState& world, Id owner, int index) {
    const auto level = world.staging->kept.find(world.levelName);
    return level != world.staging->kept.end() && level->second.entities.contains(owner) &&
           std::ranges::count(level->second.entities.at(owner).spent, index) > 0;
}

/// Those that an edit has left alone keep their state.
void arm(WorldState& world, const LiveEntity* entity) {
    const Props<LevelProps>& level = world.level->placed()->props;
    const std::vector<Ptr<Trigger>>& triggers = entity ? entity->components->triggers->list : level->triggers;
    const Record components = entity ? mergedComponents(entity->prefab.get(), entity->props()) : Record();
    const List& written = entity ? triggersIn(components) : level.record()["triggers"].list();

    TriggerState::Triggers& armed = world.staging->triggers.owners[entity ? entity->handle : Handle{}];
    TriggerState::Triggers old = std::exchange(armed, {});
    for (int index = 0; index < std::ssize(triggers); ++index) {
        if (!triggers[index]) {
            continue;
        }
        const Value record = index < std::ssize(written) ? written[index] : Value();
        const auto same =
            std::ranges::find_if(old, [&](const auto& each) { return each && each->written == record; });
        if (same != old.end()) {
            armed.push_back(std::exchange(*same, nullptr));
            armed.back()->index = index;
            continue;
        }
        const Id owner = entity ? entity->id : Id{};
        const std::string file = entity ? originOf(world, *entity, "triggers", "list").file
                                        : AssetKey{AssetKind::Level, world.levelName}.path();
        armed.push_back(std::make_shared<ArmedTrigger>(
            ArmedTrigger{triggers[index], record, file, owner, index, !entity || !entity->home.empty()}));
        armed.back()->seen = watched(world, triggers[index]->event);
        if (isSpent(world, owner, index)) {
            armed.back()->firedAt = world.tick;
        }
    }
}

void armStale(WorldState& world) {
    TriggerState& state = world.staging->triggers;
    const Props<LevelProps>& level = world.level->placed()->props;
    const bool levelChanged = !state.level || &state.level->record() != &level.record();
    if (!levelChanged && state.stale.empty()) {
        return;
    }
    if (levelChanged) {
        state.level = level;
        arm(world, nullptr);
    }
    for (const Handle handle : std::exchange(state.stale, {})) {
        if (const LiveEntity* entity = world.entities.find(handle); entity && entity->components->triggers) {
            arm(world, entity);
        }
    }
    state.listeners.clear();
    state.frameListeners.clear();
    for (const auto& [owner, triggers] : state.owners) {
        for (const auto& armed : triggers) {
            if (const Event kind = armed->trigger->event.kind;
                kind == Event::Signal || kind == Event::Destroyed) {
                state.listeners.emplace_back(owner, armed);
            } else if ((kind == Event::FrameEvent || kind == Event::ClipEnd) &&
                       armed->trigger->event.who != Whom::This) {
                state.frameListeners.emplace_back(owner, armed);
            }
        }
    }
}

bool isActive(const WorldState& world, Handle owner, const ArmedTrigger& armed) {
    const LiveEntity* entity = world.entities.find(owner);
    return armed.trigger->enabled &&
           (!owner || (entity && entity->components->triggers && entity->components->triggers->active));
}

Firing firingOf(const WorldState& world, const std::shared_ptr<ArmedTrigger>& armed, Handle self,
                Handle other = {}) {
    const LiveEntity* owner = world.entities.find(self);
    const LiveEntity* cause = world.entities.find(other);
    const Vec2 at = owner ? footOf(*owner) : Box::of(world.camera.view()).center();
    return {armed, world.levelName, self, other, at, cause ? footOf(*cause) : at};
}

/// Those of the event's party that meet the entity now, in the order of making.
std::vector<Handle> meeting(const WorldState& world, const Firing& firing, const LiveEntity& self) {
    const TriggerEvent& event = firing.armed->trigger->event;
    const bool interacts = event.kind == Event::Interact;
    const bool byCollider = event.kind == Event::Touch && self.collider;
    const Area area(self);
    std::vector<LiveEntity*> near;
    if (interacts || event.who == Whom::Player) {
        near = world.entities.players.list();
    } else {
        world.colliders.collect((byCollider ? self.bounds : area.bounds()).grown(touchSlack), near);
        // A grid mover touches what it walks into from a cell away.
        near.insert(near.end(), self.touching.begin(), self.touching.end());
        std::sort(near.begin(), near.end(), madeBefore);
        near.erase(std::unique(near.begin(), near.end()), near.end());
    }
    spendOnTriggers(world, near.size());
    std::vector<Handle> found;
    for (const LiveEntity* other : near) {
        if (other != &self && !other->destroyed && other->collider &&
            (interacts || isOfParty(world, event, firing, *other)) &&
            (byCollider ? collidersTouch(self, *other) || isBumping(*other, self) || isBumping(self, *other)
                        : area.overlaps(steadyBounds(*other).grown(interacts ? interactReach : 0)))) {
            found.push_back(other->handle);
        }
    }
    return found;
}

void findMeetings(WorldState& world, const std::shared_ptr<ArmedTrigger>& armed, const LiveEntity& self) {
    TriggerState& state = world.staging->triggers;
    const TriggerEvent& event = armed->trigger->event;
    const std::vector<Handle> before =
        std::exchange(armed->inside, meeting(world, {.armed = armed, .self = self.handle}, self));
    const std::vector<Handle>& now = armed->inside;
    std::vector<Handle> causes;
    if (event.kind == Event::Stay) {
        causes = now;
    } else if (event.kind == Event::Leave) {
        std::ranges::set_difference(before, now, std::back_inserter(causes));
    } else if (event.kind != Event::Interact) {
        std::ranges::set_difference(now, before, std::back_inserter(causes));
    } else if (!now.empty() && !playersRest(world)) {
        if (world.input.pressed(event.action)) {
            causes = {now.front()};
        } else if (!armed->running && (!armed->firedAt || armed->trigger->runs != Trigger::Runs::Once)) {
            const Box bounds = Area(self).bounds();
            const double top = std::min(bounds.min.y, steadyBounds(*world.entities.find(now.front())).min.y);
            state.prompts.emplace_back(Vec2{bounds.center().x, top}, event.prompt);
        }
    }
    for (const Handle cause : causes) {
        state.waiting.push_back(firingOf(world, armed, self.handle, cause));
    }
}

/// For the events that need no area.
bool hasCome(const WorldState& world, ArmedTrigger& armed) {
    const TriggerEvent& event = armed.trigger->event;
    switch (event.kind) {
    case Event::Action:
        return world.input.pressed(event.action) && !playersRest(world);
    case Event::Timer: {
        const std::int64_t counted = armed.age - ticksOf(event.delay);
        return counted > 0 && counted % std::max(ticksOf(event.seconds), 1) == 0;
    }
    case Event::Variable:
    case Event::Death:
        return std::exchange(armed.seen, watched(world, event)) != watched(world, event);
    case Event::Start:
        return armed.age == 1;
    default:
        return false;
    }
}

void findEvents(WorldState& world, Handle owner, const std::shared_ptr<ArmedTrigger>& armed) {
    const LiveEntity* self = world.entities.find(owner);
    // A pickup is taken in the very tick of its touch.
    const Event kind = armed->trigger->event.kind;
    const bool isOver = self && self->destroyed && kind != Event::Touch && kind != Event::Enter;
    if (!isActive(world, owner, *armed) || isOver) {
        armed->inside.clear();
        armed->seen = watched(world, armed->trigger->event);
        return;
    }
    ++armed->age;
    if (kind <= Event::Interact) {
        if (self && spendOnTriggers(world, 1)) {
            findMeetings(world, armed, *self);
        }
    } else if (hasCome(world, *armed)) {
        const LiveEntity* player = world.entities.players.first();
        world.staging->triggers.waiting.push_back(
            firingOf(world, armed, owner, player ? player->handle : Handle{}));
    }
}

} // namespace

void stepTriggers(World& game) {
    WorldState& world = game.state();
    TriggerState& state = world.staging->triggers;
    state.work = 0;
    stepDialogue(world);
    resumeSequences(game);
    armStale(world);
    state.prompts.clear();
    for (auto each = state.owners.begin(); each != state.owners.end();) {
        const LiveEntity* entity = world.entities.find(each->first);
        if (each->first && !(entity && entity->components->triggers)) {
            each = state.owners.erase(each);
            continue;
        }
        for (const auto& armed : each->second) {
            findEvents(world, each->first, armed);
        }
        ++each;
    }
    fireWaitingTriggers(game);
}

void settleInDoors(WorldState& world, Handle owner) {
    const LiveEntity* self = world.entities.find(owner);
    const auto found = world.staging->triggers.owners.find(owner);
    if (!self || found == world.staging->triggers.owners.end()) {
        return;
    }
    for (const auto& armed : found->second) {
        const Trigger& trigger = *armed->trigger;
        const bool isDoor = std::ranges::any_of(trigger.steps, [](const TriggerStep& step) {
            return step.kind == PlainStep::Kind::GoTo || step.kind == PlainStep::Kind::Teleport;
        });
        if (isDoor && (trigger.event.kind == Event::Enter || trigger.event.kind == Event::Touch)) {
            armed->inside = meeting(world, {.armed = armed, .self = owner}, *self);
        }
    }
}

void greetLevel(World& game) {
    WorldState& world = game.state();
    if (world.staging->triggers.level) {
        return;
    }
    armStale(world);
    for (const auto& [owner, triggers] : world.staging->triggers.owners) {
        for (const auto& armed : triggers) {
            if (armed->trigger->event.kind == Event::Start) {
                findEvents(world, owner, armed);
            }
        }
        settleInDoors(world, owner);
    }
    fireWaitingTriggers(game);
    removeDestroyed(world);
}

void triggersHear(WorldState& world, const Signal& signal) {
    armStale(world);
    if (!spendOnTriggers(world, world.staging->triggers.listeners.size())) {
        return;
    }
    for (const auto& [owner, armed] : world.staging->triggers.listeners) {
        const TriggerEvent& event = armed->trigger->event;
        if (event.kind == Event::Signal && event.signal == signal.name && isActive(world, owner, *armed)) {
            world.staging->triggers.waiting.push_back(firingOf(world, armed, owner, signal.source));
        }
    }
}

void triggersSeeDestroyed(WorldState& world, const LiveEntity& entity) {
    armStale(world);
    if (!spendOnTriggers(world, world.staging->triggers.listeners.size())) {
        return;
    }
    for (const auto& [owner, armed] : world.staging->triggers.listeners) {
        const TriggerEvent& event = armed->trigger->event;
        if (event.kind == Event::Destroyed && isOfParty(world, event, {.self = owner}, entity) &&
            isActive(world, owner, *armed)) {
            world.staging->triggers.waiting.push_back(firingOf(world, armed, owner, entity.handle));
        }
    }
}

void triggersSeeFrame(WorldState& world, const LiveEntity& entity, Event kind, const std::string& name) {
    armStale(world);
    TriggerState& state = world.staging->triggers;
    const auto tell = [&](Handle owner, const std::shared_ptr<ArmedTrigger>& armed) {
        const TriggerEvent& event = armed->trigger->event;
        const bool isNamed =
            kind == Event::FrameEvent ? event.frameEvent == name : event.clip.empty() || event.clip == name;
        if (event.kind == kind && isNamed && isOfParty(world, event, {.self = owner}, entity) &&
            isActive(world, owner, *armed)) {
            state.waiting.push_back(firingOf(world, armed, owner, entity.handle));
        }
    };
    if (const auto own = state.owners.find(entity.handle); own != state.owners.end()) {
        for (const auto& armed : own->second) {
            if (armed->trigger->event.who == Whom::This) {
                tell(entity.handle, armed);
            }
        }
    }
    if (spendOnTriggers(world, state.frameListeners.size())) {
        for (const auto& [owner, armed] : state.frameListeners) {
            tell(owner, armed);
        }
    }
}

void leaveTriggers(TriggerState& triggers) {
    triggers.owners.erase(Handle{});
    triggers.level.reset();
    triggers.waiting.clear();
    triggers.prompts.clear();
    std::erase_if(triggers.sequences, [](Sequence& sequence) {
        // Its owner may be carried along.
        sequence.armed->running = sequence.travels;
        return !sequence.travels;
    });
}

void drawPrompts(const WorldState& world, DrawList& list) {
    constexpr Color dark{0xff1b1d24};
    const int bob = int(world.tick / 20 % 2);
    for (const auto& [place, text] : world.staging->triggers.prompts) {
        const Point tip = place.rounded() - world.camera.view().topLeft() - Point{0, 5 + bob};
        for (int row = 0; row < 5; ++row) {
            list.fill({tip.x - row, tip.y - row, 2 * row + 1, 1}, {dark});
        }
        for (int row = 0; row < 3; ++row) {
            list.fill({tip.x - row, tip.y - row - 1, 2 * row + 1, 1}, {Color{0xffffd866}});
        }
        drawText(list, world.variables.substituted(text), tip - Point{0, 4 + textLineHeight - bob},
                 {Color::white(), dark, 1, TextAlign::Center});
    }
}

void hashTriggers(const TriggerState& triggers, Hasher& hasher) {
    for (const auto& [owner, list] : triggers.owners) {
        for (const auto& armed : list) {
            hasher.add(armed->age).add(armed->firedAt.value_or(-1)).add(armed->inside.size());
        }
    }
    for (const Sequence& sequence : triggers.sequences) {
        hasher.add(sequence.self.serial)
            .add(sequence.other.serial)
            .add(sequence.steps.size())
            .add(sequence.ticks);
    }
}

} // namespace retake
