#pragma once

namespace retake {

class Workbench;

/// "Can this be finished?" and the reach overlay. Each gives up after `seconds`, until asked for longer.
void installProver(Workbench& workbench, double seconds = 10);

} // namespace retake
