#pragma once

#include "runtime/content/binding.h"

namespace retake {

enum class TerrainKind { Corner, Edge, Mixed };

struct Terrain {
    std::string name;
    Color color{0xff6fbf4a};

    static const Binding<Terrain>& schema();
};

struct TerrainTile {
    Point tile;
    /// Eight terrain numbers, clockwise from the top edge: edge, corner, edge, and so on. Terrains count from
    /// 1, and 0 is none. A ninth number may give the middle.
    std::vector<int> marks;

    static const Binding<TerrainTile>& schema();
};

struct TerrainSet {
    std::string name;
    TerrainKind kind = TerrainKind::Mixed;
    std::vector<Terrain> terrains;
    std::vector<TerrainTile> tiles;

    static const Binding<TerrainSet>& schema();
};

} // namespace retake
