#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The project's input actions, each with its keys and buttons. It follows the project by itself.
QWidget* makeActionList(Workbench& workbench);

} // namespace retake
