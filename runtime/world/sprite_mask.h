#pragma once

#include "runtime/content/art_mask.h"
#include "runtime/render/entity_painter.h"

namespace retake {

/// The pixels of the level that a sprite covers as it is drawn, or that one of its hit boxes does.
struct SpriteMask {
    Rect area;        ///< Holds them all.
    Ptr<ArtMask> art; ///< Null for a hit box.
    Mapping mapping;
    std::array<Vec2, 4> corners{}; ///< Of a hit box, in order round it.

    static SpriteMask ofBox(const std::array<Vec2, 4>& corners);

    bool covers(Point pixel) const {
        if (!area.contains(pixel)) {
            return false;
        }
        if (!art) {
            const Vec2 middle = Vec2::of(pixel) + Vec2{0.5, 0.5} - corners[0];
            const auto isWithin = [&](Vec2 side) {
                return dot(middle, side) >= 0 && dot(middle, side) < dot(side, side);
            };
            return isWithin(corners[1] - corners[0]) && isWithin(corners[3] - corners[0]);
        }
        const Point at = pixel - area.topLeft();
        const auto along = [&](const Mapping::Axis& axis) {
            return int((axis.start + axis.perX * at.x + axis.perY * at.y) >> Mapping::fractionBits);
        };
        return art->shows({along(mapping.column), along(mapping.row)});
    }
};

/// Reads masks off the commands that would draw the sprites, so that the two cannot disagree.
class MaskMaker {
public:
    /// Empty when the look shows no art. Its colours and opacity do not count.
    std::optional<SpriteMask> maskOf(const Project& project, EntityLook look);

    ArtMasks arts;

private:
    DrawList list_;
    EntityPainter painter_;
};

} // namespace retake
