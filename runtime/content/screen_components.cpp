#include "runtime/content/screen_components.h"

namespace retake {

const Binding<TextComponent>& TextComponent::schema() {
    using T = TextComponent;
    static const auto binding =
        Binding<T>("text")
            .add("text", &T::text, "What to write. {score} stands for the variable called score.",
                 {.multiline = true})
            .add("color", &T::color, "The colour of the letters.")
            .add("outline", &T::outline, "The colour around the letters. Make it clear for none.")
            .add("scale", &T::scale, "Enlarges the letters.", {.min = 1, .max = 16})
            .add("align", &T::align, "Which part of each line is at the position.",
                 {.choices = {"left", "center", "right"}})
            .add("on_screen", &T::onScreen, "Stays in place on the screen, above the level, as a score does.")
            .add("screen_position", &T::screenPosition, "From the top left corner of the screen.",
                 {.unit = "px", .min = 0, .max = limits::screenSide, .when = "on_screen", .is = {"true"}});
    return binding;
}

} // namespace retake
