#include "editor/ui/importing/install.h"

namespace retake {

void installImporting(Workbench&) {}

} // namespace retake
