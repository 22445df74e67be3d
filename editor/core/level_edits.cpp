#include "editor/core/level_edits.h"

#include "editor/core/edits.h"
#include "editor/core/references.h"
#include "runtime/base/phrase.h"

namespace retake {
namespace {

std::string unusedLayerName(const Level& level, const std::string& wanted) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::any_of(level.layers,
                                   [&](const Ptr<Layer>& layer) { return layer->props->name == name; });
    };
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = wanted + ' ' + std::to_string(number);
    }
    return name;
}

Value idOrUnset(Id id) {
    return id ? Value(id) : Value();
}

template <class T>
ChunkMap<T> shifted(const ChunkMap<T>& cells, Point by, Rect kept) {
    ChunkWriter<T> next({});
    cells.forEachCell([&](Point at, const T& cell) {
        if (kept.contains(at + by)) {
            next.set(at + by, cell);
        }
    });
    return std::move(next).finish();
}

} // namespace

Level blankLevel(const LevelProps& props) {
    Level level;
    level.props = Props<LevelProps>::of(props);
    level = level.withLayer(newLayer(level, LayerKind::Tiles, "Ground"));
    return level.withLayer(newLayer(level, LayerKind::Entities));
}

Level emptiedLevel(const Level& level) {
    Level next = level;
    next.props = level.props.with("world", {}).with("world_position", {});
    for (Ptr<Layer>& layer : next.layers) {
        layer = share(Layer{layer->props});
    }
    return next;
}

Layer newLayer(const Level& level, LayerKind kind, const std::string& name) {
    static constexpr std::array names{"Tiles", "Values", "Rules", "Entities", "Image", "Group"};
    LayerProps props;
    props.id = freshId();
    props.name = unusedLayerName(level, name.empty() ? names[std::size_t(kind)] : name);
    props.kind = kind;
    if (kind == LayerKind::Values) {
        props.legend = {{.name = "Solid", .collision = Collision::Solid}};
    }
    return {Props<LayerProps>::of(props)};
}

Level withLayerPlaced(Level level, Layer layer, Id group, Id above) {
    if (std::ranges::count(layersWithin(level, layer.id()), group) > 0) {
        throw Failure("", 0, phrase("a group cannot go inside itself"));
    }
    if (above == layer.id()) {
        return level;
    }
    layer.props = layer.props.with("group", idOrUnset(group));
    std::erase_if(level.layers, [&](const Ptr<Layer>& other) { return other->id() == layer.id(); });
    const auto place = std::ranges::find(level.layers, above, &Layer::id);
    level.layers.insert(place, share(std::move(layer)));
    return level;
}

Level withLayerAbove(const Level& level, Layer layer, Id below) {
    const auto found = std::ranges::find(level.layers, below, &Layer::id);
    if (found == level.layers.end()) {
        return withLayerPlaced(level, std::move(layer), {}, {});
    }
    const auto next = std::next(found);
    return withLayerPlaced(level, std::move(layer), (*found)->props->group,
                           next == level.layers.end() ? Id() : (*next)->id());
}

std::vector<Id> layersWithin(const Level& level, Id layer) {
    std::vector<Id> within{layer};
    for (const PlacedLayer& placed : level.placedLayers()) {
        if (std::ranges::count(within, placed.layer->props->group) > 0) {
            within.push_back(placed.layer->id());
        }
    }
    return within;
}

Level withoutLayer(Level level, Id layer) {
    const std::vector<Id> gone = layersWithin(level, layer);
    std::erase_if(level.layers,
                  [&](const Ptr<Layer>& each) { return std::ranges::count(gone, each->id()) > 0; });
    for (Ptr<Layer>& each : level.layers) {
        if (std::ranges::count(gone, each->props->source) > 0) {
            Layer orphan = *each;
            orphan.props = orphan.props.with("source", {});
            each = share(std::move(orphan));
        }
    }
    return level;
}

Level withLayerDuplicated(const Level& level, Id layer, Id copy) {
    std::map<Id, Id> copies;
    for (const Id id : layersWithin(level, layer)) {
        copies[id] = id == layer ? copy : freshId();
    }
    const auto copyOf = [&](Id id) { return copies.contains(id) ? copies[id] : id; };

    Level next = level;
    for (const Ptr<Layer>& original : level.layers) {
        if (!copies.contains(original->id())) {
            continue;
        }
        Layer made = *original;
        made.props = made.props.with("id", copyOf(made.id()))
                         .with("name", unusedLayerName(next, made.props->name))
                         .with("group", idOrUnset(copyOf(made.props->group)))
                         .with("source", idOrUnset(copyOf(made.props->source)));
        std::map<Id, Id> entities;
        original->entities.byId().forEach(
            [&](auto, const Ptr<Entity>& entity) { entities[entity->id()] = freshId(); });
        made.entities = {};
        for (const auto& [old, fresh] : entities) {
            Props<EntityProps> props = original->entities.find(old)->props.with("id", fresh);
            if (entities.contains(props->parent)) {
                props = props.with("parent", entities.at(props->parent));
            }
            made.entities = made.entities.with({props});
        }
        next = original->id() == layer ? withLayerAbove(next, std::move(made), layer)
                                       : next.withLayer(std::move(made));
    }
    return next;
}

Level resized(const Level& level, Rect cells) {
    const Grid& before = *level.props;
    Level next = level;
    next.props = next.props.with("endless", {}).with("size", cells.size());
    // Rows keep their shift when an odd number of them comes or goes.
    if (before.isStaggered() && before.isShifted(cells.topLeft()) != before.isShifted({})) {
        next.props =
            next.props.with("stagger_index", before.staggerIndex == StaggerIndex::Odd ? "even" : "odd");
    }
    const Point pixels = next.props->cellRect({}).topLeft() - before.cellRect(cells.topLeft()).topLeft();
    if (!level.props->world.empty()) {
        next.props = next.props.with("world_position", level.props->worldPosition - pixels);
    }

    const Level frame = next;
    for (const PlacedLayer& placed : frame.placedLayers()) {
        Layer layer = *placed.layer;
        const Point by = placed.grid.cellAt(level.placed(layer.id())->grid.cellCenter({}) + Vec2::of(pixels));
        layer.cells = shifted(layer.cells, by, placed.cells);
        layer.stacks = shifted(layer.stacks, by, placed.cells);
        layer.disputed = shifted(layer.disputed, by, placed.cells);
        if (pixels != Point{}) {
            placed.layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
                layer.entities = layer.entities.with(
                    {entity->props.with("position", entity->props->position + Vec2::of(pixels)),
                     entity->line});
            });
            if (layer.props->kind == LayerKind::Image && placed.parallax == Vec2{1, 1}) {
                layer.props = layer.props.with("offset", layer.props->offset + pixels);
            }
        }
        next = next.withLayer(std::move(layer));
    }
    return next;
}

Rect usedCells(const Level& level) {
    Rect used;
    const auto include = [&](Vec2 pixel) {
        used = used.united(Rect::at(level.props->cellAt(pixel), {1, 1}));
    };
    for (const PlacedLayer& placed : level.placedLayers()) {
        const Vec2 offset = Vec2::of(placed.offset);
        placed.layer->cells.forEachCell([&](Point at, Cell) {
            if (placed.cells.contains(at)) {
                include(placed.grid.cellCenter(at) + offset);
            }
        });
        // An entity's position is at its feet, on the edge of the cell below.
        placed.layer->entities.byId().forEach([&](auto, const Ptr<Entity>& entity) {
            include(entity->props->position + offset - Vec2{0, 0.5});
        });
    }
    return used;
}

Level withTileReplaced(Level level, const TileName& from, const TileName& to, int& count) {
    for (Ptr<Layer>& shared : level.layers) {
        if (!usesTileset(*shared, from.tileset)) {
            continue;
        }
        Layer layer = *shared;
        const auto replaced = [&](Cell cell) {
            if (cell.empty() || cell.tile() != from.tile || layer.tilesets[cell.tileset()] != from.tileset) {
                return cell;
            }
            ++count;
            return Cell::ofTile(layer.useTileset(to.tileset), to.tile, cell.flips());
        };
        const int countBefore = count;
        ChunkWriter<Cell> cells(layer.cells);
        shared->cells.forEachCell([&](Point at, Cell cell) { cells.set(at, replaced(cell)); });
        ChunkWriter<TileStack> stacks(layer.stacks);
        shared->stacks.forEachCell([&](Point at, const TileStack& stack) {
            if (stack.pinned) {
                TileStack next = stack;
                for (StackedTile& tile : next.tiles) {
                    tile.cell = replaced(tile.cell);
                }
                stacks.set(at, std::move(next));
            }
        });
        if (count > countBefore) {
            layer.cells = std::move(cells).finish();
            layer.stacks = std::move(stacks).finish();
            shared = share(std::move(layer));
        }
    }
    return level;
}

} // namespace retake
