#include "runtime/world/saves.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/content/health_components.h"
#include "runtime/world/effects/effects.h"
#include "runtime/world/save_state.h"
#include "runtime/world/screen.h"
#include "runtime/world/staging.h"
#include "runtime/world/start.h"

#include <utility>

namespace retake {
namespace {

constexpr std::size_t mostScores = 10000;
constexpr std::size_t longestName = 200;

/// With the types that they have once read from a file, so that a game goes on alike either way.
Variables asKept(const Record& values) {
    Diagnostics ignored;
    return {Settings(), values, ignored};
}

/// A declared point, colour or reference is read as a file's would be.
Value unparsed(const Value& value) {
    if (value.as<List>()) {
        List list;
        std::ranges::transform(value.list(), std::back_inserter(list), unparsed);
        return list;
    }
    return value.as<Record>() ? value : Unparsed{value.text(), value.as<std::string>() != nullptr};
}

std::vector<SavedCell> savedCells(const Digging& digging) {
    std::vector<SavedCell> cells;
    for (const auto& [place, dug] : digging) {
        cells.push_back({place.first, place.second, dug.tileset, dug.cell.bits});
    }
    return cells;
}

Digging diggingOf(const std::vector<SavedCell>& cells) {
    Digging digging;
    for (const SavedCell& cell : cells) {
        digging[{cell.layer, cell.cell}] = {cell.tileset, Cell{std::uint32_t(cell.content)}};
    }
    return digging;
}

SavedLevel savedLevel(const WorldState& world, const std::string& name, const LevelMemory& memory) {
    SavedLevel level{name,
                     {memory.taken.begin(), memory.taken.end()},
                     savedCells(name == world.levelName ? world.level->digging() : memory.digging)};
    if (const auto kept = world.staging->kept.find(name); kept != world.staging->kept.end()) {
        for (const auto& [id, entity] : kept->second.entities) {
            level.keptEntities.emplace_back(entity).id = id;
        }
        level.keptCells = savedCells(kept->second.digging);
    }
    return level;
}

/// An update of the game may have taken away the cells that were dug.
SavedGame withinLevels(SavedGame game, const Project& project) {
    for (SavedLevel& saved : game.levels) {
        const Level* level =
            saved.cells.empty() && saved.keptCells.empty() ? nullptr : project.find<Level>(saved.name);
        const std::vector<PlacedLayer> layers = level ? level->placedLayers() : std::vector<PlacedLayer>();
        const auto isLost = [&](const SavedCell& cell) {
            return std::ranges::none_of(layers, [&](const PlacedLayer& placed) {
                const LayerKind kind = placed.layer->props->kind;
                const bool fits =
                    kind == LayerKind::Values
                        ? cell.tileset.empty() && cell.content <= highestCellValue
                        : kind == LayerKind::Tiles && (!cell.tileset.empty() || cell.content == 0);
                return placed.layer->id() == cell.layer && placed.cells.contains(cell.cell) && fits;
            });
        };
        std::erase_if(saved.cells, isLost);
        std::erase_if(saved.keptCells, isLost);
    }
    return game;
}

std::map<std::string, KeptLevel> keptOf(const SavedGame& game) {
    std::map<std::string, KeptLevel> kept;
    for (const SavedLevel& level : game.levels) {
        for (const KeptEntity& entity : level.keptEntities) {
            kept[level.name].entities[entity.id] = entity;
        }
        if (!level.keptCells.empty()) {
            kept[level.name].digging = diggingOf(level.keptCells);
        }
    }
    return kept;
}

} // namespace

LevelMemories memoriesOf(const SavedGame& game) {
    LevelMemories memories;
    for (const SavedLevel& level : game.levels) {
        LevelMemory& memory = memories[level.name];
        memory.taken.insert(level.taken.begin(), level.taken.end());
        memory.digging = diggingOf(level.cells);
    }
    return memories;
}

void saveGame(WorldState& world) {
    SavedGame game{
        .level = world.levelName, .deaths = world.deaths, .variables = asKept(world.variables.all()).all()};
    if (const LiveEntity* player = world.entities.players.first()) {
        game.position = withinLimit(player->position, limits::coordinate);
        game.health = player->health;
    }
    for (const auto& [name, memory] : world.memories) {
        SavedLevel level = savedLevel(world, name, memory);
        level.explored = exploredLines(world, name);
        if (!level.taken.empty() || !level.cells.empty() || !level.keptEntities.empty() ||
            !level.keptCells.empty() || !level.explored.empty()) {
            game.levels.push_back(std::move(level));
        }
    }
    world.saves->data.game = share(std::move(game));
    ++world.saves->revision;
}

bool hasSavedGame(const WorldState& world) {
    const Ptr<SavedGame>& game = world.saves->data.game;
    return game && world.project.slot(AssetKind::Level, game->level);
}

bool loadGame(WorldState& world) {
    if (hasSavedGame(world)) {
        world.saves->entering = share(withinLevels(*world.saves->data.game, world.project));
    }
    return hasSavedGame(world);
}

void eraseSavedGame(WorldState& world) {
    world.saves->data.game.reset();
    ++world.saves->revision;
}

void startNewGame(WorldState& world, const std::string& level) {
    const std::string name = level.empty() ? firstLevelName(world.project) : level;
    requireAsset(world.project, {AssetKind::Level, name});
    world.saves->entering = share(SavedGame{name});
}

bool enterSavedGame(WorldState& world) {
    const Ptr<SavedGame> game = world.saves->entering;
    if (!game || !world.project.find<Level>(game->level)) {
        world.saves->entering.reset();
        return false;
    }
    // What an update of the game has made unfit keeps its starting value.
    Diagnostics ignored;
    Record values;
    for (const auto& [name, value] : game->variables) {
        values.set(name, unparsed(value));
    }
    world.variables = Variables(*world.project.settings, values, ignored);
    world.deaths = game->deaths;
    world.winMessage.reset();
    world.nextLevel.clear();
    world.returning = {};
    world.staging->kept = keptOf(*game);
    enterLevel(world, game->level, game->position);
    restoreExplored(world, *game);
    if (LiveEntity* player = world.entities.players.first();
        player && player->components->health && game->health > 0) {
        player->health = std::min(game->health, player->components->health->max);
    }
    // A title menu that lies over this level is not shown again.
    followMenus(world);
    while (game->position && shownMenu(world)) {
        closeMenu(world);
    }
    return true;
}

int recordScore(WorldState& world, const std::string& table, double score, const std::string& name) {
    const Schema& schema = HighScore::schema();
    checked(*schema.find("score"), score);
    std::vector<HighScore>& scores = world.saves->data.scores;
    if (table.empty() || std::max(table.size(), name.size()) > longestName) {
        throw Failure("", 0,
                      phrase("a high score's table and name have at most 200 bytes, and a table has a name"));
    }
    if (scores.size() >= mostScores) {
        throw Failure("", 0, phrase("a game can keep at most %1 high scores", mostScores));
    }
    std::vector<HighScore> ranked = highScores(world, table);
    const auto place =
        std::ranges::count_if(ranked, [&](const HighScore& old) { return old.score >= score; });
    if (place >= scoresPerTable) {
        return 0;
    }
    ranked.insert(ranked.begin() + place, {table, name, score});
    ranked.resize(std::min<std::size_t>(ranked.size(), scoresPerTable));
    std::erase_if(scores, [&](const HighScore& old) { return old.table == table; });
    scores.insert(scores.end(), ranked.begin(), ranked.end());
    ++world.saves->revision;
    return int(place) + 1;
}

std::vector<HighScore> highScores(const WorldState& world, std::string_view table) {
    std::vector<HighScore> found;
    std::ranges::copy_if(world.saves->data.scores, std::back_inserter(found),
                         [&](const HighScore& score) { return score.table == table; });
    return found;
}

void keepValue(WorldState& world, const std::string& key, const Value& value) {
    Variables& values = world.saves->values;
    const Value before = values.all()[key];
    values.set(key, value);
    values.set(key, value.isSet() ? asKept({{key, value}}).all()[key] : value);
    world.saves->revision += int(values.all()[key] != before);
}

const Value& keptValue(const WorldState& world, std::string_view key) {
    return world.saves->values.all()[key];
}

void beginSaves(WorldState& world, const Record& saved) {
    Diagnostics problems;
    SavedData data =
        SavedData::schema().decode(conform(SavedData::schema(), saved, phrase("saved game"), problems));
    for (Diagnostic& problem : problems) {
        problem.severity = Severity::Warning;
        world.outbox.report(std::move(problem));
    }
    if (data.game) {
        SavedGame game = *data.game;
        game.variables = asKept(game.variables).all();
        data.game = share(std::move(game));
    }
    Variables values = asKept(std::exchange(data.values, {}));
    world.saves = std::make_shared<SaveState>(SaveState{std::move(data), std::move(values)});
    bindActions(*world.saves, world.input.actions);
}

Record savedData(const WorldState& world) {
    SavedData data = world.saves->data;
    data.values = world.saves->values.all();
    return SavedData::schema().encode(data);
}

std::int64_t savedRevision(const WorldState& world) {
    return world.saves->revision;
}

void hashSaves(const WorldState& world, Hasher& hasher) {
    if (const Record saved = savedData(world); !saved.empty()) {
        Value(saved).addTo(hasher);
    }
}

} // namespace retake
