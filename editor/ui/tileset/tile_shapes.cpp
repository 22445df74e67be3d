#include "editor/ui/tileset/tile_shapes.h"

#include "editor/core/wording.h"
#include <QImage>

namespace retake {
namespace {

using Outline = std::vector<Vec2>;

constexpr std::size_t mostTracedShapes = 8;

/// Negative for a hole, which is walked the other way round.
double areaOf(const Outline& outline) {
    double twice = 0;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        twice += cross(outline[index], outline[(index + 1) % outline.size()]);
    }
    return twice / 2;
}

/// Follows the edges between pixels, with the opaque ones on the right hand.
std::vector<Outline> pixelOutlines(const QImage& art) {
    const auto isOpaque = [&](Point at) {
        return art.valid(at.x, at.y) && qAlpha(art.pixel(at.x, at.y)) >= 128;
    };
    const auto towards = [](Point corner, Point diagonal) {
        return corner + Point{std::min(diagonal.x, 0), std::min(diagonal.y, 0)};
    };
    constexpr Point east{1, 0};
    std::vector<bool> topWalked(std::size_t(art.width()) * art.height());
    std::vector<Outline> outlines;
    for (int index = 0; index < int(topWalked.size()); ++index) {
        const Point start{index % art.width(), index / art.width()};
        if (topWalked[index] || !isOpaque(start) || isOpaque(start - Point{0, 1})) {
            continue;
        }
        Outline& outline = outlines.emplace_back();
        Point at = start;
        Point heading = east;
        do {
            if (heading == east) {
                topWalked[at.y * art.width() + at.x] = true;
            }
            at = at + heading;
            const Point right{-heading.y, heading.x};
            const Point next = !isOpaque(towards(at, heading + right))  ? right
                               : isOpaque(towards(at, heading - right)) ? right * -1
                                                                        : heading;
            if (next != heading) {
                outline.push_back(Vec2::of(at));
            }
            heading = next;
        } while (at != start || heading != east);
    }
    return outlines;
}

/// Douglas and Peucker's method, begun from two corners that lie far apart.
Outline simplified(Outline outline, double tolerance) {
    const auto farthestFrom = [&](Vec2 from) {
        return std::max_element(outline.begin(), outline.end(),
                                [from](Vec2 a, Vec2 b) { return (a - from).length() < (b - from).length(); });
    };
    std::rotate(outline.begin(), farthestFrom(outline.front()), outline.end());
    const std::size_t opposite = farthestFrom(outline.front()) - outline.begin();

    Outline kept;
    std::vector<std::pair<std::size_t, std::size_t>> stretches{{opposite, outline.size()}, {0, opposite}};
    while (!stretches.empty()) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        const Vec2 chord = outline[last % outline.size()] - outline[first];
        std::size_t split = first;
        double widest = tolerance * chord.length();
        for (std::size_t index = first + 1; index < last; ++index) {
            if (const double width = std::abs(cross(chord, outline[index] - outline[first]));
                width > widest) {
                widest = width;
                split = index;
            }
        }
        if (split == first) {
            kept.push_back(outline[first]);
        } else {
            stretches.emplace_back(split, last);
            stretches.emplace_back(first, split);
        }
    }
    return kept;
}

} // namespace

TileShapes ShapePreset::shapes(Point tileSize) const {
    Outline outline;
    for (const Vec2 corner : corners) {
        outline.push_back({corner.x * tileSize.x, corner.y * tileSize.y});
    }
    return outline.empty() ? TileShapes() : TileShapes{outline};
}

const std::vector<ShapePreset>& shapePresets() {
    static const std::vector<ShapePreset> presets{
        {"box", tr("The whole cell"), {}},
        {"bottom", tr("Bottom half"), cornersOf({{0, 0.5}, {1, 1}})},
        {"top", tr("Top half"), cornersOf({{0, 0}, {1, 0.5}})},
        {"left", tr("Left half"), cornersOf({{0, 0}, {0.5, 1}})},
        {"right", tr("Right half"), cornersOf({{0.5, 0}, {1, 1}})},
        {"ceiling_left", tr("Ceiling slope, low on the left"), {{0, 0}, {1, 0}, {0, 1}}},
        {"ceiling_right", tr("Ceiling slope, low on the right"), {{0, 0}, {1, 0}, {1, 1}}},
        {"slope_up", tr("Slope up"), {{0, 1}, {1, 0}, {1, 1}}},
        {"slope_down", tr("Slope down"), {{0, 0}, {1, 1}, {0, 1}}},
        {"gentle_up_low", tr("Gentle slope up, first tile"), {{0, 1}, {1, 0.5}, {1, 1}}},
        {"gentle_up_high", tr("Gentle slope up, second tile"), {{0, 0.5}, {1, 0}, {1, 1}, {0, 1}}},
        {"gentle_down_high", tr("Gentle slope down, first tile"), {{0, 0}, {1, 0.5}, {1, 1}, {0, 1}}},
        {"gentle_down_low", tr("Gentle slope down, second tile"), {{0, 0.5}, {1, 1}, {0, 1}}},
        {"diamond", tr("Diamond"), {{0.5, 0}, {1, 0.5}, {0.5, 1}, {0, 0.5}}},
    };
    return presets;
}

std::vector<Vec2> cornersOf(Box box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

TileShapes tracedShapes(const QImage& art) {
    TileShapes shapes = pixelOutlines(art);
    std::stable_sort(shapes.begin(), shapes.end(),
                     [](const Outline& a, const Outline& b) { return areaOf(a) > areaOf(b); });
    shapes.resize(std::min(shapes.size(), mostTracedShapes));
    // Holes go, and so do specks beside something far larger.
    const double least = shapes.empty() ? 0 : areaOf(shapes.front()) / 20;
    std::erase_if(shapes, [least](const Outline& outline) { return areaOf(outline) < least; });

    const double tolerance = std::max(1.0, std::max(art.width(), art.height()) / 32.0);
    for (Outline& outline : shapes) {
        // A thin shape would shrink to a line, so it keeps more of its corners.
        for (double within = tolerance; within >= 0.5; within /= 2) {
            if (Outline simple = simplified(outline, within); areaOf(simple) >= areaOf(outline) * 0.7) {
                outline = std::move(simple);
                break;
            }
        }
    }
    return shapes;
}

} // namespace retake
