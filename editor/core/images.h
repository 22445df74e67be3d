#pragma once

#include "runtime/content/project.h"

#include <QImage>

// The one place where image files are decoded and encoded.
namespace retake {

class Surface;

/// Keeps palette indices. Throws a Failure that names `file` when it is no image or past the size limit.
Image decodeImage(std::string_view bytes, const std::string& file);
/// A large picture is compressed less, since that would take most of the time of a save, a recovery copy or a
/// render.
std::string encodePng(const QImage& image);

/// Indexed when the image is.
QImage toQImage(const Image& image);
/// With its colour key made clear. Null when there is no art.
QImage toQImage(const Art& art);
/// Shares the surface's pixels, so it is valid only while the surface is.
QImage viewOf(const Surface& surface);

} // namespace retake
