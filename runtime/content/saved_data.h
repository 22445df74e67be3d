#pragma once

#include "runtime/content/sound_settings.h"

namespace retake {

/// One cell that the game has changed.
struct SavedCell {
    Id layer;
    Point cell;
    std::string tileset;
    std::int64_t content = 0;

    static const Binding<SavedCell>& schema();
};

/// What remembered triggers have done to an entity.
struct KeptEntity {
    Id id;
    bool gone = false;
    std::optional<Vec2> position;
    std::optional<bool> visible;
    std::string clip;
    Record fields; ///< As the steps named and wrote them.
    std::vector<int> spent;

    static const Binding<KeptEntity>& schema();
};

/// What has happened in one level.
struct SavedLevel {
    std::string name;
    std::vector<Id> taken;
    std::vector<SavedCell> cells;
    std::vector<KeptEntity> keptEntities;
    std::vector<SavedCell> keptCells;
    std::vector<std::string> explored;

    static const Binding<SavedLevel>& schema();
};

struct SavedGame {
    std::string level;
    std::optional<Vec2> position;
    int health = 0; ///< 0 for a player that has none.
    int deaths = 0;
    Record variables;
    std::vector<SavedLevel> levels;

    static const Binding<SavedGame>& schema();
};

struct HighScore {
    std::string table;
    std::string name;
    double score = 0;

    static const Binding<HighScore>& schema();
};

/// All that a game keeps from one run to the next: the player's file, and a take's `saved_game`.
struct SavedData {
    Ptr<SavedGame> game;
    std::vector<HighScore> scores; ///< Best first within each table.
    std::vector<Bus> volumes;      ///< The player's own, which multiply the project's.
    std::vector<Action> controls;  ///< In place of those of the action with the same name and player.
    Record values;

    static const Binding<SavedData>& schema();
};

} // namespace retake
