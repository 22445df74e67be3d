#include "editor/ui/takes/install.h"

namespace retake {

void installTakes(Workbench&) {}

} // namespace retake
