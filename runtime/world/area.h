#pragma once

#include "runtime/world/systems.h"

namespace retake {

/// The corners of its polygon or path, or of its box, as it lies now. Otherwise just its position.
std::vector<Vec2> pointsOf(const LiveEntity& entity);

/// The room that an entity marks: its shape, or else its collider, or else a 16 x 16 box on its position.
class Area {
public:
    explicit Area(const LiveEntity& entity);

    Box bounds() const { return bounds_; }
    bool contains(Vec2 point) const;
    bool overlaps(Box box) const;

private:
    Box bounds_;
    bool round_ = false;
    bool closed_ = true;
    std::vector<Vec2> corners_; ///< Empty for an upright box or a circle.
};

/// Where something that is sent to the entity stands: its position, or the bottom middle of its shape.
Vec2 footOf(const LiveEntity& entity);

} // namespace retake
