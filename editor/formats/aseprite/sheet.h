#pragma once

#include "editor/formats/artwork.h"
#include "editor/formats/aseprite/document.h"

namespace retake::aseprite {

/// The image and the palette: every frame in a grid, with the document's layers. What an image's layers
/// cannot hold is painted into their pixels, with a remark.
Artwork sheetOf(const Document& document);

} // namespace retake::aseprite
