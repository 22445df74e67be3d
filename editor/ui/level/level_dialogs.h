#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

// Each asks, and then makes its change as one undo step.

void askNewLevel(Workbench& bench);
void askResize(Workbench& bench, LevelFocus& focus);
void askReplaceTile(Workbench& bench, LevelFocus& focus);

} // namespace retake
