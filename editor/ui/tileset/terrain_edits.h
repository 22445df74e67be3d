#pragma once

#include "runtime/tiling/terrain_layouts.h"

namespace retake {

/// Replaces a set, or adds one if `index` is one past the last. Only fields that differ are rewritten.
Project withTerrainSet(const Project& project, const std::string& tileset, int index, const TerrainSet& set);
Project withoutTerrainSet(const Project& project, const std::string& tileset, int index);

/// An empty set with one terrain, whose name and colour differ from those of the tileset's others.
TerrainSet freshTerrainSet(const Tileset& tileset, TerrainKind kind);
/// Throws a Failure when the set is full.
TerrainSet withFreshTerrain(TerrainSet set, const Tileset& tileset);
/// Clears its marks, and renumbers those of later terrains.
TerrainSet withoutTerrain(TerrainSet set, int terrain);

/// How to mark a block of tiles in one step.
struct Marking {
    enum class Method { Detect, Layout, Art };

    Method method = Method::Detect;
    const TerrainLayout* layout = nullptr; ///< For `Method::Layout`. It starts at the first of the tiles.
    std::vector<Point> tiles;
    Grid grid;
    int terrain = 1;
    int background = 0;
};

struct MarkedSet {
    TerrainSet set;
    const TerrainLayout* layout = nullptr; ///< Null when the marks were guessed from the art.
};

/// Detecting takes the layout that has the block's size and agrees with its art, and failing that guesses
/// from the art. A set without other tiles takes the kind that suits them. Throws a Failure that says what to
/// do when the tiles cannot be marked that way.
MarkedSet withMarking(TerrainSet set, const Project& project, const Tileset& tileset, const Marking& marking);

} // namespace retake
