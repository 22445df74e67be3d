#include "runtime/render/tile_reach.h"

namespace retake {
namespace {

/// A square, as a tile may be flipped diagonally.
Rect reachOf(const Project& project, const Tileset* tileset) {
    if (!tileset) {
        return {};
    }
    const TilesetProps& props = *tileset->props;
    int side = 0;
    if (props.kind == TilesetKind::Sheet) {
        side = std::max(props.tileSize.x, props.tileSize.y);
    } else {
        for (const TileProps& tile : props.tiles) {
            const Rect rect = tileArt(project, *tileset, tile.tile).rect;
            side = std::max({side, rect.width, rect.height});
        }
    }
    return Rect{0, -side, side, side}.translated(props.drawOffset);
}

void addOffsets(Rect& offsets, const TileStack& stack) {
    for (const StackedTile& tile : stack.tiles) {
        if (!offsets.contains({tile.offsetX, tile.offsetY})) {
            offsets = offsets.united({tile.offsetX, tile.offsetY, 1, 1});
        }
    }
}

} // namespace

Rect TileReach::ofLayer(const Project& project, const PlacedLayer& layer) {
    if (byLayer_.size() > std::size_t(limits::layersPerLevel)) {
        byLayer_.clear();
    }
    KnownStacks& known = byLayer_[layer.layer->id()];
    StackMap::forEachDifference(known.stacks, layer.layer->stacks, [&](Point, auto*, auto* chunk) {
        if (chunk) {
            for (const TileStack& stack : *chunk) {
                addOffsets(known.offsets, stack);
            }
        }
    });
    known.stacks = layer.layer->stacks;
    return withOffsets(project, layer, known.offsets);
}

Rect TileReach::ofCells(const Project& project, const PlacedLayer& layer, Rect cells) {
    Rect offsets{0, 0, 1, 1};
    const Rect chunks = layer.layer->stacks.empty() ? Rect{} : chunksOf(cells);
    for (int index = 0; index < chunks.width * chunks.height; ++index) {
        const Point at = chunks.topLeft() + Point{index % chunks.width, index / chunks.width};
        if (const StackMap::Chunk* chunk = layer.layer->stacks.chunk(at)) {
            const Rect part = cellsOfChunk(at).intersected(cells);
            for (int y = part.y; y < part.bottom(); ++y) {
                for (int x = part.x; x < part.right(); ++x) {
                    addOffsets(offsets, (*chunk)[indexInChunk({x, y})]);
                }
            }
        }
    }
    return withOffsets(project, layer, offsets);
}

Rect TileReach::withOffsets(const Project& project, const PlacedLayer& layer, Rect offsets) {
    const Point cell = layer.grid.cellRect({}).size();
    if (layer.layer->props->kind == LayerKind::Values) {
        // An isometric cell of odd size starts half a pixel into its rectangle.
        const int spill = layer.grid.shape == GridShape::Isometric ? 1 : 0;
        return {0, -cell.y, cell.x + spill, cell.y + spill};
    }
    if (!tilesets_.sharesAllWith(project.assetsOf(AssetKind::Tileset)) ||
        !images_.sharesAllWith(project.assetsOf(AssetKind::Image))) {
        tilesets_ = project.assetsOf(AssetKind::Tileset);
        images_ = project.assetsOf(AssetKind::Image);
        byTileset_.clear();
    }
    Rect reach;
    for (const std::string& name : layer.layer->tilesets) {
        const auto [known, isNew] = byTileset_.try_emplace(name);
        if (isNew) {
            known->second = reachOf(project, project.find<Tileset>(name));
        }
        const Rect& upright = known->second;
        const bool turns = layer.grid.shape == GridShape::Hexagonal && !upright.empty();
        reach = reach.united(turns ? upright.grown(upright.width / 2 + 2) : upright);
    }
    return reach.empty()
               ? Rect{}
               : Rect::at(reach.topLeft() + offsets.topLeft(), reach.size() + offsets.size() - Point{1, 1});
}

} // namespace retake
