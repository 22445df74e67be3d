#pragma once

#include "plugins/tiled/element.h"

namespace retake::tiled {

/// The child of an object that says what shape it has. Null for a rectangle or a tile.
const Element* shapeOf(const Element& object);

/// The corners of a shape, from its object's position and before it is turned. Curves become polygons.
/// A point has none.
std::vector<Vec2> outlineOf(const Element* shape, Vec2 size);

} // namespace retake::tiled
