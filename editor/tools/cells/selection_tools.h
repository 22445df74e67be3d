#pragma once

#include "editor/tools/tool.h"

namespace retake {

/// The rectangle, wand or same-tile selection tool. Null for the other kinds.
std::unique_ptr<Tool> makeSelectionTool(ToolKind kind, LevelFocus& focus);

/// Cut, copy, paste, delete and selecting all or none, on the picked layers. Pasting takes up the cells as
/// the brush's stamp.
void performOnCells(LevelFocus& focus, EditAction action);
bool clipboardHoldsCells();

} // namespace retake
