#include "editor/prover/roles.h"

#include "editor/prover/fighting.h"
#include "runtime/content/health_components.h"
#include "runtime/world/staging.h"

namespace retake::prover {
namespace {

using Event = TriggerEvent::Kind;
using Step = PlainStep::Kind;

/// In pixels: a pushable thing that has moved less than this counts as lying where it was.
constexpr double pushGrain = 8;

struct Effects {
    bool finishes = false;
    bool changes = false;
    bool teleports = false;
    Harm harm = Harm::None;

    void add(const PlainStep& step, const std::string& level) {
        const bool onHero = step.who == Whom::Player || step.who == Whom::Other;
        switch (step.kind) {
        case Step::Win:
            finishes = true;
            break;
        case Step::GoTo:
            (step.level == level ? teleports : finishes) = true;
            break;
        case Step::Teleport:
            (onHero ? teleports : changes) = true;
            break;
        case Step::Lose:
            harm = Harm::Kills;
            break;
        case Step::Kill:
        case Step::Hurt:
            harm = onHero && (step.kind == Step::Kill || step.amount > 0)
                       ? std::max(harm, step.kind == Step::Kill ? Harm::Kills : Harm::Hurts)
                       : harm;
            changes = changes || !onHero;
            break;
        case Step::Set:
        case Step::Add:
        case Step::Toggle:
        case Step::Spawn:
        case Step::Destroy:
        case Step::SetField:
        case Step::Follow:
        case Step::Move:
        case Step::SetTiles:
        case Step::SetValues:
        case Step::ClearTiles:
        case Step::Signal:
        case Step::Call:
            changes = true;
            break;
        default:
            break;
        }
    }

    bool matter() const { return finishes || changes || teleports; }
};

Effects effectsOf(const Trigger& trigger, const std::string& level) {
    Effects effects;
    for (const auto* steps : {&trigger.steps, &trigger.otherwise}) {
        for (const TriggerStep& step : *steps) {
            effects.add(step, level);
            for (const Answer& answer : step.answers) {
                for (const PlainStep& each : answer.steps) {
                    effects.add(each, level);
                }
            }
        }
    }
    return effects;
}

bool waitsForHero(const WorldState& world, const Trigger& trigger, Handle owner) {
    const LiveEntity* hero = world.entities.players.first();
    const Event kind = trigger.event.kind;
    return trigger.enabled && hero &&
           (kind == Event::Interact || kind == Event::Action ||
            (kind < Event::Interact && isOfParty(world, trigger.event, {.self = owner}, *hero)));
}

Harm harmOfComponents(const WorldState& world, const Components& has) {
    if (has.hazard && has.hazard->active) {
        return Harm::Kills;
    }
    const DamageComponent* damage = has.damage.get();
    const LiveEntity* hero = world.entities.players.first();
    if (!hero || !damage || !damage->active || damage->amount <= 0 || damage->affects == Affects::Others ||
        !damage->hitBox.empty() || isFought(world, has)) {
        return Harm::None;
    }
    const HealthComponent* health = hero->components->health.get();
    if (health && !damage->team.empty() && damage->team == health->team) {
        return Harm::None;
    }
    return health && damage->amount < health->max ? Harm::Hurts : Harm::Kills;
}

void readTrigger(const WorldState& world, const LiveEntity& entity, const Trigger& trigger, Role& role) {
    const Effects effects = effectsOf(trigger, world.levelName);
    const Event kind = trigger.event.kind;
    const bool pressed = kind == Event::Interact || kind == Event::Action;
    const bool certain = trigger.tests.empty() && !pressed && kind != Event::Leave;
    for (const TriggerTest& test : trigger.tests) {
        if (test.kind == TriggerTest::Kind::Variable) {
            role.tested.push_back(test.variable);
        } else {
            role.onVariablesOnly = false;
        }
    }
    if (certain && effects.harm != Harm::None && !effects.finishes) {
        role.harm = std::max(role.harm, effects.harm);
    } else if (effects.matter()) {
        role.appeal = std::min(role.appeal, effects.finishes ? Appeal::Goal : Appeal::Strong);
        role.depends = role.depends || !trigger.tests.empty() || effects.teleports;
        role.onVariablesOnly = role.onVariablesOnly && !effects.teleports;
        role.teleports = role.teleports || (certain && effects.teleports);
        role.press |= pressed ? actionBits(world.input.actions, trigger.event.action) : 0;
    } else if (effects.harm == Harm::None) {
        return;
    }
    role.byArea = role.byArea || (kind != Event::Touch && !entity.components->goal);
}

} // namespace

void Roles::study(const Trigger& trigger, Handle owner) {
    const auto count = [&](const Party& party) {
        const auto key = Hasher()
                             .add(int(party.who))
                             .add(party.entity.bits)
                             .add(party.tag)
                             .add(party.prefab)
                             .add(owner.serial)
                             .value();
        counted_.emplace(key, std::pair(party, owner));
    };
    if (trigger.event.kind == Event::Variable) {
        tested_.insert(trigger.event.variable);
    } else if (trigger.event.kind == Event::Destroyed) {
        count(trigger.event);
    }
    for (const TriggerTest& test : trigger.tests) {
        if (test.kind == TriggerTest::Kind::Variable) {
            tested_.insert(test.variable);
        } else if (test.kind == TriggerTest::Kind::Count) {
            count(test);
        }
    }
}

void Roles::study(const WorldState& world) {
    for (const auto& [owner, triggers] : world.staging->triggers.owners) {
        for (const auto& armed : triggers) {
            if (effectsOf(*armed->trigger, world.levelName).matter()) {
                study(*armed->trigger, owner);
            }
        }
    }
    for (const LiveEntity* entity : world.entities.all.list()) {
        if (entity->components->script) {
            scripts_.insert(entity->components->script->script);
        }
    }
}

bool Roles::isCounted(const WorldState& world, const LiveEntity& entity) const {
    return std::ranges::any_of(counted_, [&](const auto& each) {
        return isOfParty(world, each.second.first, {.self = each.second.second}, entity);
    });
}

Role Roles::of(const WorldState& world, const LiveEntity& entity) const {
    const Components& has = *entity.components;
    Role role{.harm = entity.collider ? harmOfComponents(world, has) : Harm::None,
              .byArea = !entity.collider};
    if (has.triggers && has.triggers->active) {
        for (const Ptr<Trigger>& trigger : has.triggers->list) {
            if (trigger && waitsForHero(world, *trigger, entity.handle)) {
                readTrigger(world, entity, *trigger, role);
            }
        }
    }
    const auto appeal = [&](Appeal least) { role.appeal = std::min(role.appeal, least); };
    if (has.goal && entity.collider) {
        appeal(Appeal::Goal);
    }
    if (has.pickup && entity.collider) {
        const std::string& variable = has.pickup->variable;
        const bool scripted =
            !variable.empty() && std::ranges::any_of(scripts_, [&](const std::string& name) {
                const auto* script = world.project.find<Script>(name);
                return script && script->bytes.find(variable) != std::string::npos;
            });
        appeal(tested_.contains(variable) ? Appeal::Strong : scripted ? Appeal::Faint : Appeal::Idle);
    }
    if ((has.pickup || has.script) && entity.collider && isCounted(world, entity)) {
        appeal(Appeal::Strong);
    }
    if (has.script) {
        appeal(entity.isMover() || role.harm != Harm::None ? Appeal::Faint : Appeal::Weak);
        role.depends = true;
        role.onVariablesOnly = false;
        role.press |= actionBits(world.input.actions, "interact");
    }
    return role;
}

std::uint64_t Roles::variables(const WorldState& world) const {
    Hasher hasher;
    for (const std::string& name : tested_) {
        world.variables.all()[name].addTo(hasher);
    }
    return hasher.value();
}

std::uint64_t Roles::facts(const WorldState& world) const {
    Hasher hasher;
    hasher.add(variables(world));
    for (const auto& [owner, triggers] : world.staging->triggers.owners) {
        for (const auto& armed : triggers) {
            if (armed->firedAt && armed->trigger->event.kind <= Event::Action &&
                effectsOf(*armed->trigger, world.levelName).matter()) {
                hasher.add(armed->owner.bits).add(armed->index);
            }
        }
    }
    for (const LiveEntity* entity : world.entities.all.list()) {
        const Components& has = *entity->components;
        if (entity->isPlayer()) {
            Value(Components::schema().encode({.collider = has.collider,
                                               .platformer = has.platformer,
                                               .topDown = has.topDown,
                                               .gridMover = has.gridMover}))
                .addTo(hasher);
        } else if (entity->home.empty() && !has.goal && !has.triggers) {
            continue;
        } else if (isPushable(*entity) && !has.joint) {
            const Point place = (entity->position / pushGrain).rounded();
            hasher.add(place.x).add(place.y);
        } else if (has.goal || has.triggers || has.health || (entity->collider && entity->collider->solid) ||
                   (has.pickup && tested_.contains(has.pickup->variable)) || isCounted(world, *entity)) {
            hasher.add(entity->home.empty() ? 0 : entity->id.bits);
        }
    }
    return hasher.value();
}

std::set<Id> spentEntities(const WorldState& world) {
    std::set<Id> spent;
    for (const auto& [owner, triggers] : world.staging->triggers.owners) {
        const LiveEntity* entity = world.entities.find(owner);
        const bool isSpent = std::ranges::all_of(triggers, [](const auto& armed) {
            return armed->firedAt && armed->trigger->runs == Trigger::Runs::Once;
        });
        if (entity && isSpent && !triggers.empty() && !entity->components->goal &&
            !entity->components->script && !entity->components->pickup) {
            spent.insert(entity->id);
        }
    }
    return spent;
}

bool isPushable(const LiveEntity& entity) {
    const Components& has = *entity.components;
    return entity.collider && !entity.collider->sensor && !has.damage && !has.hazard &&
           (entity.isBody() || (has.gridMover && has.gridMover->pushable));
}

std::uint64_t moodOf(const WorldState& world, const LiveEntity& entity, const Role& role) {
    const Components& has = *entity.components;
    if (!has.script && !has.triggers && !has.damage) {
        return 0;
    }
    Hasher hasher;
    if (has.script) {
        hasher.add(has.script->script)
            .add(entity.isMover() ? "" : std::string_view(entity.clip))
            .add(entity.visible);
    } else {
        hasher.add(entity.id.bits).add(has.damage && has.damage->active);
    }
    for (const std::string& name : role.tested) {
        world.variables.all()[name].addTo(hasher);
    }
    return hasher.value();
}

} // namespace retake::prover
