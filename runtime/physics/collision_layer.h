#pragma once

#include "runtime/physics/convex.h"
#include "runtime/physics/tile_form.h"

namespace retake::physics {

/// A tile's shapes are cut off this many cells from their own, which bounds the work for one patch.
inline constexpr int farthestShape = 32;

struct Piece {
    Convex shape;
    Collision kind = Collision::Solid;

    friend bool operator==(const Piece&, const Piece&) = default;
};

/// The tiles of one tileset that collide.
class TileForms {
public:
    /// Null has none.
    TileForms(const Project& project, const Tileset* tileset);

    /// Null when the tile does not collide.
    const TileForm* find(Point tile) const;
    /// The pieces of a tile that has polygons, relative to the foot of its cell. Kept once worked out.
    const std::vector<Convex>& piecesOf(Cell cell, GridShape grid) const;
    /// No polygon gets farther from the foot of its cell along either axis, however it is flipped.
    double reach() const { return reach_; }

    friend bool operator==(const TileForms& a, const TileForms& b) { return a.forms_ == b.forms_; }

private:
    std::map<Point, TileForm> forms_;
    double reach_ = 0;
    mutable std::map<std::tuple<Point, Flips, bool>, std::vector<Convex>> pieces_;
};

/// One layer whose cells collide, as convex pieces in level pixels. It keeps the content that it reads.
class CollisionLayer {
public:
    /// `tilesets` go with the layer's list of names.
    CollisionLayer(Ptr<Layer> layer, const PlacedLayer& placed, std::vector<Ptr<TileForms>> tilesets);

    Id id() const { return layer_->id(); }
    /// False only if no piece reaches `area`. Looks at whole chunks, not at cells.
    bool mayReach(Box area) const;
    /// Appends the pieces that reach `area`, uncut.
    void collect(Box area, std::vector<Piece>& found) const;

    /// Appends an area that holds all its pieces, if it has any cells.
    void addExtent(std::vector<Box>& areas) const;
    /// Appends areas that hold every piece which only one of the two has.
    void addChangesSince(const CollisionLayer& before, std::vector<Box>& areas) const;

private:
    bool isRules() const { return layer_->props->kind == LayerKind::Rules; }
    bool readsCellsLike(const CollisionLayer& other) const;
    Rect cellsReaching(Box area) const;
    template <class T>
    void collectFrom(const ChunkMap<T>& map, Box area, std::vector<Piece>& found) const;
    template <class T>
    void compare(const CollisionLayer& before, ChunkMap<T> Layer::*map, std::vector<Box>& areas) const;

    void addPieces(Point cell, Cell content, std::vector<Piece>& found, Point offset = {}) const;
    void addPieces(Point cell, const TileStack& stack, std::vector<Piece>& found) const;
    void addWholeCell(Point cell, Collision kind, Vec2 shift, std::vector<Piece>& found) const;

    Ptr<Layer> layer_;
    Grid grid_;
    Rect cells_;
    Point offset_;
    std::vector<Ptr<TileForms>> tilesets_;
    Vec2 reach_; ///< How far pieces can lie outside their cell's rectangle.
};

} // namespace retake::physics
