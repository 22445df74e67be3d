#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// Adds the Entity menu and the outliner.
void installEntities(Workbench& workbench);

/// The prefabs, shapes and note that can be placed. Choosing one also chooses the tool that places it.
QWidget* makePrefabPalette(Workbench& workbench);
/// Edits the selected entities. It scrolls by itself.
QWidget* makeEntityInspector(Workbench& workbench, LevelFocus& focus);
/// Selects the entity under the pointer unless it is selected, and pops up what can be done with it.
void showEntityMenu(Workbench& workbench, LevelFocus& focus, const Pointer& pointer, QPoint screen);

} // namespace retake
