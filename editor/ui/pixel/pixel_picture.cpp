#include "editor/ui/pixel/pixel_picture.h"

#include "editor/core/qt_types.h"
#include "runtime/content/color_key.h"

#include <QPainter>

#include "editor/core/wording.h"
#include <cstring>

namespace retake {
namespace {

/// The image's column or row under each of `count` device pixels.
std::vector<int> samples(int first, int count, double corner, double scale, int start, int period) {
    std::vector<int> positions(count);
    for (int index = 0; index < count; ++index) {
        positions[index] = start + floorMod(floorToInt(corner + (first + index + 0.5) / scale), period);
    }
    return positions;
}

Color shown(Color color, Color key, const std::optional<Color>& tint) {
    if (isColorKey(color, key)) {
        return {};
    }
    return !tint ? color
                 : Color::of((color.red() + tint->red()) / 2, (color.green() + tint->green()) / 2,
                             (color.blue() + tint->blue()) / 2, color.alpha() * tint->alpha() / 255);
}

/// Around exactly the pixels of `area` that differ.
Rect tightened(const Image& before, const Image& after, Rect area) {
    const std::vector<Texel> old = before.texels(area);
    const std::vector<Texel> now = after.texels(area);
    Rect changed;
    for (int index = 0; index < int(old.size()); ++index) {
        if (old[index] != now[index]) {
            changed = changed.united({area.x + index % area.width, area.y + index / area.width, 1, 1});
        }
    }
    return changed;
}

} // namespace

void PixelPicture::paint(const Overlay& overlay, QRect screen) const {
    const double ratio = overlay.painter.device()->devicePixelRatioF();
    const double scale = overlay.zoom * ratio;
    const Vec2 corner = overlay.viewport.min;
    const auto toDevice = [&](Vec2 plane) { return ((plane - corner) * scale).rounded(); };
    const Point first = toDevice(Box::of(extent).min);
    const Rect device =
        Box{Box::of(fromQt(screen)).min * ratio, Box::of(fromQt(screen)).max * ratio}.covering().intersected(
            Rect::at(first, toDevice(Box::of(extent).max) - first));
    if (device.empty() || area.empty()) {
        return;
    }
    const std::vector<int> columns = samples(device.x, device.width, corner.x, scale, area.x, area.width);
    const std::vector<int> rows = samples(device.y, device.height, corner.y, scale, area.y, area.height);
    const int left = std::ranges::min(columns);
    const int width = std::ranges::max(columns) + 1 - left;
    // Far out, most of a row would be read in vain.
    const bool sparse = width > 16 * device.width;

    std::array<Color, 256> entries{};
    for (std::size_t entry = 0; entry < std::min(palette.size(), entries.size()); ++entry) {
        entries[entry] = shown(palette[entry], colorKey, tint);
    }
    const bool indexed = image.isIndexed();
    QImage picture(device.width, device.height, QImage::Format_ARGB32);
    for (int y = 0; y < device.height; ++y) {
        auto* line = reinterpret_cast<Color*>(picture.scanLine(y));
        if (y > 0 && rows[y] == rows[y - 1]) {
            std::memcpy(line, picture.constScanLine(y - 1), picture.bytesPerLine());
            continue;
        }
        const std::vector<Texel> texels =
            sparse ? std::vector<Texel>() : image.texels({left, rows[y], width, 1});
        for (int x = 0; x < device.width; ++x) {
            const Texel texel = sparse ? image.texel({columns[x], rows[y]}) : texels[columns[x] - left];
            line[x] = indexed ? entries[texel] : shown({texel}, colorKey, tint);
        }
    }
    picture.setDevicePixelRatio(ratio);
    overlay.painter.drawImage(toQt(Vec2::of(device.topLeft()) / ratio), picture);
}

std::vector<Rect> changedAreas(const Image& before, const Image& after, Rect area) {
    constexpr std::size_t mostApart = 24;
    const std::vector<Rect> blocks = Image::differences(before, after);
    std::vector<Rect> areas;
    Rect all;
    for (const Rect block : blocks) {
        const Rect part = block.intersected(area);
        all = all.united(part);
        if (blocks.size() <= mostApart && !part.empty()) {
            areas.push_back(tightened(before, after, part));
        }
    }
    return blocks.size() <= mostApart ? areas : std::vector{all};
}

RegionBorder::RegionBorder(const QRegion& region)
    : upright_(region ^ region.translated(1, 0)), level_(region ^ region.translated(0, 1)) {}

void RegionBorder::paint(const Overlay& overlay, QRect screen, const QBrush& brush, int width) const {
    const Box points = Box::of(fromQt(screen)).grown(width);
    const Rect seen = Box{points.min / overlay.zoom, points.max / overlay.zoom}
                          .translated(overlay.viewport.min)
                          .covering()
                          .grown(1);
    const auto draw = [&](Point from, Point to) {
        const QRect line(overlay.toScreen(Vec2::of(from)).toPoint(),
                         overlay.toScreen(Vec2::of(to)).toPoint());
        overlay.painter.fillRect(line.adjusted(-width / 2, -width / 2, width / 2, width / 2), brush);
    };
    for (const QRect& rect : upright_) {
        const Rect part = fromQt(rect).intersected(seen);
        for (int x = part.x; x < part.right(); ++x) {
            draw({x, part.y}, {x, part.bottom()});
        }
    }
    for (const QRect& rect : level_) {
        const Rect part = fromQt(rect).intersected(seen);
        for (int y = part.y; y < part.bottom(); ++y) {
            draw({part.x, y}, {part.right(), y});
        }
    }
}

QBrush antsBrush(int phase) {
    constexpr int side = 8;
    QImage stripes(side, side, QImage::Format_RGB32);
    for (int index = 0; index < side * side; ++index) {
        const bool dark = floorMod(index % side + index / side - phase, side) < side / 2;
        stripes.setPixel(index % side, index / side, dark ? qRgb(0, 0, 0) : qRgb(255, 255, 255));
    }
    return stripes;
}

void paintSheetLines(const Overlay& overlay, const Sheet& sheet, Point origin, Rect extent,
                     const QColor& color) {
    const Rect seen = overlay.viewport.covering().intersected(extent);
    if (seen.empty() || std::min(sheet.size.x, sheet.size.y) * overlay.zoom < 6) {
        return;
    }
    const QRect screen = overlay.toScreen(Box::of(seen)).toRect();
    const auto forEachLine = [&](int start, int size, int low, int high, const auto& draw) {
        const int period = size + sheet.spacing;
        for (int at = low - floorMod(low - start, period); at < high; at += period) {
            for (const int edge : {at, sheet.spacing > 0 ? at + size : low}) {
                if (edge > low && edge < high) {
                    draw(overlay.toScreen(Vec2::of({edge, edge})).toPoint());
                }
            }
        }
    };
    forEachLine(origin.x + sheet.margin, sheet.size.x, seen.x, seen.right(),
                [&](QPoint at) { overlay.painter.fillRect(at.x(), screen.y(), 1, screen.height(), color); });
    forEachLine(origin.y + sheet.margin, sheet.size.y, seen.y, seen.bottom(),
                [&](QPoint at) { overlay.painter.fillRect(screen.x(), at.y(), screen.width(), 1, color); });
}

} // namespace retake
