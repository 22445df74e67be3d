#pragma once

#include "plugins/tiled/object_reader.h"

namespace retake::tiled {

/// Adds to the reading's assets all that the level needs, but not the level.
Level readMap(Reading& reading, TilesetReader& tilesets, ObjectReader& objects, const Element& map);

} // namespace retake::tiled
