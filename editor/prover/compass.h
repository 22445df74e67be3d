#pragma once

#include "runtime/physics/tile_collision.h"

namespace retake::prover {

/// How far it is from any place to some marks, round solid tiles but as if one could fly.
class Compass {
public:
    /// A place, and how much is still to go from there.
    using Mark = std::pair<Vec2, double>;

    /// A pixel of the way to a mark counts as `detour` pixels.
    Compass(const TileCollision& tiles, Box bounds, const std::vector<Mark>& marks, double detour = 1);

    /// In pixels. 0 when there are no marks.
    double at(Vec2 place) const;

private:
    std::size_t indexOf(Vec2 place) const;

    Box bounds_;
    double side_;
    double detour_;
    Point size_;
    std::vector<float> distances_;
    std::vector<Mark> beacons_; ///< In place of `distances_`, for a huge level.
};

} // namespace retake::prover
