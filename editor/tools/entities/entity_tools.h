#pragma once

#include "editor/tools/tool.h"

// What the level canvas needs in order to edit entities.
namespace retake {

/// Selects, moves, resizes, turns and reshapes entities.
std::unique_ptr<Tool> makeEntityTool(LevelFocus& focus);
/// Places the chosen prefab.
std::unique_ptr<Tool> makePlaceTool(LevelFocus& focus);
/// Draws the chosen shape.
std::unique_ptr<Tool> makeShapeTool(LevelFocus& focus);
std::unique_ptr<Tool> makeNoteTool(LevelFocus& focus);
std::unique_ptr<Tool> makeRulerTool(LevelFocus& focus);

/// The topmost entity under the pointer on layers that show and are not locked, if any.
Id entityAt(const LevelFocus& focus, const Pointer& pointer);

/// Draws what the game does not: shapes, notes, markers for entities with no art, references, links to
/// parents, and the selection. Its cost follows what is in view, up to a cap.
void paintEntityMarks(const Overlay& overlay, const LevelFocus& focus);

/// Carries out the Edit menu's commands on the selected entities, and ignores the zoom actions.
void performOnEntities(LevelFocus& focus, EditAction action);
bool clipboardHoldsEntities();

} // namespace retake
