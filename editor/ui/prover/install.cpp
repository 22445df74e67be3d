#include "editor/ui/prover/install.h"

namespace retake {

void installProver(Workbench&) {}

} // namespace retake
