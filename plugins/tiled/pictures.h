#pragma once

#include "plugins/tiled/reading.h"

// Art that has to be redrawn, because Retake cannot use it as Tiled does.
namespace retake::tiled {

/// Null when it has none, or one that names no picture.
const Element* imageOf(const Element& owner);

/// As `Reading::image`, with its colour key made clear.
std::string keyedImage(Reading& reading, const Element& image);

/// Where something of `size` lies when it fills `room`, or is centred in it with its proportions kept.
Box fittedBox(Vec2 size, Vec2 room, bool keepsAspect);

/// A frame for each art, row by row, with colour keys made clear. Each is stretched over `place` in its
/// frame. Throws a Failure at `user` past the limit of an image.
Image sheetOf(const std::vector<Art>& arts, int columns, Point frameSize, Box place, const Element& user);

} // namespace retake::tiled
