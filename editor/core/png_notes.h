#pragma once

#include "runtime/content/image.h"

class QImage;

// What an image has beyond a PNG's pixels and palette goes in the file's text chunks, which other programs
// pass over.
namespace retake {

/// `picture` holds the image's pixels.
void addNotes(QImage& picture, const Image& image);

/// `image` is the pixels of `picture`. If another program has painted on them since the notes were added,
/// they become a layer above the old ones, which are hidden; if it has changed their size, depth or palette,
/// the old ones are left out. Throws a Failure that names `file` when the layers are damaged.
Image withNotes(Image image, const QImage& picture, const std::string& file);

} // namespace retake
