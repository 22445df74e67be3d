#pragma once

#include "editor/ui/palette/palette_swatches.h"

// The sections of a palette's inspector. Each follows the project and the swatches by itself.
namespace retake {

QWidget* makeShiftPanel(PaletteSwatches& swatches);
QWidget* makeRangePanel(PaletteSwatches& swatches);
QWidget* makeImagePanel(PaletteSwatches& swatches);
QWidget* makeSwapPanel(PaletteSwatches& swatches);

} // namespace retake
