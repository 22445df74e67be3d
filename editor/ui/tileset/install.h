#pragma once

namespace retake {

class Workbench;

/// Adds the tileset document, its commands, and "tileset.new".
void installTileset(Workbench& workbench);

} // namespace retake
