#pragma once

#include "editor/tools/cells/figures.h"

#include <QRegion>

// The figures of the pixel tools. They are the level editor's, held as runs so that large ones stay cheap.
namespace retake {

/// Throws a Failure past 4096 x 4096.
void checkPixelCount(std::int64_t count);
std::int64_t pixelCount(const QRegion& region);

/// They may overlap, and come in any order.
QRegion regionOf(const std::vector<Rect>& rects);
QRegion regionOf(const Cells& cells);

/// A brush's tip, around the pixel at 0, 0.
QRegion tipRegion(int size, bool round);
/// What the tip covers on its way over every pixel of `path`.
QRegion swept(const QRegion& path, const QRegion& tip);
/// The pixels that have a side on the outside.
QRegion rimOf(const QRegion& region);
/// What the corners enclose, with its edge.
QRegion polygonRegion(const Cells& corners);

/// The end nearest `to` of a line that is level, upright, diagonal, or in even steps of two.
Point snappedEnd(Point from, Point to);

/// Says for each pixel of a row whether it belongs.
using RowTest = std::function<std::vector<char>(int y)>;
/// The pixels of a picture of that size that belong.
QRegion matchingRegion(Point size, const RowTest& test);
/// Those of them that are joined to `start` by their sides; with `wraps`, across the picture's edges too.
QRegion floodRegion(Point size, const RowTest& test, Point start, bool wraps);

} // namespace retake
