#pragma once

namespace retake {

class Workbench;

/// Opens the dialog and returns. Accepting it makes the tileset as one undo step, and takes its first tile in
/// hand.
void openNewTilesetDialog(Workbench& workbench);

} // namespace retake
