#include "runtime/render/cell_painter.h"

#include "runtime/render/draw_details.h"

namespace retake {
namespace {

// A layer stops once it has drawn over its view about a thousand times, which takes something like huge tiles
// in every one of a field of tiny cells. Costs are in pixels.
constexpr std::int64_t mostOverdraw = 1024;
constexpr std::int64_t leastBudget = 1 << 24;
constexpr std::int64_t costPerTile = 64;

constexpr int mostGridCells = 1 << 20;
/// A grid's edges lie on multiples of this many cells, so that a moving view seldom needs it numbered again.
constexpr int gridStep = 4;

/// Cells of one kind have the same shape in pixels.
int kindOf(const Grid& grid, Point cell) {
    return (!grid.isStaggered() ? cell.x + cell.y : grid.staggerAxis == StaggerAxis::X ? cell.x : cell.y) & 1;
}

/// Exactly the pixels that picking gives to the cell, so that neighbours neither overlap nor leave gaps.
Art shapeOf(const Grid& grid, Point cell) {
    const Rect rect = grid.cellRect(cell);
    const Point size = rect.size() + Point{1, 1};
    std::vector<Color> pixels;
    for (int y = rect.y; y < rect.y + size.y; ++y) {
        for (int x = rect.x; x < rect.x + size.x; ++x) {
            pixels.push_back(grid.cellAt({x + 0.5, y + 0.5}) == cell ? Color::white() : Color{});
        }
    }
    return {share(Image::trueColor(size, pixels)), Rect::at({}, size)};
}

/// An entity is in front of a tile when its feet are below this. On a square grid that is where the tile
/// stands; on the others, the middle parts the neighbours in front from those behind.
int depthOf(const Grid& grid, Rect place) {
    return grid.shape == GridShape::Square ? place.bottom() : place.y + place.height / 2;
}

} // namespace

template <class T>
void CellPainter::forEachCell(const LayerPass& pass, const ChunkMap<T>& map, const auto& visit) {
    if (map.empty()) {
        return;
    }
    if (sampling_) {
        forEachSample(map, pass.layer, pass.view, pass.shrink, [&](Point middle, const T& content) {
            if (content != T{}) {
                visit(Point{}, content, Rect::at(middle, {1, 1}));
            }
        });
        return;
    }
    const Grid& grid = pass.layer.grid;
    const Point shift = Point{} - pass.view.topLeft();
    findRuns(pass.layer, pass.order, pass.view, reach_.ofLayer(pass.project, pass.layer), runs_);
    for (auto run = runs_.begin(); run != runs_.end() && budget_ > 0; ++run) {
        forEachInRun(map, *run, [&](Point cell, const T& content) {
            if (content != T{}) {
                const Point size = grid.cellSize;
                const Rect rect = grid.shape == GridShape::Square
                                      ? Rect::at({cell.x * size.x, cell.y * size.y}, size)
                                      : grid.cellRect(cell);
                visit(cell, content, rect.translated(shift));
            }
        });
    }
}

void CellPainter::lookUp(const LayerPass& pass, Cell cell, KnownTile& known) const {
    known = {.bits = cell.bits, .round = round_, .cost = costPerTile};
    const std::vector<std::string>& names = pass.layer.layer->tilesets;
    const auto number = std::size_t(cell.tileset());
    const Tileset* tileset = number < names.size() ? pass.project.find<Tileset>(names[number]) : nullptr;
    if (!tileset) {
        return;
    }
    const Art art = tileArt(pass.project, *tileset, tileset->shownAt(cell.tile(), pass.tick));
    if (art.image) {
        known.art = pass.recolorer.add(art, &pass.swap);
        known.size = art.rect.size();
        known.offset = tileset->props->drawOffset;
        known.cost += std::int64_t(std::min(known.size.x, pass.view.width) >> pass.shrink) *
                      (std::min(known.size.y, pass.view.height) >> pass.shrink);
    }
}

[[gnu::always_inline]] inline void CellPainter::paintTile(const LayerPass& pass, StackedTile tile,
                                                          Rect place) {
    const Cell plain = Cell::ofTile(tile.cell.tileset(), tile.cell.tile());
    KnownTile& known = knownTiles_[unsigned(plain.tile().x + plain.tile().y * 64 + plain.tileset() * 1057) %
                                   knownTiles_.size()];
    if (known.round != round_ || known.bits != plain.bits) {
        lookUp(pass, plain, known);
    }
    budget_ -= known.cost;
    if (known.size.x == 0 || budget_ < 0) {
        return;
    }

    const Grid& grid = pass.layer.grid;
    const Flips flips = tile.cell.flips();
    const Ink ink = pass.ink.tinted(Color::of(255, 255, 255, tile.opacity));
    const Point foot = Point{place.x + tile.offsetX, place.bottom() + tile.offsetY} + known.offset;
    if (sampling_) {
        pass.list.draw(known.art, place.topLeft() - Point{known.size.x / 2, known.size.y / 2}, ink, 0,
                       grid.shape != GridShape::Square);
    } else if (grid.shape == GridShape::Hexagonal) {
        pass.list.drawOnHex(known.art, foot - Point{0, known.size.y}, ink, flips);
    } else {
        const int height = flips & flip::diagonal ? known.size.x : known.size.y;
        pass.list.draw(known.art, foot - Point{0, height}, ink, flips, grid.shape != GridShape::Square);
    }
    pass.sorter.mark(pass.list, depthOf(grid, place));
}

void CellPainter::paintValues(const LayerPass& pass) {
    const Layer& layer = *pass.layer.layer;
    std::array<Ink, highestCellValue + 1> inks;
    inks.fill(pass.ink.tinted(LegendEntry().color));
    for (const LegendEntry& entry : layer.props->legend) {
        inks[std::clamp(entry.value, 0, highestCellValue)] = pass.ink.tinted(entry.color);
    }

    const Grid& grid = pass.layer.grid;
    std::optional<std::array<ArtIndex, 2>> arts;
    if (grid.shape != GridShape::Square && !sampling_ && !layer.cells.empty()) {
        auto found =
            std::find_if(shapes_.begin(), shapes_.end(), [&](auto& each) { return each.first == grid; });
        if (found == shapes_.end()) {
            constexpr std::size_t mostShapes = 16;
            shapes_.resize(std::min(shapes_.size(), mostShapes - 1));
            const Point other = kindOf(grid, {1, 0}) == 1 ? Point{1, 0} : Point{0, 1};
            found = shapes_.insert(shapes_.begin(), {grid, {shapeOf(grid, {}), shapeOf(grid, other)}});
        }
        arts = {pass.list.add(found->second[0]), pass.list.add(found->second[1])};
    }

    forEachCell(pass, layer.cells, [&](Point cell, Cell value, Rect place) {
        const Ink ink = inks[std::min<std::uint32_t>(value.bits, highestCellValue)];
        if (arts) {
            pass.list.draw((*arts)[kindOf(grid, cell)], place.topLeft(), ink, 0, true);
        } else {
            pass.list.fill(place, ink);
        }
    });
    pass.sorter.mark(pass.list, std::numeric_limits<int>::max());
}

bool CellPainter::paintGrid(const LayerPass& pass) {
    const Grid& grid = pass.layer.grid;
    const int side = grid.cellSize.x;
    const CellMap& map = pass.layer.layer->cells;
    if (grid.shape != GridShape::Square || grid.cellSize.y != side || side > 256 || pass.shrink > 0 ||
        pass.sorter.isOpen() || map.empty() ||
        reach_.ofLayer(pass.project, pass.layer) != Rect{0, -side, side, side}) {
        return false;
    }
    const Rect steps = RoughGrid({.cellSize = grid.cellSize * gridStep}).cellsIn(pass.view);
    const Rect block =
        Rect::at(steps.topLeft() * gridStep, steps.size() * gridStep).intersected(pass.layer.cells);
    const NumberedCells* cells = std::int64_t(block.width) * block.height > mostGridCells
                                     ? nullptr
                                     : numberer_.number(*pass.layer.layer, block);
    if (!cells) {
        return false;
    }
    gridKinds_.clear();
    for (const Cell cell : cells->kinds) {
        KnownTile tile;
        lookUp(pass, cell, tile);
        if (tile.size != grid.cellSize || tile.offset != Point{}) {
            return false;
        }
        gridKinds_.push_back(int(tile.art) * 16 + (cell.flips() & ~flip::turn120));
    }
    const Rect area = Rect::at(block.topLeft() * side - pass.view.topLeft(), block.size() * side);
    if (!gridKinds_.empty()) {
        const std::span<int> tail = appendDetailed(
            pass.list, {area, pass.ink, 0, 0, DrawCommand::Kind::Tiles},
            TilesHead{side, block.width, block.height}, cells->numbers.size() + gridKinds_.size());
        std::ranges::copy(gridKinds_, std::ranges::copy(cells->numbers, tail.begin()).out);
    }
    return true;
}

void CellPainter::paint(const LayerPass& pass) {
    ++round_;
    sampling_ = pass.shrink > 0 && RoughGrid(pass.layer.grid).cellArea() < std::ldexp(1, 2 * pass.shrink);
    const Rect samples = samplesIn(Rect::at({}, pass.view.size()), pass.shrink);
    budget_ = leastBudget +
              mostOverdraw * std::min<std::int64_t>(std::int64_t(samples.width) * samples.height, 1 << 30);

    const Layer& layer = *pass.layer.layer;
    if (layer.props->kind == LayerKind::Values) {
        paintValues(pass);
    } else if (layer.props->kind == LayerKind::Tiles) {
        if (!paintGrid(pass)) {
            forEachCell(pass, layer.cells,
                        [&](Point, Cell cell, Rect place) { paintTile(pass, {cell}, place); });
        }
    } else {
        forEachCell(pass, layer.stacks, [&](Point, const TileStack& stack, Rect place) {
            for (const StackedTile& tile : stack.tiles) {
                paintTile(pass, tile, place);
            }
        });
    }
}

} // namespace retake
