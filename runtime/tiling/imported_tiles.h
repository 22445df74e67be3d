#pragma once

#include "runtime/content/layer.h"

// Another program's chance falls otherwise than ours, so the tiles that it saved for a rule layer cannot be
// made again. A mark on the layer keeps them, until values near them or the layer's rules or size change.
namespace retake {

/// Gives the layer the field `imported_tiles`, with a hash of these tiles.
void markImportedTiles(LayerProps& layer, const StackMap& stacks);

bool hasImportedTiles(const Layer& layer);

/// Whether the layer's tiles have come from outside since `before`, which is null for a new layer.
bool tilesCameImported(const Layer* before, const Layer& layer);

} // namespace retake
