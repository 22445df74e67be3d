#pragma once

#include "runtime/content/project.h"

namespace retake {

/// A polygon that collides. It may be concave or cross itself; whatever it winds around is inside.
struct CellShape {
    Collision kind = Collision::Solid;
    std::vector<Vec2> points;
};

/// A rule's tile that is shifted by more cells than this does not collide.
inline constexpr int farthestStackedTile = 16;

/// Whether the layer has cells and they collide. Hiding a layer, or its parallax, makes no difference.
bool collides(const Layer& layer);

/// What one cell collides with, in level pixels, with flips, turns and offsets worked in.
std::vector<CellShape> cellShapes(const Project& project, const PlacedLayer& layer, Point cell);

} // namespace retake
