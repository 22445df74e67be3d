#pragma once

#include "editor/ui/sprite/sprite_focus.h"

namespace retake {

/// The image's layers, above pages for this frame's marks, the clips and the sprite's fields.
QWidget* makeSpriteInspector(SpriteFocus& focus, QWidget* layers);

} // namespace retake
