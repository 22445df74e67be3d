#include "editor/core/part_checks.h"

#include "runtime/base/text.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/collision_settings.h"
#include "runtime/content/movement_components.h"
#include "runtime/content/spawner_component.h"
#include "runtime/world/action_state.h"

namespace retake {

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
    if (moverOf(components)) {
        const std::string mover = moverKeyOf(components);
        for (const char* other : {"top_down", "grid_mover", "body"}) {
            if (other != mover) {
                warn(other, {},
                     inQuotes(other) + " does nothing beside " + inQuotes(mover) + "; remove one of them");
            }
        }
        const Dashing* dashing = components.platformer
                                     ? static_cast<const Dashing*>(components.platformer.get())
                                     : components.topDown.get();
        if (dashing && dashing->dash && followsActions(components)) {
            checkAction(mover.c_str(), {"dash_action", "dash"}, dashing->dashAction);
        }
    }
    if (const Ptr<SpawnerComponent>& spawner = components.spawner;
        spawner && spawner->on == SpawnOn::Action) {
        checkAction("spawner", {"action", "on"}, spawner->action);
    } else if (spawner && spawner->on == SpawnOn::Signal && spawner->signal.empty()) {
        warn("spawner", {"signal", "on"}, "the spawner waits for a signal, but names none");
    }
    return problems;
}

} // namespace retake
