#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The script debugger, and the panels that watch and tune a running game. It comes after the playtest, and
/// after the inspector's panel.
void installDebug(Workbench& workbench);

} // namespace retake
