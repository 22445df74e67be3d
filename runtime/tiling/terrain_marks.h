#pragma once

#include "runtime/content/grid.h"
#include "runtime/content/terrain_set.h"

#include <array>

namespace retake {

/// The terrains on a tile: eight clockwise from the top edge, then its middle.
///
/// On a diamond, mark 0 is the upper right side and mark 1 the right corner. On a hexagon every kind of set
/// marks the six sides, each with the mark that points its way on a square.
///
/// In edge and mixed sets the middle is the terrain that a cell with this tile counts as. It tells a lone
/// island from no terrain at all. Where it is 0 it is worked out from the other marks.
using Marks = std::array<std::uint8_t, 9>;
inline constexpr int middleMark = 8;
inline constexpr int highestTerrain = 254;
/// The columns and rows that a tile can have.
inline constexpr Rect tileAddresses{0, 0, limits::tilesPerSheetSide, limits::tilesPerSheetSide};

Marks marksOf(const TerrainTile& tile);
/// All 0 when the set does not have the tile.
Marks marksOf(const TerrainSet& set, Point tile);
/// Adds the tile or replaces its marks. Marks that are all 0 remove it.
[[nodiscard]] TerrainSet withMarks(TerrainSet set, Point tile, const Marks& marks);
/// Marks a tile as `terrain` at each mark n where `bits` has bit n, and as `background` at the other marks
/// that count. Adds terrains that the set lacks. Does nothing when the tile or a terrain is out of range.
[[nodiscard]] TerrainSet withTerrainAt(TerrainSet set, const Grid& grid, Point tile, int bits, int terrain,
                                       int background);

/// Whether painted terrain lies on the corners of cells rather than on cells.
bool paintsCorners(TerrainKind kind, const Grid& grid);
/// The marks round a tile that count, clockwise.
std::vector<int> outerMarks(TerrainKind kind, const Grid& grid);
/// The step, for `stepFrom`, to the cell beyond a mark.
Point stepOfMark(const Grid& grid, int mark);

/// The part of a tile that shows a mark and is clicked to paint it.
struct MarkRegion {
    int mark = 0;
    Vec2 anchor;               ///< The corner, the middle of the side, or the centre.
    std::vector<Vec2> outline; ///< Convex and clockwise.
};

/// Regions that together cover a cell of `grid`, in pixels from the top left of the cell's rectangle.
std::vector<MarkRegion> markRegions(TerrainKind kind, const Grid& grid);
/// The mark whose region holds a point given likewise, or nothing outside the cell.
std::optional<int> markAt(TerrainKind kind, const Grid& grid, Vec2 point);

/// The combinations that the brush can ask for and the set has no tile for, among those of each terrain with
/// what its tiles show it against.
std::vector<Marks> missingCombinations(const TerrainSet& set, const Grid& grid);

} // namespace retake
