#pragma once

#include "runtime/content/asset.h"

#include <span>

namespace retake {

/// Pixels held in square blocks, so that an edited copy shares most of them. Indexed art stays indexed.
class Image : public Asset {
public:
    static constexpr AssetKind kind = AssetKind::Image;
    static constexpr int blockSide = 64;

    Image() = default;
    /// `pixels` holds the rows top to bottom, with no padding.
    static Image trueColor(Point size, std::span<const Color> pixels);
    /// Indices past the end of the palette are clear.
    static Image indexed(Point size, std::span<const std::uint8_t> indices, std::vector<Color> palette);

    Point size() const { return size_; }
    Rect rect() const { return Rect::at({}, size_); }
    bool isIndexed() const { return indexed_; }
    const std::vector<Color>& palette() const { return palette_; }

    /// Clear outside the image.
    Color pixel(Point at) const;
    /// The rows of an area that lies inside the image.
    std::vector<Color> colors(Rect area) const;
    /// As `colors`, for an indexed image.
    std::vector<std::uint8_t> indices(Rect area) const;

    friend bool operator==(const Image& a, const Image& b);

private:
    using Block = std::vector<std::uint8_t>;

    Image(Point size, bool indexed, const std::uint8_t* bytes);
    int bytesPerPixel() const { return indexed_ ? 1 : int(sizeof(Color)); }
    void copyOut(Rect area, std::uint8_t* bytes) const;

    Point size_;
    bool indexed_ = false;
    std::vector<Color> palette_;
    PersistentMap<Block, 16> blocks_;
};

} // namespace retake
