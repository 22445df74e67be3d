#pragma once

#include "runtime/content/project.h"

// Finding the frames in a sheet, and making a sprite of them.
namespace retake {

struct Slicing {
    enum class By { Grid, Islands };

    By by = By::Grid;
    Color colorKey; ///< Counts as clear. Clear for none.
    bool clipPerRow = false;

    // By grid.
    Point frameSize{16, 16};
    Point margin; ///< Before the first column and row.
    Point spacing;
    bool skipEmpty = true;

    // By islands.
    int join = 0;        ///< Pieces with a gap of at most this many pixels are one frame.
    Vec2 anchor{0.5, 1}; ///< The part of each island that is aligned, which is also the sprite's pivot.
};

/// Areas of the image, row by row in reading order.
using Slices = std::vector<std::vector<Rect>>;

/// Throws a Failure when there are more than a sprite can edit.
Slices findSlices(const Image& image, const Slicing& slicing);
/// The smallest size that holds each of them.
Point commonSize(const Slices& slices);

/// A likely way to cut it, with magenta or another plain background as the colour key.
Slicing guessedSlicing(const Image& image);

/// Adds a sprite of one of the project's images, with clips. A plain grid uses the image itself; anything
/// else is packed into a new sheet, where the colour key is made clear. Throws a Failure without a frame.
Project withSlicedSprite(const Project& project, const std::string& name, const std::string& image,
                         const Slicing& slicing);

} // namespace retake
