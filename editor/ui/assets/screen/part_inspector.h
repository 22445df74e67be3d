#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The name and components of the one selected entity. Its place in the level does not matter on the screen.
QWidget* makePartInspector(Workbench& workbench, LevelFocus& focus);

} // namespace retake
