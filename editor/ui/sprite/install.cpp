#include "editor/ui/sprite/install.h"

namespace retake {

void installSprites(Workbench&) {}

} // namespace retake
