#include "runtime/content/saved_data.h"

namespace retake {

const Binding<SavedCell>& SavedCell::schema() {
    using T = SavedCell;
    static const auto binding =
        Binding<T>("a saved cell")
            .add("layer", &T::layer, "The id of its layer.")
            .add("cell", &T::cell, "Column and row.")
            .add("tileset", &T::tileset, "Empty for a value, or a tile that was erased.")
            .add("content", &T::content, "Its tile or value.", {.min = 0, .max = 0xffffffff});
    return binding;
}

const Binding<KeptEntity>& KeptEntity::schema() {
    using T = KeptEntity;
    static const auto binding =
        Binding<T>("a remembered entity")
            .add("id", &T::id, "The entity. None stands for the level.")
            .add("gone", &T::gone, "It was destroyed.")
            .add("position", &T::position, "Where it was sent.")
            .add("visible", &T::visible, "It was shown or hidden.")
            .add("clip", &T::clip, "What it was told to play.")
            .add("fields", &T::fields, "What was set.")
            .add("spent", &T::spent, "The positions of its triggers that have fired their once.", {.min = 0});
    return binding;
}

const Binding<SavedLevel>& SavedLevel::schema() {
    using T = SavedLevel;
    static const auto binding =
        Binding<T>("a saved level")
            .add("name", &T::name, "The level.")
            .add("taken", &T::taken, "The entities that are gone.")
            .add("cells", &T::cells, "The cells that have changed.")
            .add("kept_entities", &T::keptEntities, "What remembered triggers have done to entities.")
            .add("kept_cells", &T::keptCells, "What they have done to cells.")
            .add("explored", &T::explored,
                 "For each chunk that was seen: its column and row, then pairs of a count of cells and the "
                 "players who saw them, as bits.");
    return binding;
}

const Binding<SavedGame>& SavedGame::schema() {
    using T = SavedGame;
    static const auto binding =
        Binding<T>("a saved game")
            .add("level", &T::level, "The level that was being played.")
            .add("position", &T::position, "Where the player was.")
            .add("health", &T::health, "What the player had left.", {.min = 0, .max = 1e9})
            .add("deaths", &T::deaths, "How often the player had died.", {.min = 0, .max = 1e9})
            .add("variables", &T::variables, "The game's variables.")
            .add("levels", &T::levels, "What had happened in each level.");
    return binding;
}

const Binding<HighScore>& HighScore::schema() {
    using T = HighScore;
    static const auto binding =
        Binding<T>("a high score")
            .add("table", &T::table, "The table that it is in.")
            .add("name", &T::name, "Who made it.")
            .add("score", &T::score, "Higher is better.", {.min = -1e15, .max = 1e15});
    return binding;
}

const Binding<SavedData>& SavedData::schema() {
    using T = SavedData;
    static const auto binding = Binding<T>("saved data")
                                    .add("game", &T::game, "The saved game.")
                                    .add("scores", &T::scores, "The high scores.")
                                    .add("volumes", &T::volumes, "The volumes that the player has chosen.")
                                    .add("controls", &T::controls, "The controls that the player has chosen.")
                                    .add("values", &T::values, "What scripts have kept.");
    return binding;
}

} // namespace retake
