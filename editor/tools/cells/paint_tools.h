#pragma once

#include "editor/tools/tool.h"

namespace retake {

/// The brush, eraser, fill, rectangle, ellipse, line, terrain or pin tool. Null for the other kinds.
std::unique_ptr<Tool> makePaintTool(ToolKind kind, LevelFocus& focus);

} // namespace retake
