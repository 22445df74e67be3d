#include "runtime/tiling/terrain_brush.h"

#include "runtime/tiling/grid_steps.h"
#include "runtime/tiling/terrain_index.h"

#include <bitset>

namespace retake {
namespace {

constexpr std::array cornerMarks{7, 1, 3, 5}; ///< In the order of a cell's outline.

class CellSet {
public:
    /// False when it was there already.
    bool insert(Point cell) {
        auto bit = chunks_[chunkOf(cell)][indexInChunk(cell)];
        const bool isNew = !bit;
        bit = true;
        return isNew;
    }

    bool contains(Point cell) const {
        const auto found = chunks_.find(chunkOf(cell));
        return found != chunks_.end() && found->second[indexInChunk(cell)];
    }

private:
    std::map<Point, std::bitset<std::size_t(chunkSide) * chunkSide>> chunks_;
};

Marks flipped(const Marks& marks, Flips flips) {
    Marks next = marks;
    for (int mark = 0; mark < 8; ++mark) {
        int target = flips & flip::diagonal ? 6 - mark : mark;
        target = flips & flip::horizontal ? -target : target;
        target = flips & flip::vertical ? 4 - target : target;
        next[floorMod(target, 8)] = marks[mark];
    }
    return next;
}

/// One use of the brush. A corner is named by the cell whose mark 7 it is.
class Painter {
public:
    Painter(const Tileset& tileset, const PlacedLayer& placed, const TerrainBrush& brush)
        : tileset_(tileset),
          placed_(placed),
          grid_(placed.grid),
          brush_(brush),
          index_(tileset.props->terrainSets[brush.set], placed.grid),
          old_(placed.layer->cells),
          next_(placed.layer->cells) {
        const std::vector<std::string>& names = placed.layer->tilesets;
        number_ = int(std::find(names.begin(), names.end(), brush.tileset) - names.begin());
    }

    bool canPaint() const { return brush_.terrain == 0 || index_.canPaint(brush_.terrain); }

    void paint(Point cell) {
        if (index_.paintsCorners()) {
            for (int corner = 0; corner < 4; ++corner) {
                paint(CellCorner{cell, corner});
            }
        } else if (placed_.cells.contains(cell) && painted_.insert(cell)) {
            touch(cell);
            for (const int mark : index_.outerMarks()) {
                touch(beyond(cell, mark));
            }
        }
    }

    void paint(CellCorner corner) {
        if (!index_.paintsCorners()) {
            paint(corner.cell);
        } else if (placed_.cells.contains(corner.cell)) {
            const Point name = cornerOf(corner.cell, cornerMarks[floorMod(corner.index, 4)]);
            if (painted_.insert(name)) {
                for (const int mark : cornerMarks) {
                    touch(cellWith(name, mark));
                }
            }
        }
    }

    TerrainStroke finish() && {
        TerrainStroke stroke{*placed_.layer};
        for (const Point cell : touched_) {
            if (!refit(cell)) {
                stroke.missing.push_back(cell);
            }
        }
        std::sort(stroke.missing.begin(), stroke.missing.end());
        if (CellMap cells = std::move(next_).finish(); !cells.sharesAllWith(stroke.layer.cells)) {
            stroke.layer.useTileset(brush_.tileset);
            stroke.layer.cells = std::move(cells);
        }
        return stroke;
    }

    bool isMisfit(Point cell) {
        const std::optional<Marks> marks = storedMarks(cell);
        return marks && *marks != wantedAt(cell).marks;
    }

private:
    struct Wanted {
        Marks marks{};
        int recorded = 0; ///< The marks that are read back from this cell, as bits.
    };

    Point beyond(Point cell, int mark) const { return stepFrom(grid_, cell, stepOfMark(grid_, mark)); }
    static Point cornerStep(int mark) {
        return {mark == 1 || mark == 3 ? 1 : 0, mark == 3 || mark == 5 ? 1 : 0};
    }
    Point cornerOf(Point cell, int mark) const { return stepFrom(grid_, cell, cornerStep(mark)); }
    Point cellWith(Point corner, int mark) const { return stepFrom(grid_, corner, cornerStep(mark) * -1); }

    void touch(Point cell) {
        if (placed_.cells.contains(cell) && isTouched_.insert(cell)) {
            touched_.push_back(cell);
        }
    }

    /// Nothing unless the cell had a tile of the set before this stroke.
    std::optional<Marks> storedMarks(Point cell) {
        const Cell stored = old_.at(cell);
        const Marks* marks = stored.tileset() == number_ ? index_.find(stored.tile()) : nullptr;
        if (!marks || !placed_.cells.contains(cell)) {
            return std::nullopt;
        }
        return grid_.shape == GridShape::Square && stored.flips() ? flipped(*marks, stored.flips()) : *marks;
    }

    std::uint8_t terrainOfCell(Point cell) {
        return painted_.contains(cell) ? brush_.terrain : storedMarks(cell).value_or(Marks{})[middleMark];
    }

    /// The mark that a corner is to the cell that records it. The usual cell may be outside the level.
    int recordingMark(Point corner) const {
        int mark = index_.recordingCorner();
        for (int tries = 1; tries < 4 && !placed_.cells.contains(cellWith(corner, mark)); ++tries) {
            mark = (mark + 2) % 8;
        }
        return mark;
    }

    Wanted wantedAt(Point cell) {
        Wanted wanted;
        if (!index_.paintsCorners()) {
            wanted.marks[middleMark] = terrainOfCell(cell);
            if (wanted.marks[middleMark] != 0) {
                for (const int mark : index_.outerMarks()) {
                    wanted.marks[mark] = terrainOfCell(beyond(cell, mark));
                }
                wanted.marks = index_.marksAmong(wanted.marks);
            }
            return wanted;
        }
        for (const int mark : cornerMarks) {
            const Point corner = cornerOf(cell, mark);
            const int recording = recordingMark(corner);
            const int terrain = painted_.contains(corner)
                                    ? brush_.terrain
                                    : storedMarks(cellWith(corner, recording)).value_or(Marks{})[recording];
            wanted.marks[mark] = std::uint8_t(terrain == 0 ? index_.ground() : terrain);
            wanted.recorded |= recording == mark ? 1 << mark : 0;
        }
        return wanted;
    }

    Point variantAt(Point cell, const std::vector<Point>& tiles) const {
        const auto weightOf = [&](Point tile) {
            const TileProps* entry = tileset_.find(tile);
            return entry ? std::max(entry->probability, 0.0) : 1.0;
        };
        double total = 0;
        for (const Point tile : tiles) {
            total += weightOf(tile);
        }
        double left = Random(Hasher().add(cell.x).add(cell.y).value()).unit() * total;
        for (const Point tile : tiles) {
            left -= weightOf(tile);
            if (left < 0) {
                return tile;
            }
        }
        return tiles.front();
    }

    /// False when the set lacks what the cell needs.
    bool refit(Point cell) {
        const std::optional<Marks> stored = storedMarks(cell);
        const Wanted wanted = wantedAt(cell);
        const bool erasing = brush_.terrain == 0;
        const bool bare =
            wanted.marks == Marks{} ||
            (erasing && index_.paintsCorners() && wanted.marks == index_.combination(0, 0, index_.ground()));
        const TerrainChoice none{{}, true};
        const TerrainChoice& choice = bare ? none : index_.choose(wanted.marks, wanted.recorded);
        if (choice.tiles.empty()) {
            next_.set(cell, stored ? Cell{} : old_.at(cell));
        } else if (stored != *index_.find(choice.tiles.front()) &&
                   (stored || !erasing || old_.at(cell).empty())) {
            // A tile that already fits stays, as it may be a variant that was picked by hand.
            next_.set(cell, Cell::ofTile(number_, variantAt(cell, choice.tiles)));
        }
        return choice.exact;
    }

    const Tileset& tileset_;
    const PlacedLayer& placed_;
    const Grid& grid_;
    const TerrainBrush& brush_;
    TerrainIndex index_;
    int number_;
    ChunkWriter<Cell> old_; ///< Only read: it remembers the last chunk.
    ChunkWriter<Cell> next_;
    CellSet painted_; ///< Cells or corners.
    CellSet isTouched_;
    std::vector<Point> touched_;
};

/// Null unless the brush names a terrain set and the layer holds tiles.
const Tileset* tilesetOf(const Project& project, const PlacedLayer& layer, const TerrainBrush& brush) {
    const auto* tileset = project.find<Tileset>(brush.tileset);
    const bool usable = tileset && brush.set >= 0 && brush.set < int(tileset->props->terrainSets.size()) &&
                        layer.layer->props->kind == LayerKind::Tiles;
    return usable ? tileset : nullptr;
}

Point cellOf(Point cell) {
    return cell;
}

Point cellOf(CellCorner corner) {
    return corner.cell;
}

TerrainStroke paintAll(const Project& project, const PlacedLayer& layer, const TerrainBrush& brush,
                       auto places) {
    if (const Tileset* tileset = tilesetOf(project, layer, brush)) {
        if (Painter painter(*tileset, layer, brush); painter.canPaint()) {
            for (const auto& place : places) {
                painter.paint(place);
            }
            return std::move(painter).finish();
        }
    }
    std::set<Point> cells;
    for (const auto& place : places) {
        cells.insert(cellOf(place));
    }
    return {*layer.layer, {cells.begin(), cells.end()}};
}

} // namespace

TerrainStroke paintTerrain(const Project& project, const PlacedLayer& layer, const TerrainBrush& brush,
                           std::span<const Point> cells) {
    return paintAll(project, layer, brush, cells);
}

TerrainStroke paintTerrainCorners(const Project& project, const PlacedLayer& layer, const TerrainBrush& brush,
                                  std::span<const CellCorner> corners) {
    return paintAll(project, layer, brush, corners);
}

CellCorner nearestCorner(const Grid& grid, Vec2 pixel) {
    const Point cell = grid.cellAt(pixel);
    const std::vector<Vec2> outline = grid.cellOutline(cell);
    // Measured as if the cell were as tall as it is wide, so that each corner of a flat diamond gets a
    // quarter.
    const auto distance = [&](Vec2 corner) {
        return Vec2{(corner.x - pixel.x) / grid.cellSize.x, (corner.y - pixel.y) / grid.cellSize.y}.length();
    };
    const auto nearest = std::min_element(outline.begin(), outline.end(),
                                          [&](Vec2 a, Vec2 b) { return distance(a) < distance(b); });
    return {cell, int(nearest - outline.begin())};
}

std::vector<Point> misfitTerrainCells(const Project& project, const PlacedLayer& layer,
                                      const TerrainBrush& brush, Rect area) {
    const Tileset* tileset = tilesetOf(project, layer, brush);
    if (!tileset) {
        return {};
    }
    Painter painter(*tileset, layer, brush);
    std::vector<Point> misfits;
    const Rect chunks = chunksOf(area.intersected(layer.cells));
    for (int index = 0; index < chunks.width * chunks.height; ++index) {
        const Point chunk = chunks.topLeft() + Point{index % chunks.width, index / chunks.width};
        const Rect cells = layer.layer->cells.chunk(chunk) ? cellsOfChunk(chunk).intersected(area) : Rect{};
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (painter.isMisfit({x, y})) {
                    misfits.push_back({x, y});
                }
            }
        }
    }
    std::sort(misfits.begin(), misfits.end());
    return misfits;
}

} // namespace retake
