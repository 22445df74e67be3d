#pragma once

#include "runtime/content/image.h"

namespace retake {

struct TimedPicture {
    Image image;
    int milliseconds = 100;
};

/// The pictures are of one size, and there is at least one. Pixels that are less than half solid are clear.
std::string encodeGif(const std::vector<TimedPicture>& pictures, bool loops = true);

} // namespace retake
