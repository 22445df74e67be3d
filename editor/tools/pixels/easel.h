#pragma once

#include "runtime/content/project.h"

#include <QRegion>

namespace retake {

/// What a pixel becomes, from what it was and where it is.
using PixelInk = std::function<Texel(Texel old, Point at)>;

/// One area of one layer of an image, as a gesture finds it. Positions count from the area's top left.
struct Easel {
    std::string name;
    Ptr<Image> image;
    std::size_t layer = 0;
    Rect area;
    Color colorKey;
    QRegion selection; ///< Empty when everything may be painted.
    bool mirrorX = false;
    bool mirrorY = false;
    bool wraps = false;

    Rect bounds() const { return Rect::at({}, area.size()); }
    /// The layer's, of the whole image.
    const Image& pixels() const;
    Texel texel(Point at) const { return pixels().texel(at + area.topLeft()); }
    /// Whether it is drawn as nothing: clear, or the colour key.
    bool isClear(Texel texel) const;
    bool alike(Texel a, Texel b) const { return a == b || (isClear(a) && isClear(b)); }
    /// What erasing leaves. Nothing when the palette needs a clear entry first.
    std::optional<Texel> clearTexel() const;

    /// The pixel that shows at a position, if any does.
    std::optional<Point> pixelAt(Point position) const;
    /// The part of a figure that is on the area, or when it wraps all of it, brought round.
    QRegion folded(const QRegion& figure) const;
    /// The pixels that a figure paints: folded, mirrored, and inside the selection.
    QRegion spread(const QRegion& figure) const;
    /// The pixels like the one at `start`, among those `within` unless that is empty.
    QRegion similar(Point start, bool contiguous, const QRegion& within) const;

    /// `onto` with ink on the region. The ink is given the easel's own pixels, so that going over a pixel
    /// again changes nothing more. Throws a Failure when it is too much at once.
    Image painted(Image onto, const QRegion& region, const PixelInk& ink) const;
    /// With other pixels in the layer. Throws a Failure when the image no longer has its shape.
    Project with(const Project& project, Image layerPixels) const;
};

} // namespace retake
