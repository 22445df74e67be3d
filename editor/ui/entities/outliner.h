#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// A searchable tree of the entities of the level in front, by layer and by parent.
QWidget* makeOutliner(Workbench& workbench);

} // namespace retake
