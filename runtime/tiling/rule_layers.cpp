#include "runtime/tiling/rule_layers.h"

#include "runtime/tiling/imported_tiles.h"
#include "runtime/tiling/rule_evaluator.h"

namespace retake {
namespace {

/// Nothing unless the layer is a rule layer that has all it needs.
std::optional<RuleLayerInput> inputOf(const Project& project, const Level& level, const Layer* layer) {
    if (!layer || layer->props->kind != LayerKind::Rules) {
        return std::nullopt;
    }
    Ptr<RuleSet> rules = project.get<RuleSet>(layer->props->rules);
    const std::optional<PlacedLayer> target = level.placed(layer->id());
    const std::optional<PlacedLayer> source = level.placed(layer->props->source);
    if (!rules || rules->props->tileset.empty() || !target || target->layer != layer || !source ||
        source->layer->props->kind != LayerKind::Values) {
        return std::nullopt;
    }
    const bool fills =
        !level.props->endless && target->cells.width * target->cells.height <= largestFilledArea;
    return RuleLayerInput{*target, *source, std::move(rules), fills};
}

/// The layer's number for the rule set's tileset, which is one past its last when it is new to the layer.
int tilesetNumber(const RuleLayerInput& input) {
    const std::vector<std::string>& names = input.target.layer->tilesets;
    return int(std::find(names.begin(), names.end(), input.rules->props->tileset) - names.begin());
}

/// Whether only cells can differ between the two.
bool sameSetup(const RuleLayerInput& a, const RuleLayerInput& b) {
    const auto samePlace = [](const PlacedLayer& one, const PlacedLayer& other) {
        return one.grid == other.grid && one.cells == other.cells && one.layer->id() == other.layer->id();
    };
    // Renaming the tileset changes the rule set and the layer alike.
    const bool sameRules = a.rules->props == b.rules->props ||
                           (tilesetNumber(a) == tilesetNumber(b) &&
                            a.rules->props.record()["groups"] == b.rules->props.record()["groups"]);
    return samePlace(a.target, b.target) && samePlace(a.source, b.source) &&
           a.fillsEmptiness == b.fillsEmptiness &&
           a.target.layer->props->seed == b.target.layer->props->seed && sameRules &&
           hasImportedTiles(*a.target.layer) == hasImportedTiles(*b.target.layer);
}

/// Calls `visit(Rect)` with the cells round those that differ, for each chunk that has some.
template <class T>
void forEachChange(const ChunkMap<T>& before, const ChunkMap<T>& after, const auto& visit) {
    ChunkMap<T>::forEachDifference(before, after, [&](Point chunk, const auto* old, const auto* now) {
        Rect changed = old && now ? Rect{} : cellsOfChunk({});
        for (int index = 0; old && now && index < chunkSide * chunkSide; ++index) {
            if ((*old)[index] != (*now)[index]) {
                changed = changed.united({index % chunkSide, index / chunkSide, 1, 1});
            }
        }
        if (!changed.empty()) {
            visit(changed.translated(chunk * chunkSide));
        }
    });
}

/// Collects the cells of one rule layer that may be out of date, and evaluates them.
class LayerUpdate {
public:
    LayerUpdate(const RuleLayerInput& input, RuleCache& cache)
        : input_(input), rules_(cache.compiled(input.rules, input.target.grid)) {}

    void addChangesSince(const RuleLayerInput& before) {
        forEachChange(before.source.layer->cells, input_.source.layer->cells,
                      [&](Rect cells) { addSource(cells); });
        forEachChange(before.target.layer->stacks, input_.target.layer->stacks,
                      [&](Rect cells) { add(cells); });
    }

    void addEverything() {
        input_.target.layer->stacks.forEachChunk([&](Point chunk, const auto&) { add(cellsOfChunk(chunk)); });
        if (input_.fillsEmptiness && rules_->matchesEmptiness) {
            add(input_.target.cells);
        } else {
            input_.source.layer->cells.forEachChunk(
                [&](Point chunk, const auto&) { addSource(cellsOfChunk(chunk)); });
        }
    }

    /// Null when nothing changes.
    Ptr<Layer> finish() const {
        const Layer& old = *input_.target.layer;
        const int tileset = tilesetNumber(input_);
        if (stale_.empty() || tileset >= limits::tilesetsPerLayer) {
            return nullptr;
        }
        RuleEvaluator evaluator(input_, *rules_, tileset);
        StackMap stacks = old.stacks;
        Ptr<Chunk> previous;
        for (const auto& [chunk, area] : stale_) {
            evaluator.evaluate(area);
            if (Ptr<Chunk> next = rewritten(old.stacks.chunk(chunk), area, evaluator)) {
                // The inside of a filled area is one chunk many times over.
                previous = previous && *previous == *next ? previous : std::move(next);
                stacks = stacks.withChunk(chunk, previous);
            }
        }
        if (!previous) {
            return nullptr;
        }
        Layer layer = old;
        layer.useTileset(input_.rules->props->tileset);
        layer.stacks = std::move(stacks);
        return share(std::move(layer));
    }

private:
    using Chunk = StackMap::Chunk;

    /// Null when the chunk already holds what was evaluated.
    static Ptr<Chunk> rewritten(const Chunk* old, Rect area, const RuleEvaluator& evaluator) {
        std::shared_ptr<Chunk> next;
        const TileStack none;
        std::vector<StackedTile> tiles;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                const std::vector<RulePlacement>& placed = evaluator.at({x, y});
                tiles.resize(placed.size());
                std::transform(placed.rbegin(), placed.rend(), tiles.begin(),
                               [](auto& each) { return each.tile; });
                const int index = indexInChunk({x, y});
                const TileStack& stored = old ? (*old)[index] : none;
                if (stored.pinned || stored.tiles == tiles) {
                    continue;
                }
                if (!next) {
                    next = old ? std::make_shared<Chunk>(*old) : std::make_shared<Chunk>();
                }
                (*next)[index].tiles = tiles;
            }
        }
        return next;
    }

    void add(Rect cells) {
        const Rect chunks = chunksOf(cells);
        for (int y = chunks.y; y < chunks.bottom(); ++y) {
            for (int x = chunks.x; x < chunks.right(); ++x) {
                Rect& area = stale_[{x, y}];
                area = area.united(cells.intersected(cellsOfChunk({x, y})));
            }
        }
    }

    void addSource(Rect cells) {
        if (input_.source.grid != input_.target.grid) {
            cells = input_.target.grid.cellsIn(input_.source.grid.pixelsOf(cells).grown(1));
        }
        add(grownBy(cells, rules_->patternReach + rules_->stampReach).intersected(input_.target.cells));
    }

    const RuleLayerInput& input_;
    Ptr<CompiledRules> rules_;
    std::map<Point, Rect> stale_; ///< By chunk.
};

/// A level with the project that holds its rule sets.
struct Version {
    const Project& project;
    const Level& level;
};

/// Null when nothing changes.
Ptr<Layer> updatedLayer(Version before, Version after, const Layer& layer, RuleCache& cache) {
    const std::optional<RuleLayerInput> now = inputOf(after.project, after.level, &layer);
    if (!now) {
        return nullptr;
    }
    // A blank level that copies the layers of an imported one has the mark too, but nothing to keep.
    const Layer* earlier = before.level.findLayer(layer.id());
    const bool blank = layer.stacks.empty() && now->source.layer->cells.empty();
    if (!blank && tilesCameImported(earlier, layer)) {
        return nullptr;
    }
    const std::optional<RuleLayerInput> old = inputOf(before.project, before.level, earlier);
    LayerUpdate update(*now, cache);
    if (old && sameSetup(*old, *now)) {
        update.addChangesSince(*old);
    } else {
        update.addEverything();
    }
    return update.finish();
}

/// Nothing when nothing changes.
std::optional<Level> updatedLevel(Version before, Version after, RuleCache& cache) {
    std::optional<Level> next;
    for (std::size_t index = 0; index < after.level.layers.size(); ++index) {
        if (Ptr<Layer> layer = updatedLayer(before, after, *after.level.layers[index], cache)) {
            (next ? *next : next.emplace(after.level)).layers[index] = std::move(layer);
        }
    }
    return next;
}

/// What a level that has no earlier version is compared with, so that only its empty rule layers are new.
Level withoutEmptyRuleLayers(Level level) {
    std::erase_if(level.layers, [](const Ptr<Layer>& layer) {
        return layer->props->kind == LayerKind::Rules && layer->stacks.empty();
    });
    return level;
}

} // namespace

Level updateRuleLayers(const Project& project, const Level& before, const Level& after, RuleCache& cache) {
    return updatedLevel({project, before}, {project, after}, cache).value_or(after);
}

Level evaluateRuleLayers(const Project& project, const Level& level, RuleCache& cache) {
    return updateRuleLayers(project, Level(), level, cache);
}

Project updateRuleLayers(const Project& before, const Project& after, RuleCache& cache) {
    bool rulesChanged = false;
    Project::Slots::forEachDifference(
        before.assetsOf(AssetKind::RuleSet), after.assetsOf(AssetKind::RuleSet),
        [&](auto, const Ptr<AssetSlot>&, const Ptr<AssetSlot>& now) { rulesChanged = rulesChanged || now; });

    Project next = after;
    const auto update = [&](const Ptr<AssetSlot>& old, const Ptr<AssetSlot>& now) {
        if (!now || !(rulesChanged || now->isLoaded()) || !now->asset()) {
            return;
        }
        const auto& level = static_cast<const Level&>(*now->asset());
        const auto* earlier =
            old && old->isLoaded() ? static_cast<const Level*>(old->asset().get()) : nullptr;
        std::optional<Level> updated =
            earlier
                ? updatedLevel({before, *earlier}, {after, level}, cache)
                : updatedLevel({old ? before : after, withoutEmptyRuleLayers(level)}, {after, level}, cache);
        if (updated) {
            next = next.with(now->key().name, std::move(*updated));
        }
    };
    const Project::Slots& oldLevels = before.assetsOf(AssetKind::Level);
    const Project::Slots& levels = after.assetsOf(AssetKind::Level);
    if (rulesChanged) {
        levels.forEach([&](auto key, const Ptr<AssetSlot>& now) { update(oldLevels.get(key), now); });
    } else {
        Project::Slots::forEachDifference(oldLevels, levels,
                                          [&](auto, const auto& old, const auto& now) { update(old, now); });
    }
    return next;
}

std::vector<RulePlacement> explain(const Project& project, const Level& level, Id layer, Point cell,
                                   RuleCache& cache) {
    const std::optional<RuleLayerInput> input = inputOf(project, level, level.findLayer(layer));
    if (!input || !input->target.cells.contains(cell) || input->target.layer->stacks.at(cell).pinned ||
        tilesetNumber(*input) >= limits::tilesetsPerLayer) {
        return {};
    }
    const Ptr<CompiledRules> rules = cache.compiled(input->rules, input->target.grid);
    RuleEvaluator evaluator(*input, *rules, tilesetNumber(*input));
    evaluator.evaluate(Rect::at(cell, {1, 1}));
    return {evaluator.at(cell).rbegin(), evaluator.at(cell).rend()};
}

} // namespace retake
