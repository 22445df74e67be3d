#pragma once

namespace retake {

class Workbench;

/// "Can this be finished?" and the reach overlay.
void installProver(Workbench& workbench);

} // namespace retake
