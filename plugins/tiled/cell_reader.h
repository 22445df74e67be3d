#pragma once

#include "plugins/tiled/tileset_reader.h"

namespace retake::tiled {

/// Fills the cells and tilesets of a tile layer.
void readCells(Reading& reading, const TileNumbering& numbering, const LevelProps& level,
               const Element& element, Layer& layer);

} // namespace retake::tiled
