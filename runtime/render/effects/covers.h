#pragma once

#include "runtime/content/wipe.h"
#include "runtime/render/draw_list.h"

// What is laid over the whole screen.
namespace retake {

/// `cover` is from 0 to 1. An iris closes on `focus`. A cover that is `leaving` goes on the way that it came.
void addWipe(DrawList& list, Rect screen, Wipe wipe, Color color, double cover, Point focus, bool leaving);

/// Darkens all but what is within `radius` of the spots. `darkness` is from 0 to 1.
void addDimming(DrawList& list, Rect screen, double darkness, std::span<const Point> spots, double radius);

} // namespace retake
