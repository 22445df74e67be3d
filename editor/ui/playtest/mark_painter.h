#pragma once

#include "runtime/world/inspection.h"

class QPainter;
class QRectF;

namespace retake {

/// Over a game's screen, which is shown at `screen` with each of its pixels `scale` wide.
void paintWorldMarks(QPainter& painter, const std::vector<WorldMark>& marks, const QRectF& screen,
                     double scale);

} // namespace retake
