#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// A menu that deletes itself when it closes.
QMenu* makeEntityPopup(QWidget* parent);
/// One item for each entity layer, and one for a new layer, which move the selection there.
void addLayerChoices(QMenu& menu, LevelFocus& focus);
/// What can be done with the selection, which must not be empty.
void addSelectionCommands(QMenu& menu, Workbench& workbench, LevelFocus& focus);

} // namespace retake
