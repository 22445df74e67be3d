#pragma once

#include "plugins/tiled/writing.h"

// Tiled has no value or rule layers, and one grid for a whole map.
namespace retake::tiled {

/// The tile layers that together draw a rule layer, bottom first, each with its own offset and opacity.
/// Unless `keepsLook`, they only part the tiles of each stack.
std::vector<Layer> layersOfStacks(Writing& writing, const PlacedLayer& placed, bool keepsLook);

/// The level with rule layers as tile layers, value layers as hidden ones of coloured squares, and all of
/// them on one grid.
Level withPlainLayers(Writing& writing, const Level& level);

/// For remarks.
std::string placeOf(const Layer& layer);

} // namespace retake::tiled
