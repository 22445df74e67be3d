#pragma once

#include "editor/art/quantize.h"
#include "runtime/content/palette.h"

// Edits that tie images to palettes. Each throws a Failure that says why it cannot.
namespace retake {

struct Indexing {
    std::string palette; ///< Empty for colours of the image's own.
    int colors = mostPaletteColors;
    Dither dither = Dither::None;
};

/// The image leaves the palette that it had. Where colours are lost, the pixels that a sprite's or tileset's
/// colour key hides become clear.
Project withImageIndexed(const Project& project, const std::string& image, const Indexing& how);
Project withImageInTrueColor(const Project& project, const std::string& image);

/// The image leaves the palette that it had, and this one takes up its colours while it has room.
Project withImageListed(const Project& project, const std::string& palette, const std::string& image);
/// It keeps its colours.
Project withImageUnlisted(const Project& project, const std::string& image);

/// Makes the image indexed if it is not, and makes a palette that lists it if none does.
Project withPaletteFor(const Project& project, const std::string& image);
/// A swap called `name`, with the colours of `palette` to begin with, which may be a swap itself.
Project withNewSwap(const Project& project, const std::string& palette, const std::string& name);

} // namespace retake
