#include "runtime/physics/collision_layer.h"

#include "runtime/physics/numbers.h"
#include "runtime/physics/polygon.h"

namespace retake::physics {
namespace {

bool hasOffset(Cell) {
    return false;
}

bool hasOffset(const TileStack& stack) {
    return std::ranges::any_of(
        stack.tiles, [](const StackedTile& tile) { return tile.offsetX != 0 || tile.offsetY != 0; });
}

} // namespace

TileForms::TileForms(const Project& project, const Tileset* tileset) {
    if (!tileset) {
        return;
    }
    for (const TileProps& tile : tileset->props->tiles) {
        if (tile.collision == Collision::None || tileset->find(tile.tile) != &tile) {
            continue;
        }
        const TileForm& form = forms_[tile.tile] = TileForm::of(project, *tileset, tile);
        const double toMiddle = std::max(form.size.x, form.size.y) / 2.0 +
                                std::max(std::abs(form.drawOffset.x), std::abs(form.drawOffset.y));
        for (const std::vector<Vec2>& polygon : form.polygons) {
            for (const Vec2 point : polygon) {
                reach_ = std::max(reach_, toMiddle + (point - Vec2::of(form.size) / 2).length());
            }
        }
    }
}

const TileForm* TileForms::find(Point tile) const {
    const auto found = forms_.find(tile);
    return found == forms_.end() ? nullptr : &found->second;
}

const std::vector<Convex>& TileForms::piecesOf(Cell cell, GridShape grid) const {
    const auto [known, isNew] =
        pieces_.try_emplace({cell.tile(), cell.flips(), grid == GridShape::Hexagonal});
    if (isNew) {
        for (const std::vector<Vec2>& polygon : find(cell.tile())->placed(grid, cell.flips())) {
            const std::vector<Convex> pieces = convexPieces(polygon);
            known->second.insert(known->second.end(), pieces.begin(), pieces.end());
        }
    }
    return known->second;
}

CollisionLayer::CollisionLayer(Ptr<Layer> layer, const PlacedLayer& placed,
                               std::vector<Ptr<TileForms>> tilesets)
    : layer_(std::move(layer)),
      grid_(placed.grid),
      cells_(placed.cells),
      offset_(placed.offset),
      tilesets_(std::move(tilesets)) {
    double shapes = 0;
    for (const Ptr<TileForms>& tileset : tilesets_) {
        shapes = std::max(shapes, tileset->reach());
    }
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        const double cell = Vec2::of(grid_.cellSize).*axis;
        reach_.*axis =
            1 + std::min(shapes, farthestShape * cell) + (isRules() ? farthestStackedTile * cell : 0);
    }
}

Rect CollisionLayer::cellsReaching(Box area) const {
    const Box own = area.translated(-Vec2::of(offset_));
    return grid_.cellsIn(Box{own.min - reach_, own.max + reach_}.covering()).intersected(cells_);
}

bool CollisionLayer::mayReach(Box area) const {
    const Rect chunks = chunksOf(cellsReaching(area));
    for (int y = chunks.y; y < chunks.bottom(); ++y) {
        for (int x = chunks.x; x < chunks.right(); ++x) {
            if (layer_->cells.chunk({x, y}) || layer_->stacks.chunk({x, y})) {
                return true;
            }
        }
    }
    return false;
}

void CollisionLayer::addWholeCell(Point cell, Collision kind, Vec2 shift, std::vector<Piece>& found) const {
    if (kind != Collision::None) {
        const Convex shape = grid_.shape == GridShape::Square ? Convex(Box::of(grid_.cellRect(cell)))
                                                              : Convex(grid_.cellOutline(cell));
        found.push_back({shape.translated(shift), kind});
    }
}

void CollisionLayer::addPieces(Point cell, Cell content, std::vector<Piece>& found, Point offset) const {
    const Vec2 shift = Vec2::of(offset_ + offset);
    if (layer_->props->kind == LayerKind::Values) {
        addWholeCell(cell, collisionOfValue(*layer_->props, content.bits), shift, found);
        return;
    }
    const auto number = std::size_t(content.tileset());
    const TileForm* form = number < tilesets_.size() ? tilesets_[number]->find(content.tile()) : nullptr;
    if (!form) {
        return;
    }
    if (form->polygons.empty()) {
        addWholeCell(cell, form->kind, shift, found);
        return;
    }
    const Box allowed = Box::around({}, Vec2::of(grid_.cellSize * (2 * farthestShape)));
    for (const Convex& piece : tilesets_[number]->piecesOf(content, grid_.shape)) {
        if (const Convex near = piece.clipped(allowed); !near.empty()) {
            found.push_back({near.translated(shift + footOf(grid_, cell)), form->kind});
        }
    }
}

void CollisionLayer::addPieces(Point cell, const TileStack& stack, std::vector<Piece>& found) const {
    for (const StackedTile& tile : stack.tiles) {
        if (isNearItsCell(grid_, tile)) {
            addPieces(cell, tile.cell, found, {tile.offsetX, tile.offsetY});
        }
    }
}

template <class T>
void CollisionLayer::collectFrom(const ChunkMap<T>& map, Box area, std::vector<Piece>& found) const {
    const Rect cells = cellsReaching(area);
    const Rect chunks = chunksOf(cells);
    // Only a tile with an offset of its own reaches the area from outside these, and most have none.
    const Vec2 offsetReach = isRules() ? Vec2::of(grid_.cellSize) * farthestStackedTile : Vec2();
    const Rect nearCells = cellsReaching({area.min + offsetReach, area.max - offsetReach});
    std::vector<Piece> pieces;
    for (int index = 0; index < chunks.width * chunks.height; ++index) {
        const Point at = chunks.topLeft() + Point{index % chunks.width, index / chunks.width};
        const auto* chunk = map.chunk(at);
        const Rect part = chunk ? cellsOfChunk(at).intersected(cells) : Rect{};
        for (int y = part.y; y < part.bottom(); ++y) {
            for (int x = part.x; x < part.right(); ++x) {
                const T& content = (*chunk)[indexInChunk({x, y})];
                if (!nearCells.contains({x, y}) && !hasOffset(content)) {
                    continue;
                }
                pieces.clear();
                addPieces({x, y}, content, pieces);
                std::copy_if(pieces.begin(), pieces.end(), std::back_inserter(found),
                             [&](const Piece& piece) { return piece.shape.bounds().overlaps(area); });
            }
        }
    }
}

void CollisionLayer::collect(Box area, std::vector<Piece>& found) const {
    if (isRules()) {
        collectFrom(layer_->stacks, area, found);
    } else {
        collectFrom(layer_->cells, area, found);
    }
}

void CollisionLayer::addExtent(std::vector<Box>& areas) const {
    const Rect cells = layer_->cells.chunkBounds().united(layer_->stacks.chunkBounds()).intersected(cells_);
    if (!cells.empty()) {
        const Box pixels = Box::of(grid_.pixelsOf(cells).translated(offset_));
        areas.push_back({pixels.min - reach_, pixels.max + reach_});
    }
}

bool CollisionLayer::readsCellsLike(const CollisionLayer& other) const {
    const LayerProps& mine = *layer_->props;
    const LayerProps& theirs = *other.layer_->props;
    const auto sameEntry = [](const LegendEntry& a, const LegendEntry& b) {
        return a.value == b.value && a.collision == b.collision;
    };
    // A name is appended to the list along with the first cell that uses it, so only the common part matters.
    const auto common = std::ptrdiff_t(std::min(tilesets_.size(), other.tilesets_.size()));
    return mine.kind == theirs.kind && grid_ == other.grid_ && cells_ == other.cells_ &&
           offset_ == other.offset_ &&
           std::equal(mine.legend.begin(), mine.legend.end(), theirs.legend.begin(), theirs.legend.end(),
                      sameEntry) &&
           std::equal(tilesets_.begin(), tilesets_.begin() + common, other.tilesets_.begin(),
                      [](const auto& a, const auto& b) { return a == b || *a == *b; });
}

template <class T>
void CollisionLayer::compare(const CollisionLayer& before, ChunkMap<T> Layer::*map,
                             std::vector<Box>& areas) const {
    const T none{};
    std::vector<Piece> oldPieces;
    std::vector<Piece> newPieces;
    ChunkMap<T>::forEachDifference(*before.layer_.*map, *layer_.*map, [&](Point at, auto* old, auto* now) {
        std::optional<Box> changed;
        for (int index = 0; index < chunkSide * chunkSide; ++index) {
            const T& was = old ? (*old)[index] : none;
            const T& is = now ? (*now)[index] : none;
            const Point cell = at * chunkSide + Point{index % chunkSide, index / chunkSide};
            if (was == is || !cells_.contains(cell)) {
                continue;
            }
            oldPieces.clear();
            newPieces.clear();
            before.addPieces(cell, was, oldPieces);
            addPieces(cell, is, newPieces);
            if (oldPieces != newPieces) {
                newPieces.insert(newPieces.end(), oldPieces.begin(), oldPieces.end());
                for (const Piece& piece : newPieces) {
                    changed = piece.shape.bounds().united(changed.value_or(piece.shape.bounds()));
                }
            }
        }
        if (changed) {
            areas.push_back(*changed);
        }
    });
}

void CollisionLayer::addChangesSince(const CollisionLayer& before, std::vector<Box>& areas) const {
    if (!readsCellsLike(before)) {
        before.addExtent(areas);
        addExtent(areas);
    } else if (isRules()) {
        compare(before, &Layer::stacks, areas);
    } else {
        compare(before, &Layer::cells, areas);
    }
}

} // namespace retake::physics
