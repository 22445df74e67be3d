#pragma once

#include "plugins/tiled/tileset_writer.h"

namespace retake::tiled {

/// Gives the tiles of some tilesets global ids from 1 on.
class CellNumbers {
public:
    explicit CellNumbers(Writing& writing) : writing_(writing) {}

    /// Numbers the tilesets that its cells show, after those that it has.
    void addTilesetsOf(const Layer& layer);
    /// The ids of an area of such a layer, row by row, with their flips. 0 is an empty cell.
    std::vector<std::uint32_t> idsIn(const Layer& layer, Rect area) const;

    struct Entry {
        std::string name;
        TileIds ids;
        int firstId;
    };

    std::vector<Entry> tilesets;
    int nextId = 1;

private:
    Writing& writing_;
};

} // namespace retake::tiled
