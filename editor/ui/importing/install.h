#pragma once

namespace retake {

class Workbench;

/// Files brought in by a command or a drop, and again when their source changes.
void installImporting(Workbench& workbench);

} // namespace retake
