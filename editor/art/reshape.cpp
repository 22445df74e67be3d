#include "editor/art/reshape.h"

#include "editor/art/layers.h"
#include "editor/art/sheets.h"

namespace retake {
namespace {

using Kind = Reshape::Kind;

/// The pixel that lands on `at`.
Point sourceOf(Point at, Kind kind, Point before, Point after) {
    switch (kind) {
    case Kind::FlipHorizontal:
        return {before.x - 1 - at.x, at.y};
    case Kind::FlipVertical:
        return {at.x, before.y - 1 - at.y};
    case Kind::TurnRight:
        return {at.y, before.y - 1 - at.x};
    case Kind::TurnLeft:
        return {before.x - 1 - at.y, at.x};
    default:
        return {(2 * at.x + 1) * before.x / (2 * after.x), (2 * at.y + 1) * before.y / (2 * after.y)};
    }
}

} // namespace

Point Reshape::sizeAfter(Point size) const {
    if (kind == Kind::Crop || kind == Kind::Scale) {
        return area.size();
    }
    return kind == Kind::TurnLeft || kind == Kind::TurnRight ? Point{size.y, size.x} : size;
}

Vec2 Reshape::moved(Vec2 position, Point size) const {
    switch (kind) {
    case Kind::Crop:
        return position - Vec2::of(area.topLeft());
    case Kind::Scale:
        return {position.x * area.width / size.x, position.y * area.height / size.y};
    case Kind::FlipHorizontal:
        return {size.x - position.x, position.y};
    case Kind::FlipVertical:
        return {position.x, size.y - position.y};
    case Kind::TurnRight:
        return {size.y - position.y, position.x};
    case Kind::TurnLeft:
        break;
    }
    return {position.y, size.x - position.x};
}

Image reshaped(const Image& image, const Reshape& reshape) {
    const Point size = reshape.sizeAfter(image.size());
    checkImageSize(size);
    if (reshape.kind == Kind::Crop) {
        return rearranged(image, size, {{reshape.area, {}}});
    }
    return withEveryLayer(image, [&](const Image& layer) {
        Image next = layer.blank(size, 0);
        std::vector<Texel> texels;
        for (int top = 0; top < size.y; top += Image::blockSide) {
            const Rect rows = Rect{0, top, size.x, Image::blockSide}.intersected(next.rect());
            texels.clear();
            for (int y = rows.y; y < rows.bottom(); ++y) {
                for (int x = 0; x < size.x; ++x) {
                    texels.push_back(layer.texel(sourceOf({x, y}, reshape.kind, layer.size(), size)));
                }
            }
            next = next.withTexels(rows, texels);
        }
        return next;
    });
}

} // namespace retake
