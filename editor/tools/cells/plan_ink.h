#pragma once

#include "editor/tools/cells/inks.h"

// Writes what a generator made into a layer.
namespace retake {

/// What one outcome of a generator becomes.
struct OutcomeInk {
    enum class Kind { Keep, Empty, Value, Terrain };

    Kind kind = Kind::Keep;
    LegendEntry value; ///< The layer's legend gains it, if it lacks that number.
    TerrainBrush terrain;
};

/// `plan` has a number for each cell of `area`, row by row. Cells whose number has no ink are left alone, and
/// so are those outside the level or the easel's mask. Throws a Failure for a locked layer.
Project withPlan(const Project& project, const CellEasel& easel, Rect area,
                 const std::vector<std::uint8_t>& plan, const std::map<int, OutcomeInk>& inks);

/// What the layer can take: a value layer's legend and a new value, or every terrain of the project.
/// `position` is the outcome's among its generator's.
std::vector<std::pair<std::string, OutcomeInk>> inksFor(const Project& project, const Layer& layer,
                                                        const LegendEntry& outcome, int position);
/// The position in that list of the ink that suits the outcome best.
std::size_t likeliestInk(const std::vector<std::pair<std::string, OutcomeInk>>& inks, const Layer& layer,
                         const LegendEntry& wanted);

} // namespace retake
