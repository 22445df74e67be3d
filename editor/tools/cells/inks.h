#pragma once

#include "editor/tools/cells/figures.h"
#include "editor/tools/level_focus.h"

namespace retake {

/// Where paint goes. Locked and hidden layers, and cells outside the level or the mask, are left alone.
struct CellEasel {
    std::string level;
    Id layer;
    CellMap mask; ///< Empty for no limit.

    static CellEasel of(const LevelFocus& focus) { return {focus.levelName(), focus.layer(), focus.cells()}; }
};

/// Puts the stamp's anchor on each of `places`. A stamp of one sheet goes on the easel's layer; several go on
/// the layers of their names, which are made if need be. On a rule layer, painted cells are pinned.
Project stamped(const Project& project, const CellEasel& easel, const Stamp& stamp, const Cells& places);
/// Covers the cells with copies of the stamp, one of which has its top left at `origin`.
Project patterned(const Project& project, const CellEasel& easel, const Stamp& stamp, const Cells& cells,
                  Point origin);
/// Gives each cell one of the stamp's tiles, by their probabilities. The choice follows from the cell and the
/// seed.
Project scattered(const Project& project, const CellEasel& easel, const Stamp& stamp, const Cells& cells,
                  std::uint64_t seed);
/// On a rule layer, the cells are pinned as empty.
Project erased(const Project& project, const CellEasel& easel, const Cells& cells);
Project withTerrain(const Project& project, const CellEasel& easel, const TerrainBrush& brush, Cells cells);
Project withTerrain(const Project& project, const CellEasel& easel, const TerrainBrush& brush,
                    const std::vector<CellCorner>& corners);
Project withPins(const Project& project, const CellEasel& easel, const Cells& cells, bool pinned);

} // namespace retake
