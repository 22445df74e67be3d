#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// Of the level in front; null when there is none.
const Layer* activeLayer(const Workbench& bench);
/// Makes the topmost usable layer of tiles or of values active, unless the active one takes those already. A
/// level that has none gets one.
void activateLayerOfKind(const Workbench& bench, LayerKind kind);

} // namespace retake
