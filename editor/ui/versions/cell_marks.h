#pragma once

#include "editor/tools/overlay.h"
#include "runtime/content/level.h"

#include <QBrush>

namespace retake {

/// Fills the marked cells that are in view, and outlines them together. Only `chunks` are asked about; from
/// far away each that has a marked cell is filled whole.
void paintCells(const Overlay& overlay, const PlacedLayer& layer, std::span<const Point> chunks,
                const std::function<bool(Point)>& isMarked, const QColor& edge, const QBrush& fill);

/// In level pixels.
Box areaOf(const PlacedLayer& layer, Rect cells);
QColor translucent(QColor color, int alpha = 80);

} // namespace retake
