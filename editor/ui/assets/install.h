#pragma once

namespace retake {

class Workbench;

/// Adds the documents of prefabs, sprites, scripts and the simpler assets, the settings page, and the
/// commands that make them.
void installAssets(Workbench& workbench);

} // namespace retake
