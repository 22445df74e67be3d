#include "runtime/tiling/terrain_layouts.h"

namespace retake {
namespace {

// Top is 1, top right 2, right 4, and so on round to 128 at the top left.
// clang-format off
constexpr std::array box{
     28, 124, 112,
     31, 255, 241,
      7, 199, 193,
};
constexpr std::array edge{
     20,  84,  80,  16,
     21,  85,  81,  17,
      5,  69,  65,   1,
      4,  68,  64,   0,
};
constexpr std::array edgeWang{
     16,  20,  84,  80,
     17,  21,  85,  81,
      1,   5,  69,  65,
      0,   4,  68,  64,
};
constexpr std::array corner{
     32,  10, 168,  40,
    136,  42, 170, 162,
      2, 130, 138, 160,
      0,   8,  34, 128,
};
constexpr std::array cornerBinary{
      0,   2,   8,  10,
     32,  34,  40,  42,
    128, 130, 136, 138,
    160, 162, 168, 170,
};
constexpr std::array blob12x4{
     16,  20,  84,  80, 213,  92, 116,  87,  28, 125, 124, 112,
     17,  21,  85,  81,  29, 127, 253, 113,  31, 119,  -1, 245,
      1,   5,  69,  65,  23, 223, 247, 209,  95, 255, 221, 241,
      0,   4,  68,  64, 117,  71, 197,  93,   7, 199, 215, 193,
};
constexpr std::array blob7x7{
      0,   4,  92, 124, 116,  80,  -1,
     16,  20,  87, 223, 241,  21,  64,
     29, 117,  85,  71, 221, 125, 112,
     31, 253, 113,  28, 127, 247, 209,
     23, 199, 213,  95, 255, 245,  81,
      5,  84,  93, 119, 215, 193,  17,
     -1,   1,   7, 197,  69,  68,  65,
};
constexpr std::array blob8x6{
     20,  68,  92, 112,  28, 124, 116,  80,
     21,  84,  87, 221, 127, 255, 241,  17,
     29, 117,  85,  95, 247, 215, 209,   1,
     23, 213,  81,  31, 253, 125, 113,  16,
      5,  69,  93, 119, 223, 255, 245,  65,
      0,   4,  71, 193,   7, 199, 197,  64,
};
// clang-format on

constexpr std::array<TerrainLayout, 8> layouts{{
    {"box", "Box, 3 x 3", std::nullopt, {3, 3}, box},
    {"edge", "16 edge tiles, box first", TerrainKind::Edge, {4, 4}, edge},
    {"edge_wang", "16 edge tiles, column first", TerrainKind::Edge, {4, 4}, edgeWang},
    {"corner", "16 corner tiles", TerrainKind::Corner, {4, 4}, corner},
    {"corner_binary", "16 corner tiles, counted in binary", TerrainKind::Corner, {4, 4}, cornerBinary},
    {"blob_12x4", "47 tiles, 12 x 4 (Godot)", TerrainKind::Mixed, {12, 4}, blob12x4},
    {"blob_7x7", "47 tiles, 7 x 7", TerrainKind::Mixed, {7, 7}, blob7x7},
    {"blob_8x6", "47 tiles, 8 x 6", TerrainKind::Mixed, {8, 6}, blob8x6},
}};

} // namespace

std::span<const TerrainLayout> terrainLayouts() {
    return layouts;
}

const TerrainLayout* findTerrainLayout(std::string_view key) {
    for (const TerrainLayout& layout : layouts) {
        if (layout.key == key) {
            return &layout;
        }
    }
    return nullptr;
}

TerrainSet withLayout(TerrainSet set, const TerrainLayout& layout, Point at, int terrain, int background) {
    const Rect block = Rect::at(at, layout.size);
    if (std::all_of(set.tiles.begin(), set.tiles.end(),
                    [&](auto& entry) { return block.contains(entry.tile); })) {
        set.kind = layout.kind.value_or(set.kind);
    }
    for (int index = 0; index < int(layout.tiles.size()); ++index) {
        if (layout.tiles[index] >= 0) {
            const Point tile = at + Point{index % layout.size.x, index / layout.size.x};
            set = withTerrainAt(std::move(set), Grid{}, tile, layout.tiles[index], terrain, background);
        }
    }
    return set;
}

} // namespace retake
