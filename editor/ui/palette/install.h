#pragma once

namespace retake {

class Workbench;

/// Palette documents, and the commands that make and convert palettes.
void installPalettes(Workbench& workbench);

} // namespace retake
