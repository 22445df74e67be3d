#pragma once

#include "runtime/content/project.h"

namespace retake {

/// One character of the built-in font. Its art is white, a line high, with a margin of one pixel all round. A
/// space has none.
struct Glyph {
    int width = 0;
    Art face;
    Art outline; ///< The pixels that touch the face.
};

/// A box for a character that the font lacks.
const Glyph& glyphOf(char32_t character);

} // namespace retake
