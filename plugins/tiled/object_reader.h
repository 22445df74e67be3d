#pragma once

#include "plugins/tiled/tileset_reader.h"

namespace retake::tiled {

/// Turns objects into entities, their classes and templates into prefabs, and their tiles into sprites.
class ObjectReader {
public:
    ObjectReader(Reading& reading, TilesetReader& tilesets) : reading_(reading), tilesets_(tilesets) {}

    /// Gives it no id and no order.
    EntityProps read(const Element& object, const Grid& grid, const TileNumbering& numbering);

private:
    class Instance;

    std::optional<TileNumbering::Tile> tileOf(const Instance& object, const Grid& grid,
                                              const TileNumbering& numbering);
    void readTile(const Instance& object, const Grid& grid, const TileNumbering::Tile& tile,
                  EntityProps& entity);
    void readText(const Instance& object, const Element& text, EntityProps& entity);
    void readShape(const Instance& object, const Grid& grid, EntityProps& entity);
    void readClass(const Instance& object, const Element* tile, EntityProps& entity);
    std::string spriteOf(const TileNumbering::Tile& tile, const Element& user);

    Reading& reading_;
    TilesetReader& tilesets_;
    std::map<std::pair<const SourceTileset*, int>, std::string> sprites_;
    std::map<std::string, std::string> prefabs_; ///< By class.
};

} // namespace retake::tiled
