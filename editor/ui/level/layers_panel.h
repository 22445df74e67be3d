#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The commands that add, remove and arrange layers, and the panel that lists them.
void installLayers(Workbench& bench);

} // namespace retake
