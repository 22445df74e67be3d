#pragma once

#include "runtime/content/art_mask.h"
#include "runtime/render/entity_painter.h"

namespace retake {

/// The pixels of the level that a sprite covers, as it is drawn.
struct SpriteMask {
    Rect area; ///< Holds them all.
    Ptr<ArtMask> art;
    Mapping mapping;

    bool covers(Point pixel) const {
        if (!area.contains(pixel)) {
            return false;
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
    /// Empty when the look shows no art. Its opacity and tint do not count.
    std::optional<SpriteMask> maskOf(const Project& project, EntityLook look);

    ArtMasks arts;

private:
    DrawList list_;
    EntityPainter painter_;
};

} // namespace retake
