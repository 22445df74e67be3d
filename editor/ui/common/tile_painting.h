#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

class TilePicker;

/// Opens the image that holds a block of a tileset's tiles, on those tiles. An empty block is the whole
/// sheet. In a collection, it is the block's first tile.
void paintTiles(Workbench& workbench, const std::string& tileset, Rect block);

/// A menu at that point of the picker, to paint the tile there, the picked block that holds it, or the sheet.
void showPaintMenu(Workbench& workbench, TilePicker& picker, QPoint at);

} // namespace retake
