#pragma once

#include "runtime/content/grid.h"

#include <functional>

// The same question always has the same answer: of equal ways, the one that was found first is kept.
namespace retake {

/// What a search knows of a level. Cells are within `cellSpace`.
struct NavigationMap {
    static constexpr double dearestCell = 10000;

    Grid grid;
    /// Steps may cross a corner, where both cells beside it are open. They are 1.414 times as long.
    bool diagonals = false;
    /// Of stepping into the cell, to two decimals: from 1 to `dearestCell`, or 0 where it is blocked. A
    /// search asks once for each cell, and lets what this throws pass.
    std::function<double(Point cell)> cost;
};

struct Route {
    std::vector<Point> cells; ///< Without the start.
    double cost = 0;
    bool arrives = false;  ///< Otherwise it leads to the cell nearest the goal that was found.
    bool cutShort = false; ///< The search reached its limit, so there may be a way after all.
    int examined = 0;      ///< How many cells were asked about.
};

/// The cheapest way, by A*. The start may be blocked. Gives up after asking about `mostCells`.
Route findRoute(const NavigationMap& map, Point from, Point to, int mostCells);

struct Reached {
    Point cell;
    double cost = 0;
};

struct Flood {
    std::vector<Reached> cells; ///< The cheapest first, which is the start.
    bool cutShort = false;
    int examined = 0;
};

/// The cells that can be reached for at most `range`.
Flood floodFrom(const NavigationMap& map, Point from, double range, int mostCells);

} // namespace retake
