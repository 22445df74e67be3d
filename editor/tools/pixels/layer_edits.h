#pragma once

#include "editor/tools/pixels/pixel_focus.h"

// What can be done to the chosen layer of an image. Each is one undo step, and may throw a Failure.
namespace retake {

/// Above it; the new one is then chosen.
void addImageLayer(PixelFocus& focus, bool duplicate);
void deleteImageLayer(PixelFocus& focus);
/// To that position from the bottom, or the nearest that there is.
void moveImageLayer(PixelFocus& focus, int position);
void mergeImageLayerDown(PixelFocus& focus);
/// Keeps only what the layers show together.
void flattenImageLayers(PixelFocus& focus);

/// Changes the name, opacity or switches of any layer.
void editImageLayer(PixelFocus& focus, const QString& label, std::size_t layer,
                    const std::function<void(ImageLayer&)>& change, const QString& mergeKey = {});

} // namespace retake
