#pragma once

#include "runtime/content/asset.h"

#include <span>

namespace retake {

class Image;

/// What an image holds for one pixel: an index into its palette, or the `argb` of a true colour.
using Texel = std::uint32_t;

/// One of the sheets that an image was painted on. It has the image's size, depth and palette.
struct ImageLayer {
    std::string name;
    Ptr<Image> pixels;
    int opacity = 255;
    bool visible = true;
    bool locked = false;
};

/// Pixels held in square blocks, so that an edited copy shares most of them. Indexed art stays indexed.
class Image : public Asset {
public:
    static constexpr AssetKind kind = AssetKind::Image;
    static constexpr int blockSide = 32;

    Image() = default;
    /// `pixels` holds the rows top to bottom, with no padding.
    static Image trueColor(Point size, std::span<const Color> pixels);
    /// Indices past the end of the palette are clear.
    static Image indexed(Point size, std::span<const std::uint8_t> indices, std::vector<Color> palette);
    /// Of this one's depth and palette, with no layers. It takes next to no memory.
    [[nodiscard]] Image blank(Point size, Texel fill) const;

    Point size() const { return size_; }
    Rect rect() const { return Rect::at({}, size_); }
    bool isIndexed() const { return indexed_; }
    const std::vector<Color>& palette() const;
    Color colorOf(Texel texel) const;
    /// Nothing when it is indexed and its palette has no clear entry.
    std::optional<Texel> clearTexel() const;

    /// Clear outside the image.
    Color pixel(Point at) const;
    /// `at` lies inside the image.
    Texel texel(Point at) const;
    /// The rows of an area that lies inside the image.
    std::vector<Color> colors(Rect area) const;
    std::vector<Texel> texels(Rect area) const;
    /// As `colors`, for an indexed image.
    std::vector<std::uint8_t> indices(Rect area) const;

    /// Shares every block that stays as it was, and leaves the layers alone. `area` lies inside the image.
    [[nodiscard]] Image withTexels(Rect area, std::span<const Texel> rows) const;
    /// For an indexed image and its layers. The indices stay.
    [[nodiscard]] Image withPalette(std::vector<Color> palette) const;

    /// Bottom first; none for a plain image. Only the editor reads them: the image's own pixels are what
    /// they show together.
    const std::vector<ImageLayer>& layers() const { return layers_; }
    [[nodiscard]] Image withLayers(std::vector<ImageLayer> layers) const;

    /// Areas that cover every texel that differs between two images of one size and depth. It skips the
    /// blocks that they share.
    static std::vector<Rect> differences(const Image& a, const Image& b);
    friend bool operator==(const Image& a, const Image& b);

private:
    using Block = std::vector<std::uint8_t>;

    Image(Point size, bool indexed, const std::uint8_t* bytes);
    int bytesPerPixel() const { return indexed_ ? 1 : int(sizeof(Color)); }
    void copyOut(Rect area, std::uint8_t* bytes) const;

    Point size_;
    bool indexed_ = false;
    Ptr<std::vector<Color>> palette_;
    PersistentMap<Block, 20> blocks_;
    std::vector<ImageLayer> layers_;
};

} // namespace retake
