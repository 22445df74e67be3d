#pragma once

namespace retake {

class Workbench;

/// The panel that shows the art being painted where a level uses it.
void installLevelPreview(Workbench& workbench);

} // namespace retake
