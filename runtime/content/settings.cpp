#include "runtime/content/settings.h"

#include "runtime/base/text.h"
#include "runtime/content/collision_settings.h"
#include "runtime/content/input_settings.h"
#include "runtime/content/sound_settings.h"

namespace retake {

const std::vector<std::string>& controlNames() {
    static const std::vector<std::string> names = [] {
        const auto all =
            words("left right up down space enter tab backspace escape shift ctrl alt "
                  "a b c d e f g h i j k l m n o p q r s t u v w x y z 0 1 2 3 4 5 6 7 8 9 "
                  "mouse_left mouse_right mouse_middle "
                  "pad_a pad_b pad_x pad_y pad_left pad_right pad_up pad_down pad_start pad_back "
                  "pad_left_shoulder pad_right_shoulder pad_left_trigger pad_right_trigger "
                  "stick_left stick_right stick_up stick_down "
                  "right_stick_left right_stick_right right_stick_up right_stick_down");
        return std::vector<std::string>(all.begin(), all.end());
    }();
    return names;
}

const Binding<Action>& Action::schema() {
    using T = Action;
    static const auto binding =
        Binding<T>("an action")
            .add("name", &T::name, "What components, scripts and takes call it.", {.word = true})
            .add("controls", &T::controls, "Any of these keys or buttons holds it.",
                 {.choices = controlNames()})
            .add("player", &T::player,
                 "The one player that these controls are for. With 0, keys are the first player's, and a "
                 "controller is its owner's.",
                 {.min = 0, .max = 4})
            .add("repeats", &T::repeats, "Counts as pressed again and again while it is held.");
    return binding;
}

const Binding<Settings>& Settings::schema() {
    using T = Settings;
    static const auto binding = withCustomFields(
        Binding<T>("a project")
            .add("title", &T::title, "The game's name, in its window and its exports.")
            .add("screen_size", &T::screenSize, "The game's own pixels, which its window scales.",
                 {.unit = "px", .min = 16, .max = limits::screenSide})
            .add("scaling", &T::scaling,
                 "Nearest keeps pixels sharp, and scales by whole numbers. Smooth blends them, and fills the "
                 "window.",
                 {.choices = {"nearest", "smooth"}, .applies = Applies::Restart})
            .add("collision", &T::collision, "The collision layers, and which of them meet.",
                 {.hidden = true})
            .add("first_level", &T::firstLevel, "Where the game starts.",
                 {.asset = AssetKind::Level, .applies = Applies::Restart})
            .add("full_screen", &T::fullScreen, "The exported game starts in full screen. F11 switches.",
                 {.applies = Applies::Restart})
            .add("actions", &T::actions, "Named inputs, and the keys and buttons for each.",
                 {.applies = Applies::Restart})
            .add("input", &T::input, "Players, sticks and repeating.")
            .add("audio", &T::audio, "Volumes, and how music fades."));
    return binding;
}

} // namespace retake
