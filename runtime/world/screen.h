#pragma once

#include "runtime/base/hash.h"
#include "runtime/base/id.h"
#include "runtime/content/screen_components.h"
#include "runtime/world/handle.h"

// The texts, bars, buttons and menus that lie over the level.
namespace retake {

struct WorldState;

/// It takes the place of any other, which comes back when it closes. Throws a Failure if it has no menu.
void openMenu(WorldState& world, Handle menu);
/// The one that shows, if any.
void closeMenu(WorldState& world);
/// The menu that shows, or none.
Handle shownMenu(const WorldState& world);

/// Binds the next key or button that is pressed within five seconds, unless that is Escape. Throws a Failure
/// when there is no such action.
void startRebinding(WorldState& world, const std::string& action, int player);
bool isRebinding(const WorldState& world);

void quitGame(WorldState& world);
bool wantsToQuit(const WorldState& world);

// For the tick and for whoever runs the game.

/// Once, when the first level has been entered.
void beginScreen(WorldState& world);
/// Works menus and buttons by this tick's input. True when a menu has paused the game for this tick. A press
/// that sends a signal or leaves the level lets one tick run, to carry that out.
bool stepScreen(WorldState& world);
/// Shows and hides menus as their `open` fields have changed.
void followMenus(WorldState& world);
/// Whether anything would heed `InputFrame::menuKeys`.
bool wantsMenuKeys(const WorldState& world);
void hashScreen(const WorldState& world, Hasher& hasher);

// For an editor that lays them out.

struct ScreenPart {
    Id entity;
    std::string component;
    Rect area; ///< In screen pixels.
    ScreenAnchor anchor = ScreenAnchor::TopLeft;
    Point position;
};

/// Those that show, back to front.
std::vector<ScreenPart> screenParts(const WorldState& world);
/// Shows this entity's menu, or none if it has none, whatever is open. Bars show part full from then on.
/// For a world that is never stepped.
void showOnlyMenu(WorldState& world, Id entity);

} // namespace retake
