#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The command file.export.
void installExport(Workbench& workbench);

} // namespace retake
