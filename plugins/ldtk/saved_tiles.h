#pragma once

#include "plugins/ldtk/rule_sets.h"

// LDtk saves a layer's tiles as a list in drawing order, each at any pixel. Retake draws cell by cell.
namespace retake::ldtk {

struct SavedTile {
    Cell cell; ///< Of tileset 0.
    Point pixel;
    Point home; ///< The cell that it belongs to, which may lie outside the level.
    std::uint8_t opacity = 255;
};

/// `rules` is null for a tile layer.
std::vector<SavedTile> readSavedTiles(Reading& reading, const Node& instance, const Atlas& atlas,
                                      const LayerRules* rules);

/// Piles that draw just as the list does, within the cells of `layer`. Fails at `instance` past a limit.
StackMap stacksOf(std::vector<SavedTile> tiles, Atlas& atlas, const PlacedLayer& layer, const Node& instance);

/// Tiles that one tile layer can hold.
struct TilePlane {
    Point offset;
    std::uint8_t opacity = 255;
    CellMap cells;
};

/// The same for a tile layer, bottom first. The first is the plain one, even when it is empty.
std::vector<TilePlane> planesOf(const std::vector<SavedTile>& tiles, const PlacedLayer& layer,
                                const Node& instance);

} // namespace retake::ldtk
