#pragma once

#include "runtime/content/layer.h"
#include "runtime/content/rule_set.h"

// Another program's chance falls otherwise than ours, so the tiles that it saved for a rule layer cannot be
// made again. A mark on the layer keeps them, until values near them or the layer's rules or size change.
namespace retake {

/// Gives the layer the field `imported_tiles`, with hashes of these tiles and of the rules that they came
/// with.
void markImportedTiles(LayerProps& layer, const StackMap& stacks, const RuleSet& rules);

bool hasImportedTiles(const Layer& layer);
/// Whether it has the field at all. Such a layer piles a rule's mirrored tiles on its plain ones, as LDtk
/// does.
bool wasImported(const Layer& layer);

/// Whether the layer's tiles have come from outside since `before`, which is null for a new layer.
bool tilesCameImported(const Layer* before, const Layer& layer);

} // namespace retake
