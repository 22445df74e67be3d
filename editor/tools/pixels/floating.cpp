#include "editor/tools/pixels/floating.h"

#include "editor/art/layers.h"
#include "editor/core/qt_types.h"
#include "editor/tools/pixels/regions.h"
#include "editor/tools/pixels/seams.h"
#include "runtime/base/portable_math.h"

#include "editor/core/wording.h"
#include <numbers>

namespace retake {
namespace {

bool isUpright(double degrees) {
    return std::fmod(degrees, 90) == 0;
}

Vec2 turned(Vec2 direction, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    Vec2 axis{portable::cos(radians), portable::sin(radians)};
    if (isUpright(degrees)) {
        axis = Vec2::of(axis.rounded());
    }
    return {direction.x * axis.x - direction.y * axis.y, direction.x * axis.y + direction.y * axis.x};
}

Box boxOf(const Stance& pose) {
    return Box::spanning(pose.at({-1, -1}), pose.at({1, 1}))
        .united(Box::spanning(pose.at({1, -1}), pose.at({-1, 1})));
}

/// Lays the piece on `pixels`, and adds the runs that it covers.
void lay(const Easel& easel, const Piece& piece, const Stance& pose, Image& pixels, std::vector<Rect>& runs) {
    const Rect reach = boxOf(pose).covering().intersected(easel.bounds());
    if (reach.empty()) {
        return;
    }
    checkPixelCount(std::int64_t(reach.width) * reach.height);
    const Vec2 across = pose.unturned({1, 0});
    const Vec2 scale{double(piece.size.x) / pose.size.x, double(piece.size.y) / pose.size.y};
    const Vec2 middle = Vec2::of(piece.size) / 2;
    const bool blends = !pixels.isIndexed();
    const Rect target = reach.translated(easel.area.topLeft());
    std::vector<Texel> texels = pixels.texels(target);
    Texel* texel = texels.data();
    for (int y = reach.y; y < reach.bottom(); ++y) {
        Vec2 away = pose.unturned(Vec2{reach.x + 0.5, y + 0.5} - pose.center);
        for (int x = reach.x; x < reach.right(); ++x, ++texel, away += across) {
            const Vec2 from{away.x * scale.x + middle.x, away.y * scale.y + middle.y};
            if (!Box{{}, middle * 2}.contains(from)) {
                continue;
            }
            const std::size_t index = std::size_t(from.y) * piece.size.x + std::size_t(from.x);
            if (piece.cover[index] == Piece::Cover::Outside) {
                continue;
            }
            if (!runs.empty() && runs.back().y == y && runs.back().right() == x) {
                ++runs.back().width;
            } else {
                runs.push_back({x, y, 1, 1});
            }
            if (piece.cover[index] == Piece::Cover::Solid) {
                const Color color{piece.texels[index]};
                const bool mixes = blends && color.alpha() != 255 && !easel.isClear(*texel);
                *texel = mixes ? over(color, {*texel}).argb : piece.texels[index];
            }
        }
    }
    pixels = pixels.withTexels(target, texels);
}

} // namespace

Piece Piece::of(const Easel& easel, const Image& pixels, const QRegion& region) {
    const Rect around = extentOf(easel, region);
    checkPixelCount(std::int64_t(around.width) * around.height);
    Piece piece{around.size(), std::vector<Texel>(std::size_t(around.width) * around.height)};
    piece.cover.resize(piece.texels.size());
    for (const QRect& rect : region) {
        const std::vector<Texel> texels = pixels.texels(fromQt(rect).translated(easel.area.topLeft()));
        const Point corner{floorMod(rect.x() - around.x, easel.area.width),
                           floorMod(rect.y() - around.y, easel.area.height)};
        auto texel = texels.begin();
        for (int y = corner.y; y < corner.y + rect.height(); ++y) {
            for (int x = corner.x; x < corner.x + rect.width(); ++x, ++texel) {
                const std::size_t index = std::size_t(y) * around.width + x;
                piece.texels[index] = *texel;
                piece.cover[index] = easel.isClear(*texel) ? Cover::Clear : Cover::Solid;
            }
        }
    }
    return piece;
}

Vec2 Stance::at(Vec2 unit) const {
    return center + turned({unit.x * size.x / 2, unit.y * size.y / 2}, degrees);
}

Vec2 Stance::unturned(Vec2 direction) const {
    return turned(direction, -degrees);
}

Stance Stance::aligned() const {
    const Vec2 corner = boxOf(*this).min;
    return isUpright(degrees) ? Stance{center + Vec2::of(corner.rounded()) - corner, size, degrees} : *this;
}

std::pair<Image, QRegion> Floating::placed() const {
    Image pixels = under;
    std::vector<Rect> runs;
    const Stance shown = pose.aligned();
    const Point middle = shown.center.floored();
    const Point home = easel.wraps ? *easel.pixelAt(middle) - middle : Point{};
    const int reach = easel.wraps ? 1 : 0;
    for (int row = -reach; row <= reach; ++row) {
        for (int column = -reach; column <= reach; ++column) {
            Stance copy = shown;
            copy.center += Vec2::of(home + Point{column * easel.area.width, row * easel.area.height});
            lay(easel, *piece, copy, pixels, runs);
        }
    }
    return {std::move(pixels), regionOf(runs)};
}

} // namespace retake
