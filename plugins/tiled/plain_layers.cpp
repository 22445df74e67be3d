#include "plugins/tiled/plain_layers.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <numeric>

#include <utility>

namespace retake::tiled {
namespace {

/// Past the first, tiles may change places in the drawing order; past the second, lose their offset.
constexpr std::size_t mostOrderedPlanes = 32;
constexpr std::size_t mostPlanes = 96;

/// Deals the tiles of a rule layer, in drawing order, to the lowest planes that keep each above those that it
/// overlaps.
class Planes {
public:
    struct Plane {
        StackedTile look; ///< With no cell.
        ChunkWriter<Cell> cells{CellMap()};
    };

    Planes(Writing& writing, const PlacedLayer& placed) : writing_(writing), placed_(placed) {}

    void add(Point cell, StackedTile tile) {
        const Cell shown = std::exchange(tile.cell, {});
        const Rect covered = coveredBy(cell, shown, {tile.offsetX, tile.offsetY});
        std::size_t lowest = 0;
        forEachIn(covered, [&](Point at) { lowest = std::max<std::size_t>(lowest, highest_.at(at).bits); });

        std::size_t index = find(lowest, cell, tile);
        if (index == planes.size() && planes.size() >= mostOrderedPlanes && find(0, cell, tile) < index) {
            index = find(0, cell, tile);
            remark(phrase("some overlapping tiles of a rule layer are drawn in another order"));
        }
        if (index == planes.size() && planes.size() >= mostPlanes) {
            tile = {};
            index = find(0, cell, tile);
            remark(phrase(
                "a rule layer has too many different offsets and opacities, so some tiles lose theirs"));
        }
        if (index == planes.size()) {
            planes.push_back({tile});
        }
        planes[index].cells.set(cell, shown);
        forEachIn(covered, [&](Point at) {
            highest_.set(at, {std::max(highest_.at(at).bits, std::uint32_t(index))});
        });
    }

    std::vector<Plane> planes;

private:
    static void forEachIn(Rect cells, const auto& visit) {
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                visit(Point{x, y});
            }
        }
    }

    Rect coveredBy(Point cell, Cell shown, Point offset) const {
        const Rect own = Rect::at(cell, {1, 1});
        if (placed_.grid.shape != GridShape::Square) {
            return own;
        }
        const auto& tileset = writing_.require<Tileset>(placed_.layer->tilesets.at(shown.tileset()));
        Point size = tileArt(writing_.project, tileset, shown.tile()).rect.size();
        size = shown.flips() & flip::diagonal ? Point{size.y, size.x} : size;
        const Rect place = placed_.grid.cellRect(cell);
        const Point corner = Point{place.x, place.bottom() - size.y} + offset + tileset.props->drawOffset;
        return placed_.grid.cellsIn(Rect::at(corner, size));
    }

    std::size_t find(std::size_t index, Point cell, StackedTile look) {
        while (index < planes.size() &&
               (planes[index].look != look || !planes[index].cells.at(cell).empty())) {
            ++index;
        }
        return index;
    }

    void remark(const std::string& text) { writing_.remarks.add(text, placeOf(*placed_.layer)); }

    Writing& writing_;
    const PlacedLayer& placed_;
    ChunkWriter<Cell> highest_{CellMap()}; ///< The top plane that has drawn on each cell.
};

/// Tile N of the tileset that this makes is a square in the colour of value N.
Layer valuesAsTiles(Writing& writing, const PlacedLayer& placed) {
    constexpr int columns = 16;
    const LayerProps& props = *placed.layer->props;
    const Point size = placed.grid.cellSize;
    int highest = 1;
    ChunkWriter<Cell> cells{CellMap()};
    placed.layer->cells.forEachCell([&](Point at, Cell cell) {
        const int value = std::min(int(cell.bits), highestCellValue);
        highest = std::max(highest, value);
        cells.set(at, Cell::ofTile(0, {value % columns, value / columns}));
    });

    std::string name = "values_" + props.id.text();
    while (writing.project.slot(AssetKind::Tileset, name) || writing.project.slot(AssetKind::Image, name)) {
        name += '_';
    }
    TilesetProps tileset;
    tileset.image = name;
    tileset.tileSize = size;
    std::vector<Color> palette(highestCellValue + 1, LegendEntry().color);
    for (const LegendEntry& entry : props.legend) {
        highest = std::max(highest, entry.value);
        palette.at(entry.value) = entry.color;
        TileProps& tile = tileset.tiles.emplace_back();
        tile.tile = {entry.value % columns, entry.value / columns};
        tile.collision = entry.collision;
        tile.fields = {{classKey, Type::Text}};
        tile.values.set(classKey, entry.name);
    }
    palette[0] = {};
    const Point sheet{columns * size.x, (highest / columns + 1) * size.y};
    std::vector<std::uint8_t> indices(std::size_t(sheet.x) * sheet.y);
    for (int index = 0; index < std::ssize(indices); ++index) {
        indices[index] = std::uint8_t(index / sheet.x / size.y * columns + index % sheet.x / size.x);
    }
    writing.project = writing.project.with(name, Image::indexed(sheet, indices, palette))
                          .with(name, Tileset(Props<TilesetProps>::of(tileset)));
    writing.remarks.add(
        phrase("a value layer becomes a hidden tile layer, in which the id of a tile is its value"),
        placeOf(*placed.layer));
    return {
        placed.layer->props.with("kind", "tiles").with("visible", false), {name}, std::move(cells).finish()};
}

/// A tile stands on the bottom left of its cell, so on a finer grid it goes in that corner.
CellMap spread(const CellMap& cells, Rect inside, Point factor) {
    ChunkWriter<Cell> finer{CellMap()};
    cells.forEachCell([&](Point at, Cell cell) {
        const Point place{at.x * factor.x, (at.y + 1) * factor.y - 1};
        if (inside.contains(at) && !cellSpace.contains(place)) {
            throw Failure("", 0,
                          phrase("on the one grid that its layers' cell sizes share, the level is past the "
                                 "limit of %1 cells a side",
                                 limits::cellsPerSide));
        }
        finer.set(place, inside.contains(at) ? cell : Cell{});
    });
    return std::move(finer).finish();
}

/// The coarsest on which the cells of every layer lie.
Props<LevelProps> withSharedGrid(Writing& writing, const Level& level) {
    const LevelProps& props = *level.props;
    Point cellSize = props.cellSize;
    Point pixels{props.size.x * cellSize.x, props.size.y * cellSize.y};
    for (const PlacedLayer& placed : level.placedLayers()) {
        const Point own = placed.grid.cellSize;
        if (own == props.cellSize || (placed.layer->cells.empty() && placed.layer->stacks.empty())) {
            continue;
        }
        if (props.shape != GridShape::Square) {
            writing.remarks.add(phrase("a layer loses its own cell size, as a map has one grid"),
                                placeOf(*placed.layer));
            continue;
        }
        writing.remarks.add(phrase("the map has a grid fine enough for each layer's own cell size"),
                            placeOf(*placed.layer));
        cellSize = {std::gcd(cellSize.x, own.x), std::gcd(cellSize.y, own.y)};
        pixels.y = props.endless ? pixels.y : std::max(pixels.y, placed.cells.height * own.y);
    }
    const auto cells = [](int length, int side) { return std::min(length / side, limits::cellsPerSide); };
    return level.props.with("cell_size", cellSize)
        .with("size", Point{cells(pixels.x, cellSize.x), cells(pixels.y, cellSize.y)});
}

/// One tile layer, or a group of them.
std::vector<Layer> rulesAsTiles(Writing& writing, const PlacedLayer& placed, Random& random) {
    writing.remarks.add(phrase("a rule layer is written as the tiles that it shows, without its rules"),
                        placeOf(*placed.layer));
    const Layer& layer = *placed.layer;
    std::vector<Layer> planes = layersOfStacks(writing, placed, true);
    if (planes.size() == 1 && planes[0].props->offset == Point{} && planes[0].props->opacity == 1) {
        planes[0].props = layer.props.with("kind", "tiles");
        return planes;
    }
    for (Layer& plane : planes) {
        plane.props = plane.props.with("id", Id::random(random)).with("group", layer.id());
    }
    planes.insert(planes.begin(), {layer.props.with("kind", "group")});
    return planes;
}

} // namespace

std::string placeOf(const Layer& layer) {
    return phrase("the layer %1",
                  inQuotes(layer.props->name.empty() ? layer.id().text() : layer.props->name));
}

std::vector<Layer> layersOfStacks(Writing& writing, const PlacedLayer& placed, bool keepsLook) {
    const Layer& layer = *placed.layer;
    std::vector<Point> rowsFirst;
    layer.stacks.forEachCell([&](Point at, const TileStack&) { rowsFirst.push_back({at.y, at.x}); });
    std::ranges::sort(rowsFirst);
    Planes dealer(writing, placed);
    for (const auto [y, x] : rowsFirst) {
        for (const StackedTile& tile : layer.stacks.at({x, y}).tiles) {
            if (!keepsLook && tile != StackedTile{tile.cell}) {
                writing.remarks.add(phrase("the offsets and opacities of single tiles are left out"),
                                    placeOf(layer));
            }
            dealer.add({x, y}, keepsLook ? tile : StackedTile{tile.cell});
        }
    }
    dealer.planes.resize(std::max<std::size_t>(dealer.planes.size(), 1));
    std::vector<Layer> layers;
    for (Planes::Plane& plane : dealer.planes) {
        LayerProps props;
        props.name = layer.props->name + (layers.empty() ? "" : ' ' + std::to_string(layers.size() + 1));
        props.offset = {plane.look.offsetX, plane.look.offsetY};
        props.opacity = plane.look.opacity / 255.0;
        layers.push_back({Props<LayerProps>::of(props), layer.tilesets, std::move(plane.cells).finish()});
    }
    return layers;
}

Level withPlainLayers(Writing& writing, const Level& level) {
    Level plain;
    plain.props = withSharedGrid(writing, level);
    const Point cellSize = plain.props->cellSize;
    Random random(1);
    for (const PlacedLayer& placed : level.placedLayers()) {
        const LayerKind kind = placed.layer->props->kind;
        std::vector<Layer> layers =
            kind == LayerKind::Rules
                ? rulesAsTiles(writing, placed, random)
                : std::vector{kind == LayerKind::Values ? valuesAsTiles(writing, placed) : *placed.layer};
        const Point own = placed.grid.cellSize;
        for (Layer& layer : layers) {
            if (own != cellSize && level.props->shape == GridShape::Square) {
                layer.cells = spread(layer.cells, placed.cells, {own.x / cellSize.x, own.y / cellSize.y});
            }
            layer.props = layer.props.with("cell_size", {});
            plain.layers.push_back(share(std::move(layer)));
        }
    }
    return plain;
}

} // namespace retake::tiled
