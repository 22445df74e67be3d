#pragma once

#include "runtime/content/project.h"

// A clip as pictures for other programs.
namespace retake {

/// One turn of a clip, on one sheet. The frames are in the order that they play, aligned on their pivots, and
/// the colour key is made clear.
struct ClipSheet {
    Image image;
    std::vector<Rect> frames;
    std::vector<int> milliseconds;
};

/// Where the frame's top left corner goes for its pivot to lie on the sprite's.
Point pivotShift(const SpriteProps& sprite, int frame, Point frameSize);

/// Enlarged by a whole number. Throws a Failure when it has no frame or would be too large.
ClipSheet sheetOfClip(const Project& project, const SpriteProps& sprite, const Clip& clip, int scale);

} // namespace retake
