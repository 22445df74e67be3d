#pragma once

#include "editor/ui/sprite/sprite_focus.h"

namespace retake {

/// Pages for the image's layers, this frame's marks, the clips and the sprite's fields. Choosing a mark or a
/// clip turns to its page.
QWidget* makeSpriteInspector(SpriteFocus& focus, QWidget* layers);

} // namespace retake
