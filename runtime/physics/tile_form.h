#pragma once

#include "runtime/physics/cell_shapes.h"

namespace retake::physics {

/// A polygon with more corners is thinned to this many.
inline constexpr std::size_t mostShapeCorners = 256;

/// All that decides how one tile collides.
struct TileForm {
    Collision kind = Collision::None;
    std::vector<std::vector<Vec2>> polygons; ///< With none, the whole cell collides.
    Point size;
    Point drawOffset;

    static TileForm of(const Project& project, const Tileset& tileset, const TileProps& tile);

    /// The polygons where the art is drawn, relative to the foot of the cell.
    std::vector<std::vector<Vec2>> placed(GridShape grid, Flips flips) const;

    friend bool operator==(const TileForm&, const TileForm&) = default;
};

/// The bottom left corner of a cell's rectangle, where its art stands.
Vec2 footOf(const Grid& grid, Point cell);

/// Whether a rule's tile is near enough to its cell to collide.
bool isNearItsCell(const Grid& grid, const StackedTile& tile);

/// How a number in a value layer collides.
Collision collisionOfValue(const LayerProps& layer, std::uint32_t value);

} // namespace retake::physics
