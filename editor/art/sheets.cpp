#include "editor/art/sheets.h"

#include "editor/art/layers.h"
#include "runtime/base/phrase.h"

namespace retake {

void checkImageSize(Point size) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > limits::imageSide) {
        throw Failure("", 0, phrase("an image has 1 to %1 pixels a side", limits::imageSide));
    }
}

Image withPiece(const Image& image, const Image& piece, Rect area, Point corner) {
    const Point shift = corner - area.topLeft();
    const Rect target = area.intersected(piece.rect()).translated(shift).intersected(image.rect());
    Image next = image;
    // By rows of blocks, so that a huge image is never copied whole.
    for (int y = target.y - target.y % Image::blockSide; y < target.bottom(); y += Image::blockSide) {
        const Rect rows = Rect{target.x, y, target.width, Image::blockSide}.intersected(target);
        next = next.withTexels(rows, piece.texels(rows.translated(Point{} - shift)));
    }
    return next;
}

Image rearranged(const Image& image, Point size, const std::vector<Placement>& placements) {
    checkImageSize(size);
    return withEveryLayer(image, [&](const Image& layer) {
        Image next = layer.blank(size, layer.clearTexel().value_or(0));
        for (const Placement& placement : placements) {
            next = withPiece(next, layer, placement.from, placement.to);
        }
        return next;
    });
}

Point sheetSize(Point frameSize, int count) {
    constexpr int widest = 2048;
    checkImageSize(frameSize);
    const int mostRows = limits::imageSide / frameSize.y;
    const int columns = std::max({std::min(count, widest / frameSize.x), (count - 1) / mostRows + 1, 1});
    if (columns > limits::imageSide / frameSize.x) {
        throw Failure("", 0,
                      phrase("%1 frames of this size do not fit an image of %2 pixels a side", count,
                             limits::imageSide));
    }
    return {columns * frameSize.x, ((count - 1) / columns + 1) * frameSize.y};
}

Rect shownArea(const Image& image, Rect area, Color colorKey) {
    area = area.intersected(image.rect());
    Rect shown;
    for (int y = area.y; y < area.bottom(); ++y) {
        const std::vector<Color> row = image.colors({area.x, y, area.width, 1});
        const auto shows = [colorKey](Color color) {
            return color.alpha() != 0 && (colorKey.alpha() == 0 || (color.argb ^ colorKey.argb) << 8 != 0);
        };
        if (const auto first = std::ranges::find_if(row, shows); first != row.end()) {
            const auto end = std::find_if(row.rbegin(), row.rend(), shows).base();
            shown = shown.united({area.x + int(first - row.begin()), y, int(end - first), 1});
        }
    }
    return shown;
}

} // namespace retake
