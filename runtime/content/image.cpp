#include "runtime/content/image.h"

#include <cstring>

namespace retake {
namespace {

constexpr int side = Image::blockSide;
constexpr int columnBits = 10;
static_assert(limits::imageSide / side <= 1 << columnBits);

int keyOf(Point pixel) {
    return pixel.y / side << columnBits | pixel.x / side;
}

Rect blockOf(Point size, int key) {
    return Rect{key % (1 << columnBits) * side, (key >> columnBits) * side, side, side}.intersected(
        Rect::at({}, size));
}

/// Calls `visit(key, the block's pixels, those of them in the area)`.
void forEachBlock(Point size, Rect area, const auto& visit) {
    for (int y = area.y / side * side; !area.empty() && y < area.bottom(); y += side) {
        for (int x = area.x / side * side; x < area.right(); x += side) {
            const int key = keyOf({x, y});
            const Rect block = blockOf(size, key);
            visit(key, block, block.intersected(area));
        }
    }
}

void copyRows(Rect part, Rect from, const std::uint8_t* source, Rect to, std::uint8_t* target,
              std::size_t depth) {
    for (int y = part.y; y < part.bottom(); ++y) {
        std::memcpy(target + (std::size_t(y - to.y) * to.width + part.x - to.x) * depth,
                    source + (std::size_t(y - from.y) * from.width + part.x - from.x) * depth,
                    part.width * depth);
    }
}

std::vector<std::uint8_t> bytesOf(std::span<const Texel> texels, bool indexed) {
    if (indexed) {
        return {texels.begin(), texels.end()};
    }
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(texels.data());
    return {bytes, bytes + texels.size_bytes()};
}

bool sameLayer(const ImageLayer& a, const ImageLayer& b) {
    return a.name == b.name && a.opacity == b.opacity && a.visible == b.visible && a.locked == b.locked &&
           (a.pixels == b.pixels || *a.pixels == *b.pixels);
}

} // namespace

Image::Image(Point size, bool indexed, const std::uint8_t* bytes) : size_(size), indexed_(indexed) {
    Ptr<Block> last;
    forEachBlock(size_, rect(), [&](int key, Rect area, Rect) {
        Block block(std::size_t(area.width) * area.height * bytesPerPixel());
        copyRows(area, rect(), bytes, area, block.data(), bytesPerPixel());
        // Runs of clear blocks are common.
        last = last && *last == block ? last : share(std::move(block));
        blocks_ = blocks_.with(key, last);
    });
}

Image Image::trueColor(Point size, std::span<const Color> pixels) {
    return {size, false, reinterpret_cast<const std::uint8_t*>(pixels.data())};
}

Image Image::indexed(Point size, std::span<const std::uint8_t> indices, std::vector<Color> palette) {
    Image image(size, true, indices.data());
    image.palette_ = share(std::move(palette));
    return image;
}

Image Image::blank(Point size, Texel fill) const {
    Image image;
    image.size_ = size;
    image.indexed_ = indexed_;
    image.palette_ = palette_;
    std::array<Ptr<Block>, 4> filled; // By whether the right and the bottom edge cut it.
    forEachBlock(size, image.rect(), [&](int key, Rect area, Rect) {
        Ptr<Block>& block = filled[(area.width < side ? 1 : 0) + (area.height < side ? 2 : 0)];
        if (!block) {
            block = share(bytesOf(std::vector(std::size_t(area.width) * area.height, fill), indexed_));
        }
        image.blocks_ = image.blocks_.with(key, block);
    });
    return image;
}

const std::vector<Color>& Image::palette() const {
    static const std::vector<Color> none;
    return palette_ ? *palette_ : none;
}

Color Image::colorOf(Texel texel) const {
    return !indexed_ ? Color{texel} : texel < palette_->size() ? (*palette_)[texel] : Color{};
}

std::optional<Texel> Image::clearTexel() const {
    const std::vector<Color>& entries = palette();
    const auto clear = std::ranges::find(entries, 0, &Color::alpha);
    return indexed_ && clear == entries.end() ? std::nullopt : std::optional(Texel(clear - entries.begin()));
}

void Image::copyOut(Rect area, std::uint8_t* bytes) const {
    forEachBlock(size_, area, [&](int key, Rect block, Rect part) {
        copyRows(part, block, blocks_.find(key)->data(), area, bytes, bytesPerPixel());
    });
}

Color Image::pixel(Point at) const {
    return rect().contains(at) ? colorOf(texel(at)) : Color{};
}

Texel Image::texel(Point at) const {
    const int key = keyOf(at);
    const std::size_t position = std::size_t(at.y % side) * blockOf(size_, key).width + at.x % side;
    const std::uint8_t* bytes = blocks_.find(key)->data() + position * bytesPerPixel();
    Texel found = *bytes;
    if (!indexed_) {
        std::memcpy(&found, bytes, sizeof found);
    }
    return found;
}

std::vector<std::uint8_t> Image::indices(Rect area) const {
    std::vector<std::uint8_t> found(std::size_t(area.width) * area.height);
    if (indexed_) {
        copyOut(area, found.data());
    }
    return found;
}

std::vector<Texel> Image::texels(Rect area) const {
    if (indexed_) {
        const std::vector<std::uint8_t> entries = indices(area);
        return {entries.begin(), entries.end()};
    }
    std::vector<Texel> found(std::size_t(area.width) * area.height);
    copyOut(area, reinterpret_cast<std::uint8_t*>(found.data()));
    return found;
}

std::vector<Color> Image::colors(Rect area) const {
    std::vector<Color> found(std::size_t(area.width) * area.height);
    if (indexed_) {
        std::ranges::transform(indices(area), found.begin(), [this](Texel index) { return colorOf(index); });
    } else {
        copyOut(area, reinterpret_cast<std::uint8_t*>(found.data()));
    }
    return found;
}

Image Image::withTexels(Rect area, std::span<const Texel> rows) const {
    const std::vector<std::uint8_t> narrowed = indexed_ ? bytesOf(rows, true) : Block();
    const auto* bytes = indexed_ ? narrowed.data() : reinterpret_cast<const std::uint8_t*>(rows.data());
    Image next = *this;
    forEachBlock(size_, area, [&](int key, Rect block, Rect part) {
        const Block& old = *blocks_.find(key);
        Block changed = old;
        copyRows(part, area, bytes, block, changed.data(), bytesPerPixel());
        if (changed != old) {
            next.blocks_ = next.blocks_.with(key, share(std::move(changed)));
        }
    });
    return next;
}

Image Image::withPalette(std::vector<Color> palette) const {
    Image next = *this;
    next.palette_ = share(std::move(palette));
    for (ImageLayer& layer : next.layers_) {
        Image pixels = *layer.pixels;
        pixels.palette_ = next.palette_;
        layer.pixels = share(std::move(pixels));
    }
    return next;
}

Image Image::withLayers(std::vector<ImageLayer> layers) const {
    Image next = *this;
    next.layers_ = std::move(layers);
    return next;
}

std::vector<Rect> Image::differences(const Image& a, const Image& b) {
    std::vector<Rect> areas;
    const auto compare = [&](auto key, const Ptr<Block>& before, const Ptr<Block>& after) {
        if (*before != *after) {
            areas.push_back(blockOf(a.size_, int(key)));
        }
    };
    decltype(a.blocks_)::forEachDifference(a.blocks_, b.blocks_, compare);
    return areas;
}

bool operator==(const Image& a, const Image& b) {
    return a.size_ == b.size_ && a.indexed_ == b.indexed_ && a.palette() == b.palette() &&
           Image::differences(a, b).empty() && std::ranges::equal(a.layers_, b.layers_, sameLayer);
}

} // namespace retake
