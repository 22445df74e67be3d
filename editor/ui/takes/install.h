#pragma once

namespace retake {

class Workbench;

/// The Takes panel, and keeping a run as a test.
void installTakes(Workbench& workbench);

} // namespace retake
