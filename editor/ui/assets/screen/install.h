#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// Adds the page on which a level's texts, bars, buttons and menus are laid out.
void installScreen(Workbench& workbench);

} // namespace retake
