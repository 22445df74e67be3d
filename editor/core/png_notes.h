#pragma once

#include "runtime/content/image.h"

class QImage;

// What an image has beyond a PNG's pixels and palette goes in the file's text chunks, which other programs
// pass over.
namespace retake {

/// `picture` holds the image's pixels.
void addNotes(QImage& picture, const Image& image);

/// `image` is the pixels of `picture`. If another program has changed them since the notes were added, this
/// gives `overOldLayers`. Throws a Failure that names `file` when the layers are damaged.
Image withNotes(Image image, const QImage& picture, const std::string& file);

/// The picture as a layer above the old ones, of which there is at least one, and which are hidden. Where
/// the two differ in size, depth or palette, all become true colour at the picture's size.
Image overOldLayers(const Image& picture, std::vector<ImageLayer> layers);

} // namespace retake
