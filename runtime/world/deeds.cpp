#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen.h"
#include "runtime/world/screen_state.h"
#include "runtime/world/start.h"
#include "runtime/world/systems.h"

// What buttons and the items of menus do.
namespace retake {
namespace {

Handle menuOf(WorldState& world, const MenuItem& item, const LiveEntity& opener) {
    if (const LiveEntity* placed = world.entities.find(item.menu)) {
        return placed->handle;
    }
    if (item.menuPrefab.empty()) {
        throw Failure("", 0, phrase("choose the menu that it opens"));
    }
    if (const LiveEntity* made = world.entities.byPrefab[item.menuPrefab].first()) {
        return made->handle;
    }
    requireAsset(world.project, {AssetKind::Prefab, item.menuPrefab});
    return spawnEntity(world, {{"prefab", item.menuPrefab}}, opener.position, &opener).handle;
}

void changeVolume(WorldState& world, const std::string& bus, int side) {
    constexpr int steps = 10;
    const int step = roundToInt(playersVolume(world, bus) * steps);
    const int next = side == 0 ? (step + 1) % (steps + 1) : std::clamp(step + side, 0, steps);
    setPlayersVolume(world, bus, double(next) / steps);
}

void recordVariable(WorldState& world, const std::string& variable) {
    const Value& value = world.variables.all()[variable];
    const std::optional<double> score = value.isSet() ? parseNumber(value.text()) : 0.0;
    if (!score) {
        throw Failure("", 0, phrase("the variable %1 is not a number", inQuotes(variable)));
    }
    recordScore(world, variable, *score);
}

void goToLevel(WorldState& world, const std::string& level) {
    const std::string name = level.empty() ? firstLevelName(world.project) : level;
    requireAsset(world.project, {AssetKind::Level, name});
    world.nextLevel = name;
}

void perform(WorldState& world, const LiveEntity& entity, const MenuItem& item, int side) {
    switch (item.does) {
    case Deed::Signal:
        return;
    case Deed::GoToLevel:
        return goToLevel(world, item.level);
    case Deed::RestartLevel:
        return goToLevel(world, world.levelName);
    case Deed::NewGame:
        return startNewGame(world, item.level);
    case Deed::OpenMenu:
        return openMenu(world, menuOf(world, item, entity));
    case Deed::CloseMenu:
        return closeMenu(world);
    case Deed::Save:
        saveGame(world);
        return closeMenu(world);
    case Deed::Load:
        loadGame(world);
        return;
    case Deed::RecordScore:
        return recordVariable(world, item.variable);
    case Deed::Rebind:
        return startRebinding(world, item.action, item.player);
    case Deed::ResetControls:
        return resetControls(world);
    case Deed::Volume:
        return changeVolume(world, item.bus, side);
    case Deed::Quit:
        return quitGame(world);
    }
}

} // namespace

bool isEnabled(const WorldState& world, const MenuItem& item) {
    return item.does != Deed::Load || hasSavedGame(world);
}

void carryOut(WorldState& world, LiveEntity& entity, const char* component, MenuItem item, int side) {
    if (!isEnabled(world, item)) {
        return;
    }
    playFieldSound(world, entity, component, "press_sound");
    try {
        perform(world, entity, item, side);
    } catch (const Failure& failure) {
        Diagnostic problem = originOf(world, entity, component, entity.components->menu ? "items" : "does");
        problem.message = inQuotes(item.text) + ": " + failure.diagnostic.message;
        world.outbox.report(std::move(problem));
    }
    if (!item.signal.empty()) {
        sendSignal(world, {std::move(item.signal), entity.handle});
    }
}

} // namespace retake
