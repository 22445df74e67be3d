#pragma once

#include "runtime/tiling/terrain_layouts.h"

// Rule groups that draw the cells of one value, to start a rule set from. `value` may be `pattern::anyValue`.
// The caller names the group.
namespace retake {

/// One tile of `block`, at random, on every cell.
RuleGroup fillRules(int value, Rect block);

/// From a layout whose top left tile is `at`.
RuleGroup layoutRules(int value, const TerrainLayout& layout, Point at, const Grid& grid = {});

/// Rules that place what the terrain brush would if it painted those cells, stand-ins included. `set` is a
/// position in the tileset's `terrainSets`. No rules when there is nothing to paint with.
RuleGroup terrainRules(int value, const Tileset& tileset, int set, int terrain, const Grid& grid = {});

} // namespace retake
