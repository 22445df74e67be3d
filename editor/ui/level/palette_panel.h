#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// What there is to paint with: tiles and terrains, a value layer's values, prefabs, and saved stamps.
QWidget* makePalettePanel(Workbench& bench);

} // namespace retake
