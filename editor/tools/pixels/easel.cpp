#include "editor/tools/pixels/easel.h"

#include "editor/art/layers.h"
#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/pixels/regions.h"
#include "runtime/content/color_key.h"

namespace retake {
namespace {

/// Calls `visit(column and row, the part there)` for each box of a grid that the rectangle touches.
void forEachPart(Rect rect, Point size, const auto& visit) {
    for (int row = floorDiv(rect.y, size.y); row * size.y < rect.bottom(); ++row) {
        for (int column = floorDiv(rect.x, size.x); column * size.x < rect.right(); ++column) {
            visit(Point{column, row}, rect.intersected(Rect::at({column * size.x, row * size.y}, size)));
        }
    }
}

} // namespace

const Image& Easel::pixels() const {
    return image->layers().empty() ? *image : *image->layers()[layer].pixels;
}

bool Easel::isClear(Texel texel) const {
    return !isShown(image->colorOf(texel), colorKey);
}

std::optional<Texel> Easel::clearTexel() const {
    // The key would hide the layers below.
    for (Texel entry = 0; !image->clearTexel() && layer == 0 && entry < image->palette().size(); ++entry) {
        if (isClear(entry)) {
            return entry;
        }
    }
    return image->clearTexel();
}

std::optional<Point> Easel::pixelAt(Point position) const {
    if (wraps) {
        return Point{floorMod(position.x, area.width), floorMod(position.y, area.height)};
    }
    return bounds().contains(position) ? std::optional(position) : std::nullopt;
}

QRegion Easel::folded(const QRegion& figure) const {
    if (!wraps) {
        return figure & toQt(bounds());
    }
    std::vector<Rect> parts;
    for (const QRect& whole : figure) {
        const Rect rect{whole.x(), whole.y(), std::min(whole.width(), area.width),
                        std::min(whole.height(), area.height)};
        forEachPart(rect, area.size(), [&](Point copy, Rect part) {
            parts.push_back(part.translated({-copy.x * area.width, -copy.y * area.height}));
        });
    }
    return regionOf(parts);
}

QRegion Easel::spread(const QRegion& figure) const {
    QRegion region = folded(figure);
    for (const bool across : {true, false}) {
        if (across ? mirrorX : mirrorY) {
            std::vector<Rect> reflected;
            for (const QRect& part : region) {
                Rect& rect = reflected.emplace_back(fromQt(part));
                (across ? rect.x : rect.y) = across ? area.width - rect.right() : area.height - rect.bottom();
            }
            region += regionOf(reflected);
        }
    }
    return selection.isEmpty() ? region : region & selection;
}

QRegion Easel::similar(Point start, bool contiguous, const QRegion& within) const {
    const Texel wanted = texel(start);
    const bool wantsClear = isClear(wanted);
    const QRegion allowed = within.isEmpty() ? QRegion(toQt(bounds())) : within;
    const RowTest test = [&](int y) {
        std::vector<char> row(area.width);
        const auto above = [y](const QRect& rect) { return rect.bottom() < y; };
        auto rect = std::partition_point(allowed.begin(), allowed.end(), above);
        if (rect != allowed.end() && rect->top() <= y) {
            const std::vector<Texel> texels = pixels().texels({area.x, area.y + y, area.width, 1});
            for (; rect != allowed.end() && rect->top() <= y; ++rect) {
                for (int x = rect->left(), end = x + rect->width(); x < end; ++x) {
                    row[x] = char(texels[x] == wanted || (wantsClear && isClear(texels[x])));
                }
            }
        }
        return row;
    };
    return contiguous ? floodRegion(area.size(), test, start, wraps) : matchingRegion(area.size(), test);
}

Image Easel::painted(Image onto, const QRegion& region, const PixelInk& ink) const {
    checkPixelCount(pixelCount(region));
    std::map<Point, std::vector<Rect>> blocks;
    for (const QRect& rect : region) {
        forEachPart(fromQt(rect).translated(area.topLeft()), {Image::blockSide, Image::blockSide},
                    [&](Point block, Rect part) { blocks[block].push_back(part); });
    }
    for (const auto& [block, parts] : blocks) {
        Rect around;
        for (const Rect part : parts) {
            around = around.united(part);
        }
        const std::vector<Texel> old = pixels().texels(around);
        std::vector<Texel> texels = onto.texels(around);
        for (const Rect part : parts) {
            for (int y = part.y; y < part.bottom(); ++y) {
                for (int x = part.x; x < part.right(); ++x) {
                    const int index = (y - around.y) * around.width + x - around.x;
                    texels[index] = ink(old[index], {x - area.x, y - area.y});
                }
            }
        }
        onto = onto.withTexels(around, texels);
    }
    return onto;
}

Project Easel::with(const Project& project, Image layerPixels) const {
    const auto& now = require<Image>(project, name);
    if (now.size() != image->size() || now.isIndexed() != image->isIndexed() ||
        now.palette() != image->palette() || now.layers().size() != image->layers().size()) {
        throw Failure(name, 0, fromQt(tr("it changed while it was being painted")));
    }
    return project.with(name, withLayerPixels(now, layer, std::move(layerPixels)));
}

} // namespace retake
