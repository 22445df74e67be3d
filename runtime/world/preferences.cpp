#include "runtime/content/input_settings.h"
#include "runtime/world/save_state.h"
#include "runtime/world/saves.h"
#include "runtime/world/sound.h"
#include "runtime/world/world_state.h"

// The volumes and controls that a player chooses.
namespace retake {
namespace {

bool isSameEntry(const Action& a, const Action& b) {
    return a.name == b.name && a.player == b.player;
}

void remember(SaveState& saves, const Action& action) {
    std::erase_if(saves.data.controls, [&](const Action& old) { return isSameEntry(old, action); });
    saves.data.controls.push_back({action.name, action.controls, action.player});
    ++saves.revision;
}

} // namespace

double playersVolume(const WorldState& world, std::string_view bus) {
    for (const Bus& chosen : world.saves->data.volumes) {
        if (chosen.name == bus) {
            return chosen.volume;
        }
    }
    return 1;
}

void setPlayersVolume(WorldState& world, const std::string& bus, double volume) {
    requireBus(world, bus);
    std::vector<Bus>& volumes = world.saves->data.volumes;
    std::erase_if(volumes, [&](const Bus& old) { return old.name == bus; });
    volumes.push_back({bus, volume > 0 ? std::min(volume, 1.0) : 0});
    ++world.saves->revision;
}

void bindActions(SaveState& saves, const std::vector<Action>& projects) {
    saves.boundActions = projects;
    for (Action& action : saves.boundActions) {
        for (const Action& chosen : saves.data.controls) {
            action.controls = isSameEntry(action, chosen) ? chosen.controls : action.controls;
        }
    }
}

const std::vector<Action>& boundActions(const WorldState& world) {
    return world.saves->boundActions;
}

int findAction(const WorldState& world, std::string_view action, int player) {
    const std::vector<Action>& actions = boundActions(world);
    int found = -1;
    for (int entry = 0; entry < std::ssize(actions); ++entry) {
        if (!action.empty() && actions[entry].name == action &&
            (found < 0 || actions[entry].player == player)) {
            found = entry;
        }
    }
    return found;
}

void rebind(WorldState& world, int entry, const std::string& control) {
    const bool onController = isControllerControl(control);
    const auto isOfItsKind = [&](const std::string& other) {
        return isControllerControl(other) == onController;
    };
    std::vector<Action>& actions = world.saves->boundActions;
    Action& changed = actions.at(entry);
    // Actions that were made to share it go on doing so.
    const bool hadIt = std::ranges::count(changed.controls, control) > 0;
    const auto first = std::ranges::find_if(changed.controls, isOfItsKind);
    const std::string replaced = first == changed.controls.end() ? "" : *first;
    std::erase_if(changed.controls, isOfItsKind);
    changed.controls.insert(onController ? changed.controls.end() : changed.controls.begin(), control);
    remember(*world.saves, changed);

    for (Action& other : actions) {
        const bool sharesDevice =
            !onController || other.player == changed.player || other.player * changed.player == 0;
        if (!hadIt && &other != &changed && sharesDevice && std::erase(other.controls, control) > 0) {
            if (!replaced.empty() && std::ranges::none_of(other.controls, isOfItsKind)) {
                other.controls.insert(onController ? other.controls.end() : other.controls.begin(), replaced);
            }
            remember(*world.saves, other);
        }
    }
}

void resetControls(WorldState& world) {
    world.saves->data.controls.clear();
    ++world.saves->revision;
    bindActions(*world.saves, world.input.actions);
}

} // namespace retake
