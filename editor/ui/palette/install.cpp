#include "editor/ui/palette/install.h"

namespace retake {

void installPalettes(Workbench&) {}

} // namespace retake
