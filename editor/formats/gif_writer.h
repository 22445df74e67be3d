#pragma once

#include "runtime/content/image.h"

namespace retake {

struct TimedPicture {
    Image image;
    int milliseconds = 100;
};

/// The pictures are of one size, and there is at least one. Pixels that are less than half solid are clear.
/// Up to 255 colours are kept exactly. Viewers slow down whatever shows for less than 20 ms, so such a
/// picture may be left out, and its time goes to a neighbour.
std::string encodeGif(const std::vector<TimedPicture>& pictures, bool loops = true);

} // namespace retake
