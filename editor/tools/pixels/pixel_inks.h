#pragma once

#include "editor/core/wording.h"
#include "editor/tools/pixels/pixel_focus.h"

namespace retake {

/// Four rows of four pixels, which repeat from the area's top left.
struct DitherPattern {
    const char* name;
    std::uint16_t rows; ///< A hexadecimal digit for each, from the top; the high bit is on the left.

    bool covers(Point at) const { return (rows >> (15 - (at.y & 3) * 4 - (at.x & 3)) & 1) != 0; }
};

inline constexpr std::array<DitherPattern, 8> ditherPatterns{{{QT_TR_NOOP("One in eight"), 0x8020},
                                                              {QT_TR_NOOP("One in four"), 0xa0a0},
                                                              {QT_TR_NOOP("Half"), 0xa5a5},
                                                              {QT_TR_NOOP("Three in four"), 0xf5f5},
                                                              {QT_TR_NOOP("Seven in eight"), 0xfdf7},
                                                              {QT_TR_NOOP("Rows"), 0xf0f0},
                                                              {QT_TR_NOOP("Columns"), 0xaaaa},
                                                              {QT_TR_NOOP("Diagonals"), 0x1248}}};

/// The ink that the tool and its options make, for a stroke that begins at `start`.
PixelInk chosenInk(const PixelFocus& focus, bool secondary, Point start);

} // namespace retake
