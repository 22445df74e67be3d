#pragma once

#include "runtime/base/geometry.h"

#include <vector>

namespace retake {

/// The ellipse that fills `area`, as a run of cells for each row that has any.
std::vector<Rect> ellipseRows(Rect area);

} // namespace retake
