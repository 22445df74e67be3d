#pragma once

#include <string>

namespace retake {

class Workbench;

/// Opens the dialog and returns. Accepting it makes the tileset as one undo step, and takes its first tile in
/// hand. It starts with that image of the project, if one is named.
void openNewTilesetDialog(Workbench& workbench, const std::string& image = "");

} // namespace retake
