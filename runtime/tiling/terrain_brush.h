#pragma once

#include "runtime/content/project.h"

#include <span>

// What was painted is read back from the tiles, and each tile follows from what is painted on and round its
// cell. So the order of strokes does not matter: the last terrain given to each cell (in a corner set, to
// each corner) decides. A stand-in for a missing combination is chosen among the tiles that read back
// correctly. Only a corner set that lacks combinations may have none such, in a level's outermost cells.
namespace retake {

struct TerrainBrush {
    std::string tileset;
    int set = 0;     ///< Position in its `terrainSets`.
    int terrain = 1; ///< From 1. 0 erases the set's tiles and leaves others.
};

struct TerrainStroke {
    Layer layer;
    /// Cells that were looked at and whose combination the set lacks, sorted. When there is nothing to paint
    /// with, the layer is unchanged and these are the cells that were asked for.
    std::vector<Point> missing;
};

/// Corner `index` of `Grid::cellOutline(cell)`.
struct CellCorner {
    Point cell;
    int index = 0;
};

/// Paints whole cells and fits their neighbours. With an edge or mixed set only these cells gain or lose a
/// tile. With a corner set all their corners are painted, so one cell gives 3 x 3 tiles.
/// Throws a Failure when the layer cannot take another tileset.
TerrainStroke paintTerrain(const Project& project, const PlacedLayer& layer, const TerrainBrush& brush,
                           std::span<const Point> cells);

/// Paints single corners, each of which gives 2 x 2 tiles. Unless `paintsCorners`, paints their cells.
TerrainStroke paintTerrainCorners(const Project& project, const PlacedLayer& layer, const TerrainBrush& brush,
                                  std::span<const CellCorner> corners);

/// `pixel` is relative to the layer.
CellCorner nearestCorner(const Grid& grid, Vec2 pixel);

/// The cells of `area` whose tile is of the set but does not fit, sorted: stand-ins, and tiles placed by
/// hand. `brush.terrain` is not used.
std::vector<Point> misfitTerrainCells(const Project& project, const PlacedLayer& layer,
                                      const TerrainBrush& brush, Rect area);

} // namespace retake
