#pragma once

#include "plugins/ldtk/atlas.h"

// What LDtk stretches or draws by itself, as images.
namespace retake::ldtk {

/// An entity of that size. `tile` is a part of `atlas`; when it is empty, the picture is a plain shape.
Image entityPicture(const Node& definition, Point size, const Image& atlas, Rect tile);

/// The image layer of a level that has a background picture, whose image it adds.
LayerProps backgroundOf(Reading& reading, const Node& level, Point size);

} // namespace retake::ldtk
