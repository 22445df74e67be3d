#include "runtime/content/image.h"

#include <cstring>

namespace retake {
namespace {

constexpr int side = Image::blockSide;
static_assert(limits::imageSide / side <= 256);

/// Calls `visit(key, the block's pixels, those of them in the area)`.
void forEachBlock(Point size, Rect area, const auto& visit) {
    for (int row = area.y / side; row * side < area.bottom(); ++row) {
        for (int column = area.x / side; column * side < area.right(); ++column) {
            const Rect block = Rect{column * side, row * side, side, side}.intersected(Rect::at({}, size));
            visit(row << 8 | column, block, block.intersected(area));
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

} // namespace

Image::Image(Point size, bool indexed, const std::uint8_t* bytes) : size_(size), indexed_(indexed) {
    forEachBlock(size_, rect(), [&](int key, Rect area, Rect) {
        Block block(std::size_t(area.width) * area.height * bytesPerPixel());
        copyRows(area, rect(), bytes, area, block.data(), bytesPerPixel());
        blocks_ = blocks_.with(key, share(std::move(block)));
    });
}

Image Image::trueColor(Point size, std::span<const Color> pixels) {
    return {size, false, reinterpret_cast<const std::uint8_t*>(pixels.data())};
}

Image Image::indexed(Point size, std::span<const std::uint8_t> indices, std::vector<Color> palette) {
    Image image(size, true, indices.data());
    image.palette_ = std::move(palette);
    return image;
}

void Image::copyOut(Rect area, std::uint8_t* bytes) const {
    forEachBlock(size_, area, [&](int key, Rect block, Rect part) {
        copyRows(part, block, blocks_.find(key)->data(), area, bytes, bytesPerPixel());
    });
}

Color Image::pixel(Point at) const {
    return rect().contains(at) ? colors(Rect::at(at, {1, 1}))[0] : Color{};
}

std::vector<std::uint8_t> Image::indices(Rect area) const {
    std::vector<std::uint8_t> found(std::size_t(area.width) * area.height);
    if (indexed_) {
        copyOut(area, found.data());
    }
    return found;
}

std::vector<Color> Image::colors(Rect area) const {
    std::vector<Color> found(std::size_t(area.width) * area.height);
    if (indexed_) {
        const std::vector<std::uint8_t> entries = indices(area);
        std::transform(entries.begin(), entries.end(), found.begin(), [&](std::size_t index) {
            return index < palette_.size() ? palette_[index] : Color{};
        });
    } else {
        copyOut(area, reinterpret_cast<std::uint8_t*>(found.data()));
    }
    return found;
}

bool operator==(const Image& a, const Image& b) {
    if (a.size_ != b.size_ || a.indexed_ != b.indexed_ || a.palette_ != b.palette_) {
        return false;
    }
    bool same = true;
    decltype(a.blocks_)::forEachDifference(
        a.blocks_, b.blocks_,
        [&](auto, const auto& before, const auto& after) { same = same && *before == *after; });
    return same;
}

} // namespace retake
