#pragma once

namespace retake {

class Workbench;

/// Asks for a file, and writes the level in front to it through a converter plugin, on a worker.
void exportLevelAs(Workbench& workbench);

} // namespace retake
