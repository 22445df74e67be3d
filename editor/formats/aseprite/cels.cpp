#include "editor/formats/aseprite/cels.h"

#include <QtEndian>

namespace retake::aseprite {
namespace {

const std::uint8_t* bytesAt(const std::string& bytes, std::int64_t index, int size) {
    return reinterpret_cast<const std::uint8_t*>(bytes.data()) + index * size;
}

} // namespace

Rect areaOf(const Document& document, const Layer& layer, const Cel& cel) {
    const Point step = cel.raster->isTiles ? document.tilesets.at(layer.tileset).tileSize : Point{1, 1};
    const Point size{cel.raster->size.x * step.x, cel.raster->size.y * step.y};
    return Rect::at(cel.position, size).intersected(Rect::at({}, document.size));
}

const std::uint8_t* pixelOf(const Document& document, const Layer& layer, const Cel& cel, Point at) {
    const Raster& raster = *cel.raster;
    at = at - cel.position;
    if (!raster.isTiles) {
        return bytesAt(raster.bytes, std::int64_t(at.y) * raster.size.x + at.x, int(document.depth));
    }
    const Tileset& tileset = document.tilesets.at(layer.tileset);
    const Point size = tileset.tileSize;
    const auto tile = qFromLittleEndian<std::uint32_t>(
        bytesAt(raster.bytes, std::int64_t(at.y / size.y) * raster.size.x + at.x / size.x, 4));
    Point inTile{at.x % size.x, at.y % size.y};
    inTile.x = (tile & raster.flipXMask) != 0 ? size.x - 1 - inTile.x : inTile.x;
    inTile.y = (tile & raster.flipYMask) != 0 ? size.y - 1 - inTile.y : inTile.y;
    if ((tile & raster.flipDiagonalMask) != 0) {
        std::swap(inTile.x, inTile.y);
    }
    const std::int64_t id = tile & raster.idMask;
    if (id >= tileset.count || !Rect::at({}, size).contains(inTile)) {
        return nullptr;
    }
    return bytesAt(tileset.pixels, (id * size.y + inTile.y) * size.x + inTile.x, int(document.depth));
}

Color colorOf(const Document& document, const Frame& frame, const Layer& layer, const std::uint8_t* pixel) {
    if (!pixel) {
        return {};
    }
    switch (document.depth) {
    case Depth::Rgba:
        return pixel[3] == 0 ? Color{} : Color::of(pixel[0], pixel[1], pixel[2], pixel[3]);
    case Depth::Grey:
        return pixel[1] == 0 ? Color{} : Color::of(pixel[0], pixel[0], pixel[0], pixel[1]);
    default:
        const bool isClear =
            *pixel >= frame.palette.size() || (*pixel == document.clearIndex && !layer.isBackground);
        return isClear ? Color{} : frame.palette[*pixel];
    }
}

} // namespace retake::aseprite
