#pragma once

#include "runtime/navigation/search.h"
#include "runtime/world/world_state.h"

// Shows the running level to `runtime/navigation`.
namespace retake {

/// What cells cost. Solid ones are blocked whatever it says.
struct CellCosts {
    /// A tile, rule or value layer, whose cells are then the ones searched. Empty for the level's grid, all
    /// at 1.
    std::string layer;
    /// The tiles' own field that holds their cost. One that is negative blocks.
    std::string field = "cost";
    /// By a value layer's numbers, with 0 for blocked; others cost 1. With no table, a cell costs its number.
    std::optional<std::map<int, double>> table;
};

bool isInLevel(const WorldState& world, Point cell);

/// The cells of a level as one walker finds them. Use it within one tick, while the tiles stay as they are.
class LevelMap {
public:
    /// Keeps the references. The walker, which may be null, gives the collision layers and is not in its own
    /// way. Throws a Failure for a layer that the level lacks, or that has no cells.
    LevelMap(WorldState& world, const CellCosts& costs, const LiveEntity* walker);

    const Grid& grid() const { return grid_; }
    /// Within `cellSpace`.
    Point cellAt(Vec2 position) const;
    Vec2 middleOf(Point cell) const { return grid_.cellCenter(cell) + offset_; }

    /// Asks for room for a box of `size`, this far from a cell's middle, rather than for the middle alone.
    void requireRoom(Vec2 size, Vec2 shift);
    /// 0 where it is blocked.
    double costOf(Point cell);
    /// Refers to this object.
    NavigationMap navigation(bool diagonals);

private:
    double costOfTile(Cell cell);

    WorldState& world_;
    const CellCosts& costs_;
    const LiveEntity* walker_;
    Grid grid_;
    Vec2 offset_;
    Rect cells_;
    Ptr<Level> level_;
    const Layer* layer_ = nullptr;
    std::optional<Box> room_;
    std::map<std::pair<int, Point>, double> tileCosts_;
};

} // namespace retake
