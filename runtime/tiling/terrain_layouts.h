#pragma once

#include "runtime/content/project.h"
#include "runtime/tiling/terrain_marks.h"

namespace retake {

/// A customary order of a terrain's tiles in a block of a sheet.
struct TerrainLayout {
    std::string_view key;
    std::string_view name;
    std::optional<TerrainKind> kind; ///< Nothing when it suits every kind.
    Point size;
    /// Row by row: bit n is set where mark n is the terrain; -1 for a place that is not used.
    std::span<const int> tiles;
};

/// "box", "edge", "edge_wang", "corner", "corner_binary", "blob_12x4", "blob_7x7" and "blob_8x6".
std::span<const TerrainLayout> terrainLayouts();
/// Null for an unknown key.
const TerrainLayout* findTerrainLayout(std::string_view key);

/// Marks the block whose top left tile is `at` as `terrain` against `background`, which may be 0. Adds
/// terrains that the set lacks. A set that has no other tiles takes the layout's kind.
[[nodiscard]] TerrainSet withLayout(TerrainSet set, const TerrainLayout& layout, Point at, int terrain,
                                    int background = 0);

struct MarkGuess {
    Rect block; ///< Columns and rows of the tileset, of which the first 64 x 64 are used.
    int terrain = 1;
    int background = 0;
    /// A tile that is terrain all over. Without it, the tile whose border looks most like its middle.
    std::optional<Point> filled;
};

/// Marks the tiles of a block in any order, for the set's kind, by their pixels: the terrain ends at a side
/// or corner that is clear or unlike the filled tile. Blank tiles are left alone. `grid` gives the shape.
[[nodiscard]] TerrainSet withGuessedMarks(TerrainSet set, const Project& project, const Tileset& tileset,
                                          const Grid& grid, const MarkGuess& guess);

} // namespace retake
