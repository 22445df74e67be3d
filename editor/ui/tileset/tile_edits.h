#pragma once

#include "runtime/content/project.h"

#include <span>

// Edits of what a tileset says about its tiles. They work on records, so unknown keys survive.
namespace retake {

/// The most tiles of one tileset that can have settings, which keeps its file within what can be loaded.
inline constexpr std::size_t mostTileEntries = 65536;

using TileChange = std::function<Record(Point tile, const Record& entry)>;
using TileShapes = std::vector<std::vector<Vec2>>;

inline bool inReadingOrder(Point a, Point b) {
    return std::pair(a.y, a.x) < std::pair(b.y, b.x);
}

/// The columns and rows that there are. A collection may have gaps among them.
Rect tileArea(const Project& project, const Tileset& tileset);
/// The tiles that exist in `block`, in reading order, and no more than `mostTileEntries`.
std::vector<Point> tilesIn(const Project& project, const Tileset& tileset, Rect block);
Rect blockAround(std::span<const Point> tiles);
/// Whether the tile has no pixel that shows.
bool isBlank(const Art& art);

/// Empty when the tile has no entry.
const Record& entryOf(const Tileset& tileset, Point tile);
/// Changes each tile's entry, making it if need be, and dropping it when it has nothing left to say.
Project withTiles(const Project& project, const std::string& tileset, std::span<const Point> tiles,
                  const TileChange& change);

/// `Collision::None` also drops the shapes.
Record withCollision(const Record& entry, Collision collision);
/// A tile that did not collide becomes solid. Without shapes it fills its cell.
Record withShapes(const Record& entry, const TileShapes& shapes);
Record withFrames(const Record& entry, const std::vector<TileFrame>& frames);

/// Copies an image file into tilesets/, unless the project has it, and gives its name. Throws a Failure when
/// the file is no image.
std::string importImage(Project& project, const std::string& projectFolder, const std::string& path);
/// Adds a tile to a collection for each image, at addresses that no level has painted.
Project withImageTiles(const Project& project, const std::string& tileset,
                       const std::vector<std::string>& images);
/// Takes tiles out of a collection, its animations and its terrains. The others keep their addresses.
Project withoutTiles(const Project& project, const std::string& tileset, std::span<const Point> tiles);

} // namespace retake
