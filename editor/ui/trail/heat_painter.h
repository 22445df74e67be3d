#pragma once

#include "editor/analysis/heat.h"
#include "editor/tools/overlay.h"

namespace retake {

/// `share` is from 0, for one run, to 1 for all of them.
QColor heatColor(double share);

void paintPathHeat(const Overlay& overlay, const LevelHeat& heat);
void paintDeathHeat(const Overlay& overlay, const Level& level, const LevelHeat& heat);

} // namespace retake
