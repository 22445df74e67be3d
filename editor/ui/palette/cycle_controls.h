#pragma once

#include "editor/ui/palette/palette_swatches.h"

namespace retake {

/// The direction and speed of the cycling range that holds the selection. It hides while there is none.
QWidget* makeCycleControls(PaletteSwatches& swatches);

} // namespace retake
