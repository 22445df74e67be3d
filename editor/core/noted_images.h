#pragma once

#include "runtime/content/image.h"

#include <QImage>

// An image as its PNG holds it, layers included, but not encoded.
namespace retake {

QImage toNotedImage(const Image& image);
/// Throws a Failure that names `file` when it is empty, too large or has damaged layers.
Image fromNotedImage(QImage picture, const std::string& file);

} // namespace retake
