#pragma once

#include "runtime/render/compositor.h"

// Drawing as docs/rendering.md defines it, one channel of one pixel at a time.
namespace retake::test {

void referenceFill(Surface& target, Rect area, Ink ink, Rect clip = DrawList::everywhere);
void referenceDraw(Surface& target, const Art& art, Point corner, Ink ink = {}, Flips flips = 0,
                   Rect clip = DrawList::everywhere);

/// Often clear and often opaque, as art is.
Color anyColor(Random& random);
Image anyImage(Random& random, Point size, bool indexed);
Image plainImage(Point size, Color color);
Art wholeOf(Image image);

Surface composited(const DrawList& list, Point size);
/// Empty when the pictures are the same; otherwise it names the first pixel that differs.
std::string difference(const Surface& actual, const Surface& expected);
/// Around the pixels that are not clear.
Rect inkedArea(const Surface& picture);
/// A row a line: "#" for white, "." for clear and "o" for the rest.
std::string sketch(const Surface& picture, Rect area);

} // namespace retake::test
