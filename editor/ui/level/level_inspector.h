#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The selected entities, or else the active layer and the level.
QWidget* makeLevelInspector(Workbench& bench, LevelFocus& focus);

} // namespace retake
