#pragma once

#include "editor/formats/aseprite/document.h"

namespace retake::aseprite {

/// The part of the canvas that a cel of that layer covers.
Rect areaOf(const Document& document, const Layer& layer, const Cel& cel);

/// The bytes of one pixel of a cel, or null where it has no tile. `at` lies in the cel's area.
const std::uint8_t* pixelOf(const Document& document, const Layer& layer, const Cel& cel, Point at);

/// What such a pixel shows in that frame.
Color colorOf(const Document& document, const Frame& frame, const Layer& layer, const std::uint8_t* pixel);

} // namespace retake::aseprite
