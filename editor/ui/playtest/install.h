#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The Play menu, the game beside the documents, and the console.
void installPlaytest(Workbench& workbench);

} // namespace retake
