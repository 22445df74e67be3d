#pragma once

#include "editor/ui/tileset/tileset_view.h"

class QToolBar;

// Each mode's panel. It puts its tools in `tools`, which shows above the sheet while the mode is in front.
namespace retake {

ModePanel* makeTilesPanel(TilesetFocus& focus, QToolBar& tools);
ModePanel* makeCollisionPanel(TilesetFocus& focus, QToolBar& tools);
ModePanel* makeAnimationPanel(TilesetFocus& focus, QToolBar& tools);
ModePanel* makeTerrainPanel(TilesetFocus& focus, QToolBar& tools);

/// Makes a tile of each file, as one undo step, and selects them. A sheet refuses.
void addImageFiles(TilesetFocus& focus, const QStringList& files);
/// Takes up the terrain brush with the chosen terrain, or says why it cannot paint yet.
void paintWithTerrain(TilesetFocus& focus);

} // namespace retake
