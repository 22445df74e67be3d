#include "editor/core/level_merge.h"

#include "editor/core/conflicts.h"
#include "runtime/base/phrase.h"
#include "runtime/content/diff.h"

#include <set>

namespace retake {
namespace {

/// Gives another layer's cells the tileset numbers of the merged one.
class Renumbering {
public:
    Renumbering(const Layer& from, Layer& to) {
        for (const std::string& name : from.tilesets) {
            numbers_.push_back(to.useTileset(name));
        }
    }

    Cell operator()(Cell cell) const {
        return cell.tileset() < 0 ? cell : Cell::ofTile(numbers_[cell.tileset()], cell.tile(), cell.flips());
    }

    TileStack operator()(TileStack stack) const {
        for (StackedTile& tile : stack.tiles) {
            tile.cell = (*this)(tile.cell);
        }
        return stack;
    }

    std::optional<TileStack> operator()(const std::optional<TileStack>& stack) const {
        return stack ? std::optional((*this)(*stack)) : std::nullopt;
    }

private:
    std::vector<int> numbers_;
};

/// Merges the cells of one layer.
class CellMerger {
public:
    CellMerger(const Layer& base, Layer& mine, const Layer& theirs)
        : base_(base), mine_(mine), theirs_(theirs), ofBase_(base, mine), ofTheirs_(theirs, mine) {
        const auto isBare = [](const Layer& layer) { return layer.cells.empty() && layer.stacks.empty(); };
        wasEmptied_ = !isBare(base) && (isBare(mine) || isBare(theirs));
    }

    /// False when there is a new conflict.
    bool merge() {
        const Layer mine = mine_;
        ChunkWriter disputed(
            merged(&Layer::disputed, [](Point, const auto& own, const auto&) { return own; }));
        bool isClean = true;
        const auto dispute = [&](Point at, TileStack theirs) {
            disputed.set(at, std::move(theirs));
            isClean = false;
        };
        mine_.cells = merged(&Layer::cells, [&](Point at, Cell own, Cell other) {
            dispute(at, other.empty() ? TileStack() : TileStack{{{other}}});
            return own;
        });
        mine_.stacks = merged(&Layer::stacks, [&](Point at, const TileStack& own, const TileStack& other) {
            // What rules laid is nobody's choice.
            const bool areChosen = !mine_.props->source || (own.pinned && other.pinned);
            if (areChosen) {
                dispute(at, other);
            }
            return !areChosen && other.pinned ? other : own;
        });
        // A file of cells cannot tell an emptied layer from a deleted one, so all that the other side has on
        // it is in question.
        if (wasEmptied_ && !mine_.props->source && !isSame(base_, mine) && !isSame(base_, theirs_)) {
            mine_.cells = mine.cells;
            forEachDiffering(mine.cells, theirs_.cells, [&](Point at) {
                const Cell other = ofTheirs_(theirs_.cells.at(at));
                if (other != mine.cells.at(at)) {
                    dispute(at, other.empty() ? TileStack() : TileStack{{{other}}});
                }
            });
        }
        mine_.disputed = std::move(disputed).finish();
        return isClean;
    }

private:
    static bool isSame(const Layer& a, const Layer& b) {
        const auto holding = [&](const Layer& layer) {
            Level level;
            level.layers = {share(Layer{.props = a.props, .tilesets = layer.tilesets, .cells = layer.cells})};
            return level;
        };
        return diff(holding(a), holding(b)).empty();
    }

    /// Visits every cell of the chunks that the two do not share.
    template <class T, class Visit>
    static void forEachDiffering(const ChunkMap<T>& a, const ChunkMap<T>& b, const Visit& visit) {
        ChunkMap<T>::forEachDifference(a, b, [&](Point chunk, const auto*, const auto*) {
            for (int index = 0; index < chunkSide * chunkSide; ++index) {
                visit(chunk * chunkSide + Point{index % chunkSide, index / chunkSide});
            }
        });
    }

    /// `settle` gives what a cell gets that both changed.
    template <class T, class Settle>
    ChunkMap<T> merged(ChunkMap<T> Layer::*cells, const Settle& settle) const {
        ChunkWriter writer(mine_.*cells);
        forEachDiffering(base_.*cells, theirs_.*cells, [&](Point at) {
            const T old = ofBase_((base_.*cells).at(at));
            const T other = ofTheirs_((theirs_.*cells).at(at));
            if (other != old && other != writer.at(at)) {
                const T own = writer.at(at);
                writer.set(at, own == old ? other : settle(at, own, other));
            }
        });
        return std::move(writer).finish();
    }

    const Layer& base_;
    Layer& mine_;
    const Layer& theirs_;
    Renumbering ofBase_;
    Renumbering ofTheirs_;
    bool wasEmptied_;
};

std::vector<std::uint64_t> orderOf(const Level& level) {
    std::vector<std::uint64_t> order;
    std::ranges::transform(level.layers, std::back_inserter(order),
                           [](auto& layer) { return layer->id().bits; });
    return order;
}

class LevelMerger {
public:
    LevelMerger(const Level& base, Level mine, Level theirs)
        : base_(base), mine_(std::move(mine)), theirs_(std::move(theirs)) {}

    LevelMerge merge() && {
        revive(mine_, Side::Mine, theirs_);
        revive(theirs_, Side::Theirs, mine_);
        const auto own = [](const Level& level) { return level.props.record().with("conflicts", {}); };
        const Record fields = fieldsOf({}, own(base_), own(mine_), own(theirs_));
        mergeLayers();
        mergeEntities();
        mendGroups();
        result_.level.props = Props<LevelProps>(withFieldConflicts(fields, allConflicts()));
        result_.isClean = result_.isClean && found_.empty();
        return std::move(result_);
    }

private:
    /// Puts the layers back that one side deleted and the other changed.
    void revive(Level& level, Side side, const Level& other) {
        for (const LayerChange& change : diff(base_, other).layers) {
            if (!change.before || !change.after || level.findLayer(change.id) ||
                (change.after->props->source && !change.props)) {
                continue;
            }
            Layer layer = *change.before;
            change.before->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                layer.entities =
                    level.findEntity(entity->id()) ? layer.entities.without(entity->id()) : layer.entities;
            });
            const std::vector<std::uint64_t> order = joinedOrder(orderOf(level), orderOf(base_));
            const auto above = std::find_if(std::ranges::find(order, change.id.bits), order.end(),
                                            [&](std::uint64_t id) { return level.findLayer({id}); });
            level.layers.insert(
                std::ranges::find(level.layers, above == order.end() ? Id() : Id{*above}, &Layer::id),
                share(std::move(layer)));
            found_.push_back({.layer = change.id, .deletedBy = side});
        }
    }

    /// Mine where the two disagree.
    Record fieldsOf(FieldConflict owner, const Record& base, const Record& mine, const Record& theirs) {
        Record merged = mergedFields(base, mine, theirs, Side::Mine);
        const Record alternative = mergedFields(base, mine, theirs, Side::Theirs);
        for (const Path& path : differingFields(merged, alternative)) {
            owner.field = path;
            owner.theirs = valueAt(alternative, path);
            found_.push_back(owner);
        }
        return merged;
    }

    void mergeLayers() {
        static const Layer none;
        const std::vector<std::uint64_t> own = orderOf(mine_);
        const std::vector<std::uint64_t> other = orderOf(theirs_);
        for (const std::uint64_t bits :
             isReordered(other) ? joinedOrder(other, own) : joinedOrder(own, other)) {
            const Layer* base = base_.findLayer({bits});
            const Layer* mine = mine_.findLayer({bits});
            const Layer* theirs = theirs_.findLayer({bits});
            if (base && (!mine || !theirs)) {
                continue;
            }
            // Entities come later, since they move between layers.
            Layer layer = mine ? *mine : *theirs;
            layer.entities = mine ? layer.entities : EntitySet();
            if (mine && theirs && mine->props->kind == theirs->props->kind) {
                const Layer& old = base && base->props->kind == mine->props->kind ? *base : none;
                layer.props = Props<LayerProps>(fieldsOf({.layer = layer.id()}, old.props.record(),
                                                         mine->props.record(), theirs->props.record()));
                result_.isClean &= CellMerger(old, layer, *theirs).merge();
            } else if (mine && theirs) {
                throw Failure("", 0, phrase("a layer is of another kind on each side"));
            }
            result_.level.layers.push_back(share(std::move(layer)));
        }
    }

    /// Whether the layers that it has in common with the base are in another order.
    bool isReordered(std::vector<std::uint64_t> order) const {
        std::vector<std::uint64_t> old = orderOf(base_);
        std::erase_if(old, [&](std::uint64_t id) { return std::ranges::count(order, id) == 0; });
        std::erase_if(order, [&](std::uint64_t id) { return !base_.findLayer({id}); });
        return order != old;
    }

    void mergeEntities() {
        std::set<Id> changed;
        for (const LayerChange& layer : diff(base_, theirs_).layers) {
            for (const EntityChange& entity : layer.entities) {
                changed.insert(entity.id);
            }
        }
        for (const Id id : changed) {
            const Record base = placedRecord(base_, id);
            const Record mine = placedRecord(mine_, id);
            const Record theirs = placedRecord(theirs_, id);
            Record merged = theirs;
            if (mine != base && mine.empty() != theirs.empty()) {
                merged = mine.empty() ? theirs : mine;
                found_.push_back({.entity = id, .deletedBy = mine.empty() ? Side::Mine : Side::Theirs});
            } else if (mine != base) {
                merged = fieldsOf({.entity = id}, base, mine, theirs);
            }
            result_.level = withPlacedRecord(result_.level, id, merged);
        }
    }

    /// Each side's groups were sound, but one may have deleted a group or put it inside the other's.
    void mendGroups() {
        Level& level = result_.level;
        for (const Ptr<Layer>& layer : std::vector(level.layers)) {
            if (!level.placed(layer->id())) {
                Layer freed = *layer;
                freed.props = freed.props.with("group", {});
                level = level.withLayer(std::move(freed));
            }
        }
    }

    /// Those that both still have or that either has found since, and the new ones.
    std::vector<FieldConflict> allConflicts() const {
        const std::vector<FieldConflict> old = fieldConflictsOf(base_);
        const std::vector<FieldConflict> theirs = fieldConflictsOf(theirs_);
        std::vector<FieldConflict> all = fieldConflictsOf(mine_);
        std::erase_if(all, [&](const FieldConflict& each) {
            return std::ranges::count(old, each) > 0 && std::ranges::count(theirs, each) == 0;
        });
        std::ranges::copy_if(theirs, std::back_inserter(all), [&, mine = all](const FieldConflict& each) {
            return std::ranges::count(old, each) + std::ranges::count(mine, each) == 0;
        });
        all.insert(all.end(), found_.begin(), found_.end());
        return all;
    }

    const Level& base_;
    Level mine_;
    Level theirs_;
    LevelMerge result_;
    std::vector<FieldConflict> found_;
};

} // namespace

LevelMerge mergeLevels(const Level& base, const Level& mine, const Level& theirs) {
    return LevelMerger(base, mine, theirs).merge();
}

} // namespace retake
