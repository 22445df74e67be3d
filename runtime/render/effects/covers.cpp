#include "runtime/render/effects/covers.h"

#include "runtime/render/effects/veil.h"

namespace retake {
namespace {

/// Over this many pixels a spot fades into the dark.
constexpr double spotEdge = 16;

/// The part of a length that is covered, as its start and size.
std::pair<int, int> coveredPart(int length, double cover, bool fromEnd) {
    const int size = roundToInt(length * cover);
    return {fromEnd ? length - size : 0, size};
}

void addIris(DrawList& list, Rect screen, Ink ink, double cover, Point focus) {
    focus = {std::clamp(focus.x, screen.x, screen.right()), std::clamp(focus.y, screen.y, screen.bottom())};
    const Point farthest{std::max(focus.x - screen.x, screen.right() - focus.x),
                         std::max(focus.y - screen.y, screen.bottom() - focus.y)};
    const double radius = Vec2::of(farthest).length() * (1 - cover);
    for (int y = screen.y; y < screen.bottom(); ++y) {
        const double height = y + 0.5 - focus.y;
        const int half = roundToInt(std::sqrt(std::max(radius * radius - height * height, 0.0)));
        list.fill(Rect::fromEdges(screen.x, y, focus.x - half, y + 1), ink);
        list.fill(Rect::fromEdges(focus.x + half, y, screen.right(), y + 1), ink);
    }
}

/// They grow in a wave from left to right.
void addDiamonds(DrawList& list, Rect screen, Ink ink, double cover, bool leaving) {
    const int side = std::max(screen.height / 18, 4) * 2;
    for (int x = 0; x < screen.width; x += side) {
        const double along = double(x) / screen.width;
        const int reach = roundToInt(side * std::clamp(2 * cover - (leaving ? 1 - along : along), 0.0, 1.0));
        for (int y = 0; y < screen.height; ++y) {
            const int half = std::min(reach - std::abs(2 * (y % side) + 1 - side) / 2, side / 2);
            list.fill(Rect{screen.x + x + side / 2 - half, screen.y + y, 2 * half, 1}.intersected(screen),
                      ink);
        }
    }
}

} // namespace

void addWipe(DrawList& list, Rect screen, Wipe wipe, Color color, double cover, Point focus, bool leaving) {
    const Ink ink{color};
    if (cover <= 0) {
        return;
    }
    if (wipe == Wipe::Fade || cover >= 1) {
        list.fill(screen, ink.faded(cover));
    } else if (wipe == Wipe::Iris) {
        addIris(list, screen, ink, cover, focus);
    } else if (wipe == Wipe::Diamonds) {
        addDiamonds(list, screen, ink, cover, leaving);
    } else if (wipe == Wipe::Left || wipe == Wipe::Right) {
        const auto [start, size] = coveredPart(screen.width, cover, (wipe == Wipe::Left) != leaving);
        list.fill({screen.x + start, screen.y, size, screen.height}, ink);
    } else {
        const int slat = wipe == Wipe::Blinds ? std::max(screen.height / 12, 2) : screen.height;
        const auto [start, size] = coveredPart(slat, cover, (wipe == Wipe::Up) != leaving);
        for (int y = screen.y; y < screen.bottom(); y += slat) {
            list.fill(Rect{screen.x, y + start, screen.width, size}.intersected(screen), ink);
        }
    }
}

void addDimming(DrawList& list, Rect screen, double darkness, std::span<const Point> spots, double radius) {
    const Ink ink = Ink{Color::of(0, 0, 0)}.faded(darkness);
    if (spots.empty()) {
        list.fill(screen, ink);
        return;
    }
    addVeil(list, screen, ink, spots.front(), 3, [&](Point at) {
        double nearest = radius + spotEdge;
        for (const Point spot : spots) {
            nearest = std::min(nearest, Vec2::of(at - spot).length());
        }
        return roundToInt(255 * (nearest - radius) / spotEdge);
    });
}

} // namespace retake
