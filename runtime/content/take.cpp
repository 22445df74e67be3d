#include "runtime/content/take.h"

namespace retake {

const Binding<TakeProps>& TakeProps::schema() {
    using T = TakeProps;
    static const auto binding =
        Binding<T>("a take")
            .add("level", &T::level, "The level that it starts in.", {.asset = AssetKind::Level})
            .add("start", &T::start, "Where the player starts, if not where the level has it.",
                 {.unit = "px", .hidden = true})
            .add("seed", &T::seed, "Starts the game's random numbers.", {.min = 0, .max = 0xffffffff})
            .add("variables", &T::variables, "The game's variables at the start.", {.hidden = true})
            .add("saved_game", &T::savedGame, "The saved game at the start.", {.hidden = true})
            .add("inputs", &T::inputs, "A line for each stretch of ticks: its length, then the actions held.",
                 {.multiline = true});
    return binding;
}

} // namespace retake
