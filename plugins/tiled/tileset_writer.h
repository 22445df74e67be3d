#pragma once

#include "plugins/tiled/writing.h"

namespace retake::tiled {

/// How the tiles of a tileset are numbered in Tiled.
class TileIds {
public:
    /// Throws a Failure when the tileset or its sheet is missing.
    TileIds(const Writing& writing, const std::string& tileset);

    /// -1 when it has no such tile.
    int of(Point tile) const;
    /// One past the highest.
    int end() const { return end_; }
    int columns() const { return sheet_.width; }

private:
    const Tileset* tileset_;
    Rect sheet_;
    int end_ = 0;
};

/// With its images, which are added to `writing`.
Element tilesetElement(Writing& writing, const std::string& name, int firstId, const Grid& grid);

} // namespace retake::tiled
