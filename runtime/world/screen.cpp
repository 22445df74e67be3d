#include "runtime/world/screen.h"

#include "runtime/base/phrase.h"
#include "runtime/world/save_state.h"
#include "runtime/world/saves.h"
#include "runtime/world/screen_state.h"
#include "runtime/world/systems.h"

#include <utility>

namespace retake {
namespace {

constexpr int rebindTicks = 5 * ticksPerSecond;

void setOpen(WorldState& world, LiveEntity& entity, bool open) {
    entity.setFields.set("menu", entity.setFields["menu"].record().with("open", open));
    defineEntity(world, entity, entity.source);
}

bool pressed(const WorldState& world, MenuKey key) {
    return world.screen->heardKeys && world.input.pressed(key);
}

/// Of the action that a field names, if any. Reports one that the project lacks.
bool pressedAction(WorldState& world, const LiveEntity& entity, const char* component, const char* key,
                   const std::string& action) {
    if (!action.empty() && actionBits(world.input.actions, action) == 0) {
        reportField(world, entity, component, key, whyNoAction(world.input.actions, action));
    }
    return world.input.pressed(action);
}

/// -1, 0 or 1.
int pressedWay(const WorldState& world, MenuKey back, MenuKey forward) {
    return int(pressed(world, forward)) - int(pressed(world, back));
}

/// A pointer that lies still leaves the choice to the keys.
bool pointerStirs(const ActionState& input) {
    return input.now.pointer != input.before.pointer || input.now.pointerDown != input.before.pointerDown;
}

/// If a click began and ended on the item: -1 left of the middle of its value, or else 1.
std::optional<int> clickOn(const WorldState& world, const MenuItem& item, const ControlLook& look,
                           Rect area) {
    const ActionState& input = world.input;
    const Point at = input.now.pointer;
    if (input.now.pointerDown || !input.before.pointerDown || !area.contains(at) ||
        !area.contains(input.dragStart)) {
        return std::nullopt;
    }
    const TextStyle style = styleOf(world, look);
    return at.x < area.right() - paddingFor(style) - measureText(labelOf(world, item).value, style).x / 2 ? -1
                                                                                                          : 1;
}

void hearNewControl(WorldState& world) {
    ScreenState& screen = *world.screen;
    const int control = world.input.now.control;
    const bool isKnown = control >= 0 && control < std::ssize(controlNames());
    if (isKnown && controlNames()[control] != "escape") {
        rebind(world, screen.rebinding, controlNames()[control]);
    }
    if (isKnown || --screen.rebindTicksLeft <= 0) {
        screen.rebinding = -1;
        // The click that was bound must not also choose the item again.
        world.input.dragStart = {-limits::screenSide, -limits::screenSide};
    }
    world.input.ignoreHeld();
}

void workMenu(WorldState& world, LiveEntity& entity) {
    const Ptr<MenuComponent> menu = entity.components->menu;
    const MenuLayout layout = layOut(world, *menu);
    const int count = int(menu->items.size());
    ScreenState::OpenMenu& state = world.screen->menus.back();
    const int before = state.chosen;
    std::optional<int> side;
    if (count > 0) {
        state.chosen =
            floorMod(std::min(before, count - 1) + pressedWay(world, MenuKey::Up, MenuKey::Down), count);
        state.firstShown = std::min(state.firstShown, count - layout.rowsShown);
        for (int place = 0; place < layout.rowsShown && pointerStirs(world.input); ++place) {
            if (layout.row(place).contains(world.input.now.pointer)) {
                state.chosen = state.firstShown + place;
                side = clickOn(world, menu->items[state.chosen], *menu, layout.row(place));
            }
        }
        // A neighbour stays in view, which lets the pointer scroll too.
        const int margin = layout.rowsShown > 2 ? 1 : 0;
        const int first =
            std::clamp(state.firstShown, state.chosen + margin + 1 - layout.rowsShown, state.chosen - margin);
        state.firstShown = std::clamp(first, 0, count - layout.rowsShown);

        const int way = pressedWay(world, MenuKey::Left, MenuKey::Right);
        if (pressed(world, MenuKey::Accept) || (way != 0 && menu->items[state.chosen].does == Deed::Volume)) {
            side = way;
        }
    }
    if (state.chosen != before) {
        playFieldSound(world, entity, "menu", "move_sound");
    }
    if (side) {
        carryOut(world, entity, "menu", menu->items[state.chosen], *side);
        world.input.ignoreHeld();
    } else if ((menu->canClose && pressed(world, MenuKey::Back)) || world.input.pressed(menu->opensOn)) {
        closeMenu(world);
    }
}

/// While there is a player to steer, the keys are the player's.
bool buttonsTakeKeys(const WorldState& world) {
    return world.entities.players.empty() || world.winMessage;
}

std::vector<LiveEntity*> buttonsOf(const WorldState& world) {
    std::vector<LiveEntity*> buttons = visibleScreenEntities(world);
    std::erase_if(buttons, [](const LiveEntity* entity) { return !entity->components->button; });
    return buttons;
}

/// The nearest that lies that way, straight ahead counting for most; or else `from`.
LiveEntity* buttonToward(const WorldState& world, const std::vector<LiveEntity*>& buttons, LiveEntity* from,
                         Vec2 way) {
    const auto middleOf = [&](const LiveEntity* entity) {
        return Box::of(areaOf(world, *entity->components->button)).center();
    };
    LiveEntity* nearest = from;
    double least = 0;
    for (LiveEntity* other : buttons) {
        const Vec2 away = middleOf(other) - middleOf(from);
        const double cost = dot(away, way) + 2 * std::abs(cross(away, way));
        if (dot(away, way) > 0 && (nearest == from || cost < least)) {
            nearest = other;
            least = cost;
        }
    }
    return nearest;
}

LiveEntity* chooseButton(const WorldState& world, const std::vector<LiveEntity*>& buttons) {
    const auto kept = std::ranges::find(buttons, world.screen->chosenButton, &LiveEntity::handle);
    LiveEntity* chosen = nullptr;
    if (buttonsTakeKeys(world) && !buttons.empty()) {
        const Point way{pressedWay(world, MenuKey::Left, MenuKey::Right),
                        pressedWay(world, MenuKey::Up, MenuKey::Down)};
        const auto topmost = std::ranges::min_element(buttons, {}, [&](const LiveEntity* entity) {
            const Rect area = areaOf(world, *entity->components->button);
            return std::pair(area.y, area.x);
        });
        chosen = kept == buttons.end() ? *topmost : buttonToward(world, buttons, *kept, Vec2::of(way));
    }
    for (LiveEntity* entity : buttons) {
        const bool points = pointerStirs(world.input) || (!buttonsTakeKeys(world) && kept != buttons.end());
        if (points && areaOf(world, *entity->components->button).contains(world.input.now.pointer)) {
            chosen = entity;
        }
    }
    return chosen;
}

void workButtons(WorldState& world) {
    const std::vector<LiveEntity*> buttons = buttonsOf(world);
    LiveEntity* chosen = chooseButton(world, buttons);
    const Handle before = std::exchange(world.screen->chosenButton, chosen ? chosen->handle : Handle{});
    if (chosen && chosen->handle != before && (before || pointerStirs(world.input))) {
        playFieldSound(world, *chosen, "button", "move_sound");
    }
    for (LiveEntity* entity : buttons) {
        const ButtonComponent& button = *entity->components->button;
        const std::optional<int> click =
            entity == chosen ? clickOn(world, button, button, areaOf(world, button)) : std::nullopt;
        const bool accepted = entity == chosen && buttonsTakeKeys(world) && pressed(world, MenuKey::Accept);
        if (click || accepted || pressedAction(world, *entity, "button", "shortcut", button.shortcut)) {
            carryOut(world, *entity, "button", button, click.value_or(0));
        }
        if (click || accepted) {
            world.input.ignoreHeld();
        }
    }
}

bool openOnAction(WorldState& world) {
    for (const LiveEntity* entity : world.entities.screenParts.list()) {
        if (entity->components->menu &&
            pressedAction(world, *entity, "menu", "opens_on", entity->components->menu->opensOn)) {
            openMenu(world, entity->handle);
            return true;
        }
    }
    return false;
}

bool isPaused(const WorldState& world) {
    return std::ranges::any_of(world.screen->menus, [&](const ScreenState::OpenMenu& menu) {
        return world.entities.find(menu.entity)->components->menu->pauses;
    });
}

} // namespace

void openMenu(WorldState& world, Handle menu) {
    LiveEntity* entity = world.entities.find(menu);
    if (!entity || !entity->components->menu) {
        throw Failure("", 0, phrase("that entity has no menu component"));
    }
    std::erase_if(world.screen->menus,
                  [&](const ScreenState::OpenMenu& open) { return open.entity == menu; });
    setOpen(world, *entity, true);
    followMenus(world);
}

void closeMenu(WorldState& world) {
    if (LiveEntity* entity = shownMenuEntity(world)) {
        setOpen(world, *entity, false);
        followMenus(world);
        world.input.ignoreHeld();
    }
}

Handle shownMenu(const WorldState& world) {
    const LiveEntity* entity = shownMenuEntity(world);
    return entity ? entity->handle : Handle{};
}

void startRebinding(WorldState& world, const std::string& action, int player) {
    world.input.require(action);
    world.screen->rebinding = findAction(world, action, player);
    world.screen->rebindTicksLeft = rebindTicks;
}

bool isRebinding(const WorldState& world) {
    return world.screen->rebinding >= 0;
}

void quitGame(WorldState& world) {
    world.screen->quits = true;
}

bool wantsToQuit(const WorldState& world) {
    return world.screen->quits;
}

void beginScreen(WorldState& world) {
    world.screen = std::make_shared<ScreenState>();
    followMenus(world);
}

void followMenus(WorldState& world) {
    const auto isOpen = [](const LiveEntity* entity) {
        return entity && !entity->destroyed && entity->components->menu && entity->components->menu->open;
    };
    std::vector<ScreenState::OpenMenu>& menus = world.screen->menus;
    std::erase_if(
        menus, [&](const ScreenState::OpenMenu& menu) { return !isOpen(world.entities.find(menu.entity)); });
    for (const LiveEntity* entity : world.entities.screenParts.list()) {
        if (isOpen(entity) &&
            std::ranges::count(menus, entity->handle, &ScreenState::OpenMenu::entity) == 0) {
            menus.push_back({entity->handle});
        }
    }
}

bool stepScreen(WorldState& world) {
    followMenus(world);
    const bool wasPaused = isPaused(world);
    const bool hearsKeys = wantsMenuKeys(world);
    const std::size_t signalsBefore = world.sentSignals.size();
    if (isRebinding(world)) {
        hearNewControl(world);
    } else if (LiveEntity* menu = shownMenuEntity(world)) {
        workMenu(world, *menu);
    } else if (!openOnAction(world)) {
        workButtons(world);
    }
    world.screen->heardKeys = hearsKeys;
    const bool needsTick =
        world.sentSignals.size() > signalsBefore || !world.nextLevel.empty() || world.saves->entering;
    return (wasPaused || isPaused(world)) && !needsTick;
}

bool wantsMenuKeys(const WorldState& world) {
    return shownMenuEntity(world) || (buttonsTakeKeys(world) && !buttonsOf(world).empty());
}

void hashScreen(const WorldState& world, Hasher& hasher) {
    const ScreenState& screen = *world.screen;
    for (const ScreenState::OpenMenu& menu : screen.menus) {
        hasher.add(menu.entity.serial).add(menu.chosen).add(menu.firstShown);
    }
    if (screen.chosenButton || screen.rebinding >= 0 || screen.quits || world.pausedTicks > 0) {
        hasher.add(screen.chosenButton.serial).add(screen.rebinding).add(screen.quits).add(world.pausedTicks);
    }
}

void showOnlyMenu(WorldState& world, Id entity) {
    const LiveEntity* found = world.entities.find(entity);
    world.screen->isSketch = true;
    world.screen->menus.clear();
    if (found && found->components->menu) {
        world.screen->menus.push_back({found->handle});
    }
}

} // namespace retake
