#include "editor/core/part_checks.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/collision_settings.h"
#include "runtime/content/health_components.h"
#include "runtime/content/movement_components.h"
#include "runtime/content/particles_component.h"
#include "runtime/content/shown_frame.h"
#include "runtime/content/spawner_component.h"
#include "runtime/world/action_state.h"

namespace retake {
namespace {

std::string markFault(const Project& project, const Components& owner, MarkKind kind,
                      const std::string& name) {
    const std::string& sprite = orDefaults(owner.sprite).sprite;
    // A missing sprite is reported as that.
    const bool isMissing = !sprite.empty() && !project.find<Sprite>(sprite);
    return name.empty() || isMissing ? "" : whyNoMark(project.find<Sprite>(sprite), sprite, kind, name);
}

} // namespace

std::string attachmentFault(const Project& project, const Level& level, const EntityProps& entity) {
    const auto* prefab = project.find<Prefab>(entity.prefab);
    if (!entity.components["sprite"].record()["attach_to"].isSet() &&
        (!prefab || orDefaults(prefab->props->components.sprite).attachTo.empty())) {
        return "";
    }
    const auto componentsOf = [&](const EntityProps& props) {
        return resolveComponents(project.get<Prefab>(props.prefab), props);
    };
    const Ptr<Components> own = componentsOf(entity);
    const std::string& point = orDefaults(own->sprite).attachTo;
    if (point.empty()) {
        return "";
    }
    if (moverOf(*own) || own->body) {
        return phrase("a mover or body cannot be attached to the point %1", inQuotes(point));
    }
    if (!entity.parent) {
        // A script may give it one.
        return own->script
                   ? ""
                   : phrase("the entity is attached to the point %1, but has no parent", inQuotes(point));
    }
    const Entity* parent = level.findEntity(entity.parent);
    const std::string fault =
        parent ? markFault(project, *componentsOf(*parent->props), MarkKind::Point, point) : "";
    return fault.empty() ? "" : phrase("its parent has %1", fault);
}

Diagnostics checkParts(const Project& project, const Components& components, const Record& own) {
    Diagnostics problems;
    // At the first of the keys that it sets, or with no keys at the component.
    const auto warn = [&](const char* component, std::initializer_list<const char*> keys,
                          const std::string& message) {
        const auto* key = std::ranges::find_if(
            keys, [&](const char* each) { return own[component].record()[each].isSet(); });
        if (const Value& blamed = key == keys.end() ? own[component] : own[component].record()[*key];
            blamed.isSet() && (key != keys.end() || keys.size() == 0)) {
            problems.push_back({"", blamed.line(), message, Severity::Warning});
        }
    };
    const auto checkAction = [&](const char* component, std::initializer_list<const char*> keys,
                                 const std::string& action) {
        if (actionBits(project.settings->actions, action) == 0) {
            warn(component, keys, whyNoAction(project.settings->actions, action));
        }
    };

    const CollisionSettings& collision = orDefaults(project.settings->collision);
    if (components.collider && collision.bitOf(components.collider->layer) == 0) {
        warn("collider", {"layer"}, collision.whyNoLayer(components.collider->layer));
    }
    // Another sprite may be what broke a name that it inherits.
    const auto checkArt = [&](const char* component, const char* key, const std::string& fault) {
        if (!fault.empty()) {
            own[component].record()[key].isSet() ? warn(component, {key}, fault)
                                                 : warn("sprite", {"sprite"}, fault);
        }
    };
    const SpawnerComponent& spawning = orDefaults(components.spawner);
    checkArt("collider", "hit_box",
             markFault(project, components, MarkKind::Box, orDefaults(components.collider).hitBox));
    checkArt("damage", "hit_box",
             markFault(project, components, MarkKind::Box, orDefaults(components.damage).hitBox));
    checkArt("spawner", "point", markFault(project, components, MarkKind::Point, spawning.point));
    if (spawning.on == SpawnOn::FrameEvent && spawning.frameEvent.empty()) {
        warn("spawner", {"frame_event", "on"}, phrase("the spawner waits for a frame event, but names none"));
    } else if (spawning.on == SpawnOn::FrameEvent) {
        checkArt("spawner", "frame_event",
                 markFault(project, components, MarkKind::Event, spawning.frameEvent));
    }
    if (moverOf(components)) {
        const std::string mover = moverKeyOf(components);
        for (const char* other : {"top_down", "grid_mover", "body"}) {
            if (other != mover) {
                warn(other, {},
                     phrase("%1 does nothing beside %2; remove one of them", inQuotes(other),
                            inQuotes(mover)));
            }
        }
        const Dashing* dashing = dashingOf(components);
        if (dashing && dashing->dash && followsActions(components)) {
            checkAction(mover.c_str(), {"dash_action", "dash"}, dashing->dashAction);
        }
    }
    if (const Ptr<SpawnerComponent>& spawner = components.spawner;
        spawner && spawner->on == SpawnOn::Action) {
        checkAction("spawner", {"action", "on"}, spawner->action);
    } else if (spawner && spawner->on == SpawnOn::Signal && spawner->signal.empty()) {
        warn("spawner", {"signal", "on"}, phrase("the spawner waits for a signal, but names none"));
    }
    if (const std::string excess = orDefaults(components.particles).excess(); !excess.empty()) {
        warn("particles", {"rate", "burst", "lifetime", "interval"}, excess);
    }
    return problems;
}

} // namespace retake
