#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// Of the image, sprite or tileset that is in front, or empty.
std::string imageInFront(const Workbench& workbench);

/// Makes a swap for what is in front: a palette, some art, a prefab, or a level's selected entities, which
/// then wear it. The art is made indexed and given a palette in the same undo step, if it needs that.
void askForNewSwap(Workbench& workbench);

} // namespace retake
