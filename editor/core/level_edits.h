#pragma once

#include "runtime/content/project.h"

namespace retake {

/// With one tile layer and one entity layer.
Level blankLevel(const LevelProps& props);
/// The same layers with no cells and no entities, and in no world.
Level emptiedLevel(const Level& level);

/// With a fresh id and a name that the level does not have yet. A value layer starts with one solid value.
Layer newLayer(const Level& level, LayerKind kind, const std::string& name = {});
/// Puts a layer, new or not, in `group` just below `above`, or at the top of it when `above` is no id. Throws
/// a Failure when a group would end up inside itself.
Level withLayerPlaced(Level level, Layer layer, Id group, Id above);
/// Puts a new layer just above `below`, or on top when the level has no such layer.
Level withLayerAbove(const Level& level, Layer layer, Id below);
/// The layer, and all that it holds if it is a group.
std::vector<Id> layersWithin(const Level& level, Id layer);
/// Rule layers that lose their source keep their tiles.
Level withoutLayer(Level level, Id layer);
/// The copy lies just above the original, and has the id `copy`.
Level withLayerDuplicated(const Level& level, Id layer, Id copy);

/// A bounded level that holds what `cells` held, with their top left at its origin. Entities and its place in
/// the world move along. Entities that end up outside are kept.
Level resized(const Level& level, Rect cells);
/// Around the painted cells and the entities, in the level's own cells. Empty when there are none.
Rect usedCells(const Level& level);

struct TileName {
    std::string tileset;
    Point tile;
};

/// In every tile layer and pinned cell, keeping flips. Adds the number of cells to `count`.
Level withTileReplaced(Level level, const TileName& from, const TileName& to, int& count);

} // namespace retake
