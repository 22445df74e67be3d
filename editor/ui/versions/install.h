#pragma once

namespace retake {

class Workbench;

/// Comparing with the last commit or the saved files, settling a merge's conflicts, and setting git up.
void installVersions(Workbench& workbench);

} // namespace retake
