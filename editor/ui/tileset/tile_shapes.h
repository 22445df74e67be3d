#pragma once

#include "editor/ui/tileset/tile_edits.h"
#include <QString>

class QImage;

// Ready-made collision shapes. All are clockwise, in pixels from the top left of a tile's art.
namespace retake {

struct ShapePreset {
    const char* key;
    QString name;
    /// In a tile of size 1. None for the whole cell.
    std::vector<Vec2> corners;

    TileShapes shapes(Point tileSize) const;
};

const std::vector<ShapePreset>& shapePresets();

std::vector<Vec2> cornersOf(Box box);

/// Outlines of the largest islands of pixels that are at least half opaque, with their stairs made straight
/// and their holes filled.
TileShapes tracedShapes(const QImage& art);

} // namespace retake
