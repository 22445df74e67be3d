#include "runtime/content/input_settings.h"

namespace retake {

const Binding<InputSettings>& InputSettings::schema() {
    using T = InputSettings;
    static const auto binding =
        Binding<T>("the input settings")
            .add("players", &T::players,
                 "With more than one, each controller belongs to a player of its own.", {.min = 1, .max = 4})
            .add("first_controller", &T::firstController,
                 "The player who gets the first controller: 2 leaves the first player the keyboard.",
                 {.min = 1, .max = 4, .when = "players", .is = {"2", "3", "4"}})
            .add("stick_threshold", &T::stickThreshold,
                 "The part of its travel past which a stick or trigger counts as pressed.",
                 {.min = 0.05, .max = 0.95})
            .add("dead_zone", &T::deadZone, "A stick this near its middle is at rest.",
                 {.min = 0, .max = 0.9})
            .add("repeat_delay", &T::repeatDelay,
                 "How long a repeating action or a menu key is held before it repeats.",
                 {.unit = "s", .min = 0, .max = 5})
            .add("repeat_rate", &T::repeatRate, "How often it then repeats.",
                 {.unit = "/s", .min = 0.5, .max = 60})
            .add("record_takes", &T::recordTakes,
                 "The exported game saves each run as a take. Export sets it in the pack.", {.hidden = true});
    return binding;
}

bool isControllerControl(std::string_view control) {
    return control.starts_with("pad_") || control.find("stick_") != std::string_view::npos;
}

std::string controlLabel(std::string_view control) {
    std::string label = labelOf(control);
    if (label.size() > 2 && label[label.size() - 2] == ' ') {
        label.back() = char(label.back() - 'a' + 'A');
    }
    return label;
}

} // namespace retake
