#include "runtime/content/control_components.h"

namespace retake {
namespace {

template <class T>
Binding<T> withPlace(Binding<T>&& binding) {
    return std::move(binding)
        .add("anchor", &T::anchor, "The part of the screen that it keeps to.",
             {.choices = screenAnchorNames()})
        .add("screen_position", &T::screenPosition, "From its anchor.",
             {.unit = "px", .min = -limits::screenSide, .max = limits::screenSide});
}

template <class T>
Binding<T> withSize(Binding<T>&& binding) {
    return withPlace(std::move(binding))
        .add("size", &T::size, "Width and height.", {.unit = "px", .min = 3, .max = limits::screenSide});
}

template <class T>
Binding<T> withDeed(Binding<T>&& binding) {
    return std::move(binding)
        .add("text", &T::text, "What it says. {score} stands for the variable called score.")
        .add("does", &T::does, "What pressing it does.",
             {.choices = {"signal", "go_to_level", "restart_level", "new_game", "open_menu", "close_menu",
                          "save", "load", "record_score", "rebind", "reset_controls", "volume", "quit"}})
        .add("level", &T::level, "Where to go. With none, the project's first level.",
             {.asset = AssetKind::Level, .when = "does", .is = {"go_to_level", "new_game"}})
        .add("menu", &T::menu, "An entity of this level that has a menu.",
             {.when = "does", .is = {"open_menu"}})
        .add("menu_prefab", &T::menuPrefab, "Or a prefab that has one, which need not be placed.",
             {.asset = AssetKind::Prefab, .when = "does", .is = {"open_menu"}})
        .add("variable", &T::variable, "Its value goes into the high scores of that name.",
             {.word = true, .names = "variable", .when = "does", .is = {"record_score"}})
        .add("action", &T::action, "The player chooses a new key or button for it.",
             {.word = true, .names = "action", .when = "does", .is = {"rebind"}})
        .add("player", &T::player, "The player that the action's controls are listed for; 0 for everyone.",
             {.min = 0, .max = 4, .when = "does", .is = {"rebind"}})
        .add("bus", &T::bus, "Left and right change its volume.",
             {.word = true, .names = "bus", .when = "does", .is = {"volume"}})
        .add("signal", &T::signal, "Sent to triggers and scripts, whatever else it does.",
             {.word = true, .names = "signal"});
}

template <class T>
Binding<T> withLook(Binding<T>&& binding) {
    return withLettering(
        std::move(binding)
            .add("color", &T::color, "The colour of the letters.")
            .add("background", &T::background, "The colour behind them.")
            .add("highlight", &T::highlight, "The colour that marks the choice.")
            .add("press_sound", &T::pressSound, "Plays at a press.", {.asset = AssetKind::Sound})
            .add("move_sound", &T::moveSound, "Plays when the choice moves.", {.asset = AssetKind::Sound}));
}

} // namespace

const Binding<BarComponent>& BarComponent::schema() {
    using T = BarComponent;
    static const auto binding =
        withSize(Binding<T>("bar")
                     .add("shows", &T::shows, "What fills it.", {.choices = {"variable", "health"}})
                     .add("variable", &T::variable, "The number that it shows.",
                          {.word = true, .names = "variable", .when = "shows", .is = {"variable"}})
                     .add("full", &T::full, "The value at which it is full.",
                          {.min = 0.001, .max = 1e9, .when = "shows", .is = {"variable"}})
                     .add("full_variable", &T::fullVariable, "Or a variable that holds that value.",
                          {.word = true, .names = "variable", .when = "shows", .is = {"variable"}})
                     .add("entity", &T::entity, "Whose health. With none, the player's.",
                          {.when = "shows", .is = {"health"}}))
            .add("fills", &T::fills, "The way that it grows.", {.choices = {"right", "left", "up", "down"}})
            .add("color", &T::color, "The colour of the full part.")
            .add("background", &T::background, "The colour of the empty part.")
            .add("border", &T::border, "The colour of the line around it.");
    return binding;
}

const Binding<MenuItem>& MenuItem::schema() {
    static const auto binding = withDeed(Binding<MenuItem>("a menu item"));
    return binding;
}

const Binding<ButtonComponent>& ButtonComponent::schema() {
    using T = ButtonComponent;
    static const auto binding =
        withLook(withSize(withDeed(Binding<T>("button"))
                              .add("shortcut", &T::shortcut, "An action that presses it too.",
                                   {.word = true, .names = "action"})));
    return binding;
}

const Binding<MenuComponent>& MenuComponent::schema() {
    using T = MenuComponent;
    static const auto binding = withLook(
        withPlace(Binding<T>("menu")
                      .add("title", &T::title, "Stands above its items.", {.multiline = true})
                      .add("open", &T::open, "Whether it shows. Turn it on for a title screen.")
                      .add("opens_on", &T::opensOn, "An action that opens and closes it, such as pause.",
                           {.word = true, .names = "action"})
                      .add("pauses", &T::pauses,
                           "Stops the game while it is open. Otherwise only the players rest.")
                      .add("can_close", &T::canClose, "Escape or the controller's B closes it.")
                      .add("items", &T::items, "Its lines, from the top."))
            .add("width", &T::width, "It grows past this to fit its words.",
                 {.unit = "px", .min = 3, .max = limits::screenSide})
            .add("shade", &T::shade, "Laid over the game behind it."));
    return binding;
}

} // namespace retake
