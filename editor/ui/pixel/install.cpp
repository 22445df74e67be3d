#include "editor/ui/pixel/install.h"

namespace retake {

void installPixels(Workbench&) {}

} // namespace retake
