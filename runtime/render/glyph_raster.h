#pragma once

#include "runtime/render/font_file.h"

namespace retake {

/// How much of each pixel a letter covers, row by row.
struct Coverage {
    Rect area; ///< From the pen's place on the baseline.
    std::vector<std::uint8_t> pixels;
};

/// With no hinting and only exact arithmetic, so every machine gets the same pixels. Throws a Failure with no
/// file for a damaged glyph.
Coverage rasterise(const FontFile& font, int glyph, int pixelsPerEm);

} // namespace retake
