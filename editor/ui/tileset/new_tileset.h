#pragma once

#include "runtime/content/project.h"

namespace retake {

/// What the New Tileset dialog asks for.
struct NewTileset {
    std::string name;
    TilesetKind kind = TilesetKind::Sheet;
    /// One for a sheet. Those that the project lacks are added to it.
    std::vector<Ptr<AssetSlot>> images;
    Sheet sheet{{16, 16}};
    Color colorKey;
    bool solid = true;        ///< Of every tile that is not blank.
    bool unpainted = false;   ///< The sheet is new, so its blank tiles can be solid too.
    std::string adaptedLevel; ///< Takes the tiles' size for its cells, and keeps its size in pixels.

    /// Nothing when they differ, as a collection's may.
    std::optional<Point> tileSize() const;
};

/// Whether the level has a square grid of another size, and no painted cell that a change would move.
bool canAdapt(const Level& level, Point tileSize);

Project withNewTileset(const Project& project, const NewTileset& wanted);

/// The first that is well filled and not dark, or else the nearest to that. 0, 0 if every one is blank.
Point firstFilledTile(const Project& project, const Tileset& tileset);

} // namespace retake
