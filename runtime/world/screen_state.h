#pragma once

#include "runtime/content/control_components.h"
#include "runtime/render/pixel_font.h"
#include "runtime/world/world_state.h"

// What the files behind screen.h share.
namespace retake {

struct ScreenState {
    struct OpenMenu {
        Handle entity;
        int chosen = 0;
        int firstShown = 0; ///< Of its items, when the screen has no room for them all.
    };

    std::vector<OpenMenu> menus; ///< The last one shows.
    Handle chosenButton;
    int rebinding = -1; ///< Of `boundActions`.
    int rebindTicksLeft = 0;
    bool heardKeys = false; ///< Menu keys that were down before they mattered are no presses.
    bool quits = false;
    bool isSketch = false; ///< An editor is laying it out.
};

// screen_layout.cpp

/// With a value, such as a volume, the text stands on the left and the value on the right.
struct ItemLabel {
    std::string text;
    std::string value;
};

struct MenuLayout {
    TextStyle style;
    std::string title;
    std::vector<ItemLabel> labels;
    Rect panel;
    Point titleAt;
    Rect firstRow;
    int rowsShown = 0;

    /// `place` counts the rows that show.
    Rect row(int place) const { return firstRow.translated({0, place * firstRow.height}); }
};

/// Null when none shows.
LiveEntity* shownMenuEntity(const WorldState& world);
/// The screen's entities that are visible, in the order that they are drawn.
std::vector<LiveEntity*> visibleScreenEntities(const WorldState& world);
/// With variables and high scores filled in.
std::string screenText(const WorldState& world, std::string_view text);
ItemLabel labelOf(const WorldState& world, const MenuItem& item);
/// The room around words, by the height of their lines.
int paddingFor(const TextStyle& style);
TextStyle styleOf(const WorldState& world, const ControlLook& look);
Rect placedOnScreen(const WorldState& world, ScreenAnchor anchor, Point position, Point size);
Rect areaOf(const WorldState& world, const ButtonComponent& button);
/// Where `drawText` is to put it.
Point placeOf(const WorldState& world, const TextComponent& text, Point size);
MenuLayout layOut(const WorldState& world, const MenuComponent& menu);

// deeds.cpp

bool isEnabled(const WorldState& world, const MenuItem& item);
/// `side` is -1 or 1 for left or right, which only a volume heeds, or 0 for a plain press. A fault is
/// reported at the entity. `item` is a copy, since a deed can redefine the entity.
void carryOut(WorldState& world, LiveEntity& entity, const char* component, MenuItem item, int side);

} // namespace retake
