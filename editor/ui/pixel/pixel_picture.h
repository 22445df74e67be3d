#pragma once

#include "editor/tools/overlay.h"
#include "editor/tools/pixels/easel.h"

// What the pixel canvas draws. The cost follows the size of the screen's part, never that of the image.
namespace retake {

/// An area of an image, laid on the plane from 0, 0 and repeated over `extent`.
struct PixelPicture {
    const Image& image;
    Rect area;
    Rect extent;
    Color colorKey;
    std::span<const Color> palette; ///< In place of an indexed image's own.
    std::optional<Color> tint;      ///< Mixed into every colour; its alpha is the opacity.

    void paint(const Overlay& overlay, QRect screen) const;
};

/// Rectangles that hold every pixel of `area` that differs between two images of one size and depth.
std::vector<Rect> changedAreas(const Image& before, const Image& after, Rect area);

/// The border of a region, along the sides of its pixels.
class RegionBorder {
public:
    explicit RegionBorder(const QRegion& region = {});

    /// Whether it is small enough to be drawn several times a second.
    bool isLight() const { return upright_.rectCount() + level_.rectCount() < 20000; }
    /// What of it lies on that part of the screen, in lines `width` points wide.
    void paint(const Overlay& overlay, QRect screen, const QBrush& brush, int width = 1) const;

private:
    QRegion upright_; ///< The pixels with a border on their left.
    QRegion level_;   ///< Those with one on top.
};

/// Black and white stripes, moved along by `phase`.
QBrush antsBrush(int phase);

/// The lines between a sheet's tiles, where `origin` is the sheet's top left on the plane.
void paintSheetLines(const Overlay& overlay, const Sheet& sheet, Point origin, Rect extent,
                     const QColor& color);

} // namespace retake
