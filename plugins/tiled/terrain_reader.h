#pragma once

#include "plugins/tiled/tileset_reader.h"

namespace retake::tiled {

/// Wang sets in today's form and in that before Tiled 1.5, and the terrain types that came before both.
std::vector<TerrainSet> readTerrainSets(Reading& reading, const SourceTileset& tileset);

} // namespace retake::tiled
