#pragma once

#include "runtime/content/image.h"

namespace retake {

/// A change to the shape of a whole picture, or of each frame of a sprite.
struct Reshape {
    enum class Kind { Crop, Scale, FlipHorizontal, FlipVertical, TurnRight, TurnLeft };

    Kind kind = Kind::Crop;
    /// To crop, what is kept, which may reach outside the picture. To scale, only its size counts.
    Rect area;

    Point sizeAfter(Point size) const;
    /// Where a position in a picture of that size goes. Pixels lie between whole positions.
    Vec2 moved(Vec2 position, Point size) const;
};

/// With its layers. Scaling takes the nearest pixel. Throws a Failure past the size limit.
Image reshaped(const Image& image, const Reshape& reshape);

} // namespace retake
