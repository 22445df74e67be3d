#pragma once

namespace retake {

class Workbench;

/// The level document, its commands, and the Layers and Palette panels.
void installLevel(Workbench& bench);

} // namespace retake
