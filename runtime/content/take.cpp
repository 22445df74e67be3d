#include "runtime/content/take.h"

namespace retake {

const Binding<Expectations>& Expectations::schema() {
    using T = Expectations;
    static const auto binding =
        Binding<T>("a take's expectations")
            .add("goal", &T::goal, "It reaches the level's goal.")
            .add("by_tick", &T::byTick, "It reaches the goal no later than this.",
                 {.unit = "ticks", .min = 1, .max = 1e15})
            .add("no_deaths", &T::noDeaths, "No player dies.")
            .add("variables", &T::variables, "The values of variables at the end.", {.hidden = true})
            .add("state", &T::state, "The state hash at the end.");
    return binding;
}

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
            .add("expect", &T::expect, "What `retake test` checks.", {.hidden = true})
            .add("inputs", &T::inputs, "A line for each stretch of ticks: its length, then the actions held.",
                 {.multiline = true})
            .add("trace", &T::trace, "The run as it was kept, by which a later one is found to differ.",
                 {.multiline = true, .hidden = true});
    return binding;
}

} // namespace retake
