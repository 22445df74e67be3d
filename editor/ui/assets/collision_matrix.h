#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The project's collision layers, with a check box for each pair of them.
QWidget* makeCollisionMatrix(Workbench& workbench);

} // namespace retake
