#pragma once

#include "plugins/tiled/writing.h"

namespace retake::tiled {

/// With its tilesets embedded. Their images are added to `writing`.
Element mapElement(Writing& writing, const Level& level);

} // namespace retake::tiled
