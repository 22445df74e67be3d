#include "runtime/content/screen_components.h"

namespace retake {

const std::vector<std::string>& screenAnchorNames() {
    static const std::vector<std::string> names{
        "top_left", "top", "top_right", "left", "center", "right", "bottom_left", "bottom", "bottom_right"};
    return names;
}

Point anchorPoint(ScreenAnchor anchor, Point size) {
    return {size.x * (int(anchor) % 3) / 2, size.y * (int(anchor) / 3) / 2};
}

const Binding<TextComponent>& TextComponent::schema() {
    using T = TextComponent;
    static const auto binding = withLettering(
        Binding<T>("text")
            .add("text", &T::text,
                 "What to write. {score} stands for the variable called score. On the screen, {best:score} "
                 "is its "
                 "high score and {scores:score} the whole table.",
                 {.multiline = true})
            .add("color", &T::color, "The colour of the letters.")
            .add("outline", &T::outline, "The colour around the letters. Make it clear for none.")
            .add("align", &T::align, "Which part of each line is at the position.",
                 {.choices = {"left", "center", "right"}})
            .add("on_screen", &T::onScreen, "Stays in place on the screen, above the level, as a score does.")
            .add("anchor", &T::anchor, "The part of the screen that it keeps to.",
                 {.choices = screenAnchorNames(), .when = "on_screen", .is = {"true"}})
            .add("screen_position", &T::screenPosition, "From its anchor.",
                 {.unit = "px",
                  .min = -limits::screenSide,
                  .max = limits::screenSide,
                  .when = "on_screen",
                  .is = {"true"}}));
    return binding;
}

} // namespace retake
