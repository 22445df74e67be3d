#pragma once

#include "editor/art/reshape.h"
#include "editor/ui/common/workbench.h"

namespace retake {

/// Adds the image and opens it.
void askNewImage(Workbench& workbench);

/// Nothing when they are cancelled. `fromCorner` anchors the picture at its top left at first.
std::optional<Reshape> askCanvasSize(QWidget* parent, Point size, bool fromCorner);
std::optional<Reshape> askScale(QWidget* parent, Point size);

/// Whether to reshape an image although that upsets these tilesets and sprites.
bool confirmReshape(QWidget* parent, const QString& label, const std::vector<AssetKey>& users);

} // namespace retake
