#pragma once

#include "runtime/content/level.h"

// The .tiles file holds the cells of a level's layers. docs/formats.md describes it.
namespace retake {

bool holdsCells(LayerKind kind);

/// Fills in the cells of `layers`. Cells of a layer that is not among them get a new one, and an error in
/// `problems`: a merge leaves those when one side deletes what the other paints on. Throws a Failure at the
/// first line that is wrong.
void readTiles(std::string_view text, const std::string& file, std::vector<Layer>& layers,
               Diagnostics& problems);
/// Throws a Failure for a cell that could not be read back.
std::string writeTiles(const Level& level, const std::string& file);

} // namespace retake
