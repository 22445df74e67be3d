#pragma once

#include "runtime/content/screen_components.h"

// Bars, buttons and menus. Each has the same corner, side or middle at its position as its anchor names.
namespace retake {

enum class BarSource { Variable, Health };
enum class BarDirection { Right, Left, Up, Down };

struct BarComponent {
    BarSource shows = BarSource::Variable;
    std::string variable = "score";
    double full = 10;
    std::string fullVariable;
    Id entity;
    ScreenAnchor anchor = ScreenAnchor::TopLeft;
    Point screenPosition{8, 24};
    Point size{64, 8};
    BarDirection fills = BarDirection::Right;
    Color color{0xffef5d6c};
    Color background{0xff3a3f52};
    Color border{0xff1b1d24};

    static const Binding<BarComponent>& schema();
};

enum class Deed {
    Signal,
    GoToLevel,
    RestartLevel,
    NewGame,
    OpenMenu,
    CloseMenu,
    Save,
    Load,
    RecordScore,
    Rebind,
    ResetControls,
    Volume,
    Quit
};

/// What a button, or one line of a menu, says and does.
struct MenuItem {
    std::string text = "Button";
    Deed does = Deed::Signal;
    std::string level;
    Id menu;
    std::string menuPrefab;
    std::string variable = "score";
    std::string action;
    int player = 0;
    std::string bus = "master";
    std::string signal;

    static const Binding<MenuItem>& schema();
};

struct ControlLook : Lettering {
    Color color = Color::white();
    Color background{0xf01b1d24};
    Color highlight{0xffffd866};
    std::string pressSound;
    std::string moveSound;
};

struct ButtonComponent : MenuItem, ControlLook {
    std::string shortcut;
    ScreenAnchor anchor = ScreenAnchor::Center;
    Point screenPosition;
    Point size{80, 18};

    static const Binding<ButtonComponent>& schema();
};

struct MenuComponent : ControlLook {
    std::string title = "Menu";
    std::vector<MenuItem> items;
    bool open = false;
    std::string opensOn;
    bool pauses = true;
    bool canClose = true;
    ScreenAnchor anchor = ScreenAnchor::Center;
    Point screenPosition;
    int width = 120;
    Color shade{0x70000000};

    static const Binding<MenuComponent>& schema();
};

} // namespace retake
