#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

Document* makePaletteDocument(Workbench& workbench, const std::string& name);

} // namespace retake
