#pragma once

#include "plugins/ldtk/reading.h"

namespace retake::ldtk {

/// One of the project's tilesets.
class Atlas {
public:
    /// Adds the tileset and its image to what is made, if it has an image.
    Atlas(Reading& reading, const Node& definition);

    /// False for LDtk's built-in icons, which are in no file.
    bool hasArt() const { return !name.empty(); }
    Point tileOfId(const Node& id) const;
    /// Nothing when no tile of the image starts at that pixel.
    std::optional<Point> tileAt(Point pixel) const;
    bool has(Point tile) const { return Rect::at({}, sheet.count(image.size())).contains(tile); }
    bool isOpaque(Point tile) { return coverOf(tile).opaque; }
    /// Round the pixels of the tile that are not clear, from its top left corner.
    Rect inkOf(Point tile, Flips flips);

    std::string identifier;
    std::string name; ///< Of the asset.
    Sheet sheet;
    Image image;

private:
    struct Cover {
        Rect ink;
        bool opaque = false;
    };

    const Cover& coverOf(Point tile);
    std::vector<TileProps> notesOnTiles(Reading& reading, const Node& definition) const;

    int columns_ = 1;
    std::map<Point, Cover> covers_;
};

using Atlases = std::map<int, Atlas>; ///< By uid.

} // namespace retake::ldtk
