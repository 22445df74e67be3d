#pragma once

#include "editor/tools/level_focus.h"

namespace retake {

/// Adds copies of the clipboard's entities around a point in level pixels, and selects them. While snapping
/// is on they keep their places within their cells.
void pasteEntities(LevelFocus& focus, Vec2 at);

} // namespace retake
