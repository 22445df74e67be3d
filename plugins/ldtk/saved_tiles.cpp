#include "plugins/ldtk/saved_tiles.h"

#include "runtime/base/phrase.h"
#include "runtime/base/text.h"

#include <deque>

namespace retake::ldtk {
namespace {

constexpr std::size_t mostInOnePlace = 512;

Point cellOf(Point pixel, int side) {
    return {floorDiv(pixel.x, side), floorDiv(pixel.y, side)};
}

Point nearestIn(Rect cells, Point cell) {
    return {std::clamp(cell.x, cells.x, cells.right() - 1), std::clamp(cell.y, cells.y, cells.bottom() - 1)};
}

bool drawnBefore(Point a, Point b) {
    return std::pair(a.y, a.x) < std::pair(b.y, b.x);
}

/// Finds the tiles of a list that share pixels.
class Overlaps {
public:
    Overlaps(const std::vector<SavedTile>& tiles, Atlas& atlas, const Node& instance)
        : tiles_(tiles), side_(atlas.sheet.size.x) {
        for (const SavedTile& tile : tiles) {
            std::vector<int>& place = places_[cellOf(tile.pixel, side_)];
            place.push_back(int(inks_.size()));
            inks_.push_back(atlas.inkOf(tile.cell.tile(), tile.cell.flips()).translated(tile.pixel));
            if (place.size() > mostInOnePlace) {
                instance.fail(phrase("this layer is past the limit of 512 tiles on top of each other"));
            }
        }
    }

    void forEach(int index, const auto& visit) const {
        const Point middle = cellOf(tiles_[index].pixel, side_);
        for (int around = 0; around < 9; ++around) {
            const auto place = places_.find(middle + Point{around % 3 - 1, around / 3 - 1});
            for (std::size_t at = 0; place != places_.end() && at < place->second.size(); ++at) {
                if (const int other = place->second[at]; inks_[other].intersects(inks_[index])) {
                    visit(other);
                }
            }
        }
    }

private:
    const std::vector<SavedTile>& tiles_;
    int side_;
    std::vector<Rect> inks_;
    std::map<Point, std::vector<int>> places_;
};

/// Moves tiles to other cells until none is drawn before one that it lies on. A moved tile goes when its new
/// cell is repainted, so those off the grid, which are mostly decoration, give way first.
void keepOrder(std::vector<SavedTile>& tiles, Atlas& atlas, int side, const Node& instance) {
    const auto spills = [&](const SavedTile& tile) {
        return tile.pixel != tile.home * side || atlas.sheet.size.x > side;
    };
    if (std::ranges::none_of(tiles, spills)) {
        return;
    }
    const Overlaps overlaps(tiles, atlas, instance);
    for (int index = int(tiles.size()) - 1; index >= 0; --index) {
        if (SavedTile& tile = tiles[index]; spills(tile)) {
            overlaps.forEach(index, [&](int other) {
                tile.home = other > index ? std::min(tile.home, tiles[other].home, drawnBefore) : tile.home;
            });
        }
    }
    for (int index = 0; index < int(tiles.size()); ++index) {
        SavedTile& tile = tiles[index];
        overlaps.forEach(index, [&](int other) {
            tile.home = other < index ? std::max(tile.home, tiles[other].home, drawnBefore) : tile.home;
        });
    }
}

} // namespace

std::vector<SavedTile> readSavedTiles(Reading& reading, const Node& instance, const Atlas& atlas,
                                      const LayerRules* rules) {
    const int side = instance["__gridSize"].whole(1, limits::cellPixels);
    const int columns = instance["__cWid"].whole(1, limits::cellsPerSide);
    std::vector<SavedTile> tiles;
    for (const Node& node : instance[rules ? "autoLayerTiles" : "gridTiles"].items()) {
        const std::optional<Point> found = atlas.tileAt(node["src"].point());
        if (!found) {
            reading.remark(phrase("the layer %1 has tiles that %2 lacks, which are left out",
                                  inQuotes(instance["__identifier"].text()), inQuotes(atlas.identifier)));
            continue;
        }
        const int mirrors = node["f"].whole(0, 3, 0);
        const auto flips = Flips((mirrors & 1 ? flip::horizontal : 0) | (mirrors & 2 ? flip::vertical : 0));
        SavedTile& tile = tiles.emplace_back(SavedTile{Cell::ofTile(0, *found, flips), node["px"].point()});
        tile.opacity = std::uint8_t(roundToInt(node["a"].number(0, 1, 1) * 255));
        tile.home = cellOf(tile.pixel, side);
        if (const Node cause = node["d"]; rules && cause && cause.item(1)) {
            const int origin = cause.item(1).whole(0, limits::cellsPerSide * limits::cellsPerSide);
            tile.home =
                Point{origin % columns, origin / columns} + rules->stepTo(cause.item(0).uid(), tile.cell);
        }
    }
    return tiles;
}

StackMap stacksOf(std::vector<SavedTile> tiles, Atlas& atlas, const PlacedLayer& layer,
                  const Node& instance) {
    const int side = layer.grid.cellSize.x;
    const Rect level = layer.grid.pixelsOf(layer.cells).grown(side).translated(Point{} - layer.offset);
    std::erase_if(tiles, [&](const SavedTile& tile) {
        return !layer.cells.contains(tile.home) && !Rect::at(tile.pixel, atlas.sheet.size).intersects(level);
    });
    for (SavedTile& tile : tiles) {
        tile.home = nearestIn(layer.cells, tile.home);
    }
    keepOrder(tiles, atlas, side, instance);

    std::map<Point, TileStack> piles;
    for (const SavedTile& tile : tiles) {
        const Point offset = tile.pixel - tile.home * side;
        if (std::max(std::abs(offset.x), std::abs(offset.y)) > std::numeric_limits<std::int16_t>::max()) {
            instance.fail(phrase("a tile of this layer is past the limit of 32767 pixels from its cell"));
        }
        piles[tile.home].tiles.push_back(
            {tile.cell, std::int16_t(offset.x), std::int16_t(offset.y), tile.opacity});
    }
    ChunkWriter<TileStack> stacks({});
    for (auto& [cell, pile] : piles) {
        stacks.set(cell, std::move(pile));
    }
    return std::move(stacks).finish();
}

std::vector<TilePlane> planesOf(const std::vector<SavedTile>& tiles, const PlacedLayer& layer,
                                const Node& instance) {
    const int side = layer.grid.cellSize.x;
    std::vector<TilePlane> planes(1);
    std::deque<ChunkWriter<Cell>> writers(1, ChunkWriter<Cell>({}));
    ChunkWriter<int> heights({}); // How many planes are used up on each cell.
    for (const SavedTile& tile : tiles) {
        const Point cell = nearestIn(layer.cells, tile.home);
        const Point offset = tile.pixel - cell * side;
        if (std::max(std::abs(offset.x), std::abs(offset.y)) > 100000) {
            instance.fail(phrase("a tile of this layer is past the limit of 100000 pixels from the level"));
        }
        const Point last = cellOf(tile.pixel + Point{side - 1, side - 1}, side);
        const std::array<Point, 4> covered{tile.home, {last.x, tile.home.y}, {tile.home.x, last.y}, last};
        int index = 0;
        for (const Point under : covered) {
            index = std::max(index, heights.at(under));
        }
        while (index < int(planes.size()) &&
               (planes[index].offset != offset || planes[index].opacity != tile.opacity)) {
            ++index;
        }
        if (index == limits::layersPerLevel) {
            instance.fail(phrase("the stacked tiles of this layer are past the limit of 256 layers a level"));
        }
        if (index == int(planes.size())) {
            planes.push_back({offset, tile.opacity});
            writers.emplace_back(CellMap());
        }
        writers[index].set(cell, tile.cell);
        for (const Point under : covered) {
            heights.set(under, index + 1);
        }
    }
    for (std::size_t index = 0; index < planes.size(); ++index) {
        planes[index].cells = std::move(writers[index]).finish();
    }
    return planes;
}

} // namespace retake::ldtk
