#include "editor/tools/cells/inks.h"

#include "editor/core/edits.h"
#include "editor/core/level_edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"

namespace retake {
namespace {

bool admits(const CellEasel& easel, const PlacedLayer& layer, Point cell) {
    return layer.visible && !layer.locked && layer.cells.contains(cell) &&
           (easel.mask.empty() || !easel.mask.at(cell).empty());
}

PlacedLayer placedOn(const Level& level, Id layer) {
    requireLayer(level, layer);
    return *level.placed(layer);
}

/// Writes cells into one layer, numbering their tilesets as that layer does.
class LayerWriter {
public:
    LayerWriter(const CellEasel& easel, const PlacedLayer& placed)
        : easel_(easel),
          placed_(placed),
          layer_(*placed.layer),
          cells_(layer_.cells),
          stacks_(layer_.stacks) {}

    const Grid& grid() const { return placed_.grid; }

    void put(Point at, Cell cell, const std::vector<std::string>& tilesets) {
        if (!admits(easel_, placed_, at)) {
            return;
        }
        if (!cell.empty() && layer_.props->kind != LayerKind::Values) {
            cell = Cell::ofTile(layer_.useTileset(tilesets[cell.tileset()]), cell.tile(), cell.flips());
        }
        if (layer_.props->kind == LayerKind::Rules) {
            stacks_.set(at,
                        {cell.empty() ? std::vector<StackedTile>() : std::vector{StackedTile{cell}}, true});
        } else {
            cells_.set(at, cell);
        }
    }

    Layer finish() && {
        layer_.cells = std::move(cells_).finish();
        layer_.stacks = std::move(stacks_).finish();
        return std::move(layer_);
    }

private:
    const CellEasel& easel_;
    PlacedLayer placed_;
    Layer layer_;
    ChunkWriter<Cell> cells_;
    ChunkWriter<TileStack> stacks_;
};

bool takes(const Layer& layer, const StampSheet& sheet) {
    const LayerKind kind = layer.props->kind;
    return sheet.holdsValues ? kind == LayerKind::Values
                             : kind == LayerKind::Tiles || kind == LayerKind::Rules;
}

/// Adds the layer that the sheet goes on, if the level lacks it.
Id layerFor(Level& level, const CellEasel& easel, const Stamp& stamp, const StampSheet& sheet) {
    if (stamp.sheets.size() == 1 && takes(requireLayer(level, easel.layer), sheet)) {
        return easel.layer;
    }
    for (const Ptr<Layer>& layer : level.layers) {
        if (layer->props->name == sheet.layerName && takes(*layer, sheet)) {
            return layer->id();
        }
    }
    const Layer made =
        newLayer(level, sheet.holdsValues ? LayerKind::Values : LayerKind::Tiles, sheet.layerName);
    level = level.withLayer(made);
    return made.id();
}

Project withSheets(const Project& project, const CellEasel& easel, const Stamp& stamp,
                   const std::function<void(LayerWriter&, const StampSheet&)>& paint) {
    return withLevel(project, easel.level, [&](Level& level) {
        for (const StampSheet& sheet : stamp.sheets) {
            const Id layer = layerFor(level, easel, stamp, sheet);
            LayerWriter writer(easel, placedOn(level, layer));
            paint(writer, sheet);
            level = level.withLayer(std::move(writer).finish());
        }
    });
}

double probabilityOf(const Project& project, const StampSheet& sheet, Cell cell) {
    const Tileset* tileset =
        sheet.holdsValues ? nullptr : project.find<Tileset>(sheet.tilesets[cell.tileset()]);
    const TileProps* tile = tileset ? tileset->find(cell.tile()) : nullptr;
    return tile ? tile->probability : 1;
}

} // namespace

Project stamped(const Project& project, const CellEasel& easel, const Stamp& stamp, const Cells& places) {
    return withSheets(project, easel, stamp, [&](LayerWriter& writer, const StampSheet& sheet) {
        for (const Point place : places) {
            sheet.cells.forEachCell([&](Point at, Cell cell) {
                writer.put(carried(writer.grid(), at, stamp.anchor(), place), cell, sheet.tilesets);
            });
        }
    });
}

Project patterned(const Project& project, const CellEasel& easel, const Stamp& stamp, const Cells& cells,
                  Point origin) {
    return withSheets(project, easel, stamp, [&](LayerWriter& writer, const StampSheet& sheet) {
        for (const Point at : cells) {
            const Point within{floorMod(at.x - origin.x, stamp.area.width),
                               floorMod(at.y - origin.y, stamp.area.height)};
            if (const Cell cell = sheet.cells.at(stamp.area.topLeft() + within); !cell.empty()) {
                writer.put(at, cell, sheet.tilesets);
            }
        }
    });
}

Project scattered(const Project& project, const CellEasel& easel, const Stamp& stamp, const Cells& cells,
                  std::uint64_t seed) {
    return withSheets(project, easel, stamp, [&](LayerWriter& writer, const StampSheet& sheet) {
        std::map<double, Cell> byRunningTotal;
        double total = 0;
        sheet.cells.forEachCell([&](Point, Cell cell) {
            if (const double probability = probabilityOf(project, sheet, cell); probability > 0) {
                byRunningTotal[total += probability] = cell;
            }
        });
        if (byRunningTotal.empty()) {
            throw Failure("", 0, fromQt(tr("every tile of the stamp has a probability of 0")));
        }
        for (const Point at : cells) {
            const double draw = Random(Hasher().add(seed).add(at.x).add(at.y).value()).unit() * total;
            writer.put(at, byRunningTotal.lower_bound(draw)->second, sheet.tilesets);
        }
    });
}

Project erased(const Project& project, const CellEasel& easel, const Cells& cells) {
    return withLevel(project, easel.level, [&](Level& level) {
        LayerWriter writer(easel, placedOn(level, easel.layer));
        for (const Point at : cells) {
            writer.put(at, {}, {});
        }
        level = level.withLayer(std::move(writer).finish());
    });
}

Project withTerrain(const Project& project, const CellEasel& easel, const TerrainBrush& brush, Cells cells) {
    return withLevel(project, easel.level, [&](Level& level) {
        const PlacedLayer layer = placedOn(level, easel.layer);
        std::erase_if(cells, [&](Point cell) { return !admits(easel, layer, cell); });
        level = level.withLayer(paintTerrain(project, layer, brush, cells).layer);
    });
}

Project withTerrain(const Project& project, const CellEasel& easel, const TerrainBrush& brush,
                    const std::vector<CellCorner>& corners) {
    return withLevel(project, easel.level, [&](Level& level) {
        const PlacedLayer layer = placedOn(level, easel.layer);
        std::vector<CellCorner> inside = corners;
        std::erase_if(inside, [&](CellCorner corner) { return !admits(easel, layer, corner.cell); });
        level = level.withLayer(paintTerrainCorners(project, layer, brush, inside).layer);
    });
}

Project withPins(const Project& project, const CellEasel& easel, const Cells& cells, bool pinned) {
    const PlacedLayer placed = placedOn(require<Level>(project, easel.level), easel.layer);
    return withLayer(project, easel.level, easel.layer, [&](Layer& layer) {
        ChunkWriter<TileStack> stacks(layer.stacks);
        for (const Point at : cells) {
            if (admits(easel, placed, at)) {
                stacks.set(at, {stacks.at(at).tiles, pinned});
            }
        }
        layer.stacks = std::move(stacks).finish();
    });
}

} // namespace retake
