#pragma once

#include "editor/tools/pixels/easel.h"

namespace retake {

/// Pixels apart from their picture, row by row.
struct Piece {
    enum class Cover : std::uint8_t { Outside, Clear, Solid };

    Point size;
    std::vector<Texel> texels;
    std::vector<Cover> cover;

    /// The region's pixels, from the top left of its bounds. Throws a Failure when it is too much at once.
    static Piece of(const Easel& easel, const Image& pixels, const QRegion& region);
};

/// Where a piece lies.
struct Stance {
    Vec2 center;
    Point size;         ///< Before it is turned. A negative side is flipped.
    double degrees = 0; ///< Clockwise.

    static Stance over(Rect area) { return {Box::of(area).center(), area.size()}; }

    /// The position of a point of the piece, which runs from -1 to 1 each way.
    Vec2 at(Vec2 unit) const;
    /// A direction of the picture, along the piece's own sides.
    Vec2 unturned(Vec2 direction) const;
    /// Moved by up to half a pixel, so that upright sides lie between pixels.
    Stance aligned() const;

    friend bool operator==(const Stance&, const Stance&) = default;
};

/// A piece that hovers over a layer. Each placing starts from the piece and from what lies under it, so
/// nothing is lost however often it is moved, scaled or turned.
struct Floating {
    Easel easel;
    Image under;
    Ptr<Piece> piece;
    Stance pose;
    bool selected = true; ///< False when the whole layer was taken up, for want of a selection.
    Ptr<Image> result;    ///< It floats for as long as this is the project's image.

    /// The layer's pixels with the piece on them, and the region that it covers. Throws a Failure when it is
    /// too much at once.
    std::pair<Image, QRegion> placed() const;
};

} // namespace retake
