#include "editor/tools/stamp.h"

namespace retake {
namespace {

bool isHexagonal(const Grid& grid) {
    return grid.shape == GridShape::Hexagonal;
}

/// Sixths of a full turn.
int hexTurn(Flips flips) {
    return (flips & flip::diagonal ? 1 : 0) + (flips & flip::turn120 ? 2 : 0);
}

Flips turnedOnHex(Flips flips, StampTurn turn) {
    int sixths = hexTurn(flips);
    Flips mirror = flips & (flip::horizontal | flip::vertical);
    if (turn == StampTurn::Clockwise || turn == StampTurn::Anticlockwise) {
        sixths += turn == StampTurn::Clockwise ? 1 : -1;
    } else {
        // Mirroring after a turn is the opposite turn after mirroring.
        mirror ^= turn == StampTurn::FlipHorizontal ? flip::horizontal : flip::vertical;
        sixths = -sixths;
    }
    sixths = floorMod(sixths, 6);
    if (sixths >= 3) {
        mirror ^= flip::horizontal | flip::vertical;
    }
    return mirror | (sixths % 3 == 1 ? flip::diagonal : sixths % 3 == 2 ? flip::turn120 : 0);
}

Flips turnedOnSquare(Flips flips, StampTurn turn) {
    if (turn == StampTurn::FlipHorizontal || turn == StampTurn::FlipVertical) {
        return flips ^ (turn == StampTurn::FlipHorizontal ? flip::horizontal : flip::vertical);
    }
    // A quarter turn is a diagonal flip, which swaps the two mirrorings, and then one of them.
    const Flips swapped = (flips & flip::horizontal ? flip::vertical : 0) |
                          (flips & flip::vertical ? flip::horizontal : 0) | (~flips & flip::diagonal);
    return swapped ^ (turn == StampTurn::Clockwise ? flip::horizontal : flip::vertical);
}

/// The steps on screen to two neighbours that are one turn apart.
std::pair<Vec2, Vec2> turningSteps(const Grid& grid) {
    const std::vector<Point> around = grid.neighbours({});
    return {grid.cellCenter(around[0]) - grid.cellCenter({}),
            grid.cellCenter(around[1]) - grid.cellCenter({})};
}

Vec2 turnedStep(Vec2 step, StampTurn turn, const Grid& grid, std::pair<Vec2, Vec2> steps) {
    if (turn == StampTurn::FlipHorizontal || turn == StampTurn::FlipVertical) {
        return turn == StampTurn::FlipHorizontal ? Vec2{-step.x, step.y} : Vec2{step.x, -step.y};
    }
    const auto [first, second] = turn == StampTurn::Clockwise ? steps : std::pair(steps.second, steps.first);
    const Vec2 third = isHexagonal(grid) ? second - first : -first;
    return (second * cross(step, second) + third * cross(first, step)) / cross(first, second);
}

} // namespace

Stamp Stamp::ofTiles(const std::string& tileset, Rect block) {
    ChunkWriter<Cell> cells({});
    for (int y = 0; y < block.height; ++y) {
        for (int x = 0; x < block.width; ++x) {
            cells.set({x, y}, Cell::ofTile(0, block.topLeft() + Point{x, y}));
        }
    }
    return {Rect::at({}, block.size()), {{"", false, {tileset}, std::move(cells).finish()}}, true};
}

Stamp Stamp::ofValue(int value) {
    ChunkWriter<Cell> cells({});
    cells.set({}, {std::uint32_t(value)});
    return {{0, 0, 1, 1}, {{"", true, {}, std::move(cells).finish()}}};
}

Stamp Stamp::ofSaved(const StampProps& saved) {
    Stamp stamp{Rect::at(saved.origin, saved.size)};
    for (const StampLayer& layer : saved.layers) {
        Layer names;
        ChunkWriter<Cell> cells({});
        for (const StampCell& cell : layer.cells) {
            if (cell.tileset.empty()) {
                cells.set(saved.origin + cell.at, {names.tilesets.empty() ? std::uint32_t(cell.value) : 0});
            } else if (names.tilesets.size() < limits::tilesetsPerLayer && !layer.cells[0].tileset.empty()) {
                cells.set(saved.origin + cell.at,
                          Cell::ofTile(names.useTileset(cell.tileset), cell.tile, Flips(cell.flips)));
            }
        }
        stamp.sheets.push_back(
            {layer.name, names.tilesets.empty(), names.tilesets, std::move(cells).finish()});
    }
    return stamp;
}

Stamp Stamp::captured(std::span<const Layer* const> layers, const CellMap& mask) {
    Stamp stamp;
    mask.forEachCell([&](Point at, Cell) { stamp.area = stamp.area.united(Rect::at(at, {1, 1})); });
    for (const Layer* layer : layers) {
        ChunkWriter<Cell> cells({});
        mask.forEachCell([&](Point at, Cell) {
            const std::vector<StackedTile>& stack = layer->stacks.at(at).tiles;
            cells.set(at, stack.empty() ? layer->cells.at(at) : stack.back().cell);
        });
        if (CellMap found = std::move(cells).finish(); !found.empty()) {
            stamp.sheets.push_back({layer->props->name, layer->props->kind == LayerKind::Values,
                                    layer->tilesets, std::move(found)});
        }
    }
    return stamp;
}

StampProps Stamp::saved() const {
    StampProps props{area.size(), area.topLeft()};
    for (const StampSheet& sheet : sheets) {
        StampLayer& layer = props.layers.emplace_back(StampLayer{sheet.layerName});
        sheet.cells.forEachCell([&](Point at, Cell cell) {
            layer.cells.push_back(sheet.holdsValues
                                      ? StampCell{.at = at - area.topLeft(), .value = int(cell.bits)}
                                      : StampCell{at - area.topLeft(), sheet.tilesets[cell.tileset()],
                                                  cell.tile(), cell.flips()});
        });
    }
    return props;
}

Stamp turned(const Stamp& stamp, StampTurn turn, const Grid& grid) {
    const Vec2 pivot = grid.cellCenter(stamp.anchor());
    const std::pair<Vec2, Vec2> steps = turningSteps(grid);
    Stamp next = stamp;
    next.area = {};
    next.fromTileset = false;
    for (StampSheet& sheet : next.sheets) {
        ChunkWriter<Cell> cells({});
        sheet.cells.forEachCell([&](Point at, Cell cell) {
            const Point to = grid.cellAt(pivot + turnedStep(grid.cellCenter(at) - pivot, turn, grid, steps));
            if (!sheet.holdsValues) {
                const Flips flips =
                    isHexagonal(grid) ? turnedOnHex(cell.flips(), turn) : turnedOnSquare(cell.flips(), turn);
                cell = Cell::ofTile(cell.tileset(), cell.tile(), flips);
            }
            cells.set(to, cell);
            next.area = next.area.united(Rect::at(to, {1, 1}));
        });
        sheet.cells = std::move(cells).finish();
    }
    return next;
}

Point carried(const Grid& grid, Point cell, Point from, Point to) {
    return grid.isStaggered()
               ? grid.cellAt(grid.cellCenter(cell) + grid.cellCenter(to) - grid.cellCenter(from))
               : cell + to - from;
}

} // namespace retake
