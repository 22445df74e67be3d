#pragma once

#include "runtime/world/game_output.h"

#include <QString>

class QPainter;
class QPointF;

namespace retake {

/// Such as "Picked up coin".
QString wordsFor(const Moment& moment);
/// Each kind has a shape and a colour of its own.
void paintMomentMark(QPainter& painter, Moment::Kind kind, QPointF middle);

} // namespace retake
