#include "editor/ui/trail/install.h"

namespace retake {

void installTrail(Workbench&) {}

} // namespace retake
