#pragma once

#include "plugins/tiled/reading.h"

namespace retake::tiled {

/// A tileset that has become an asset, and how its file numbers the tiles.
struct SourceTileset {
    const Element* element = nullptr;
    std::string name;
    Point sheetTiles;                    ///< Columns and rows. Zero for a collection.
    std::map<int, const Element*> tiles; ///< Those that the file lists, by id.

    /// Nothing when it has no such tile.
    std::optional<Point> address(int id) const;
};

/// Reads each tileset once, however many maps and templates use it.
class TilesetReader {
public:
    explicit TilesetReader(Reading& reading) : reading_(reading) {}

    /// `element` holds the tileset or names its file. `cellSize` is that of the map, or zero.
    const SourceTileset& read(const Element& element, Point cellSize);

private:
    Reading& reading_;
    std::map<std::pair<const Element*, Point>, SourceTileset> known_;
};

/// The global tile ids of one map or template.
class TileNumbering {
public:
    struct Tile {
        const SourceTileset* tileset;
        int id;
        Point address;
    };

    TileNumbering(TilesetReader& reader, const Element& owner, Point cellSize);

    /// Ignores the flips. Nothing when no tileset has it.
    std::optional<Tile> find(std::uint32_t globalId) const;

private:
    std::map<std::uint32_t, const SourceTileset*> byFirstId_;
};

} // namespace retake::tiled
