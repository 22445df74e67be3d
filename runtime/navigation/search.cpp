#include "runtime/navigation/search.h"

#include "runtime/content/cells.h"
#include "runtime/navigation/lattice.h"

#include <optional>
#include <queue>
#include <unordered_map>

namespace retake {
namespace {

/// Costs are whole numbers, so that the order of adding them cannot matter.
constexpr std::int64_t plainCell = 100;
constexpr double unitsPerStep = plainCell * Lattice::sideLength;
constexpr std::int64_t unreached = INT64_MAX;

/// Settles nodes cheapest first. With a goal, the estimate of what remains counts too.
class Search {
public:
    struct Node {
        Point at;
        int entry = 0; ///< 0 when it is blocked.
        int before = -1;
        std::int64_t cost = unreached;
        bool settled = false;
    };

    Search(const NavigationMap& map, Point from, std::optional<Point> goal)
        : map_(map),
          lattice_(map.grid, map.diagonals),
          goal_(goal ? std::optional(lattice_.nodeOf(*goal)) : goal) {
        offer(indexOf(lattice_.nodeOf(from)), -1, 0);
    }

    /// -1 when none is left.
    int settleNext() {
        while (!open_.empty()) {
            const int index = std::get<2>(open_.top());
            open_.pop();
            if (!nodes_[index].settled) {
                nodes_[index].settled = true;
                return index;
            }
        }
        return -1;
    }

    void expand(int index) {
        const Point at = nodes_[index].at;
        const auto isOpen = [&](Point step) {
            const int beside = indexOf(at + step);
            return nodes_[beside].entry > 0;
        };
        for (const Point step : lattice_.steps()) {
            const bool diagonal = lattice_.isDiagonal(step);
            if (!diagonal || (isOpen({step.x, 0}) && isOpen({0, step.y}))) {
                const int next = indexOf(at + step);
                const std::int64_t length = diagonal ? Lattice::diagonalLength : Lattice::sideLength;
                if (nodes_[next].entry > 0) {
                    offer(next, index, nodes_[index].cost + nodes_[next].entry * length);
                }
            }
        }
    }

    const Node& node(int index) const { return nodes_[index]; }
    Point cell(int index) const { return lattice_.cellOf(nodes_[index].at); }
    int examined() const { return int(nodes_.size()); }
    /// Never more than the true cost.
    std::int64_t remaining(int index) const {
        return goal_ ? plainCell * lattice_.distance(nodes_[index].at, *goal_) : 0;
    }

private:
    /// Of equal totals, the one nearer the goal comes first, so that open ground is crossed straight.
    using Waiting = std::tuple<std::int64_t, std::int64_t, int>;

    int indexOf(Point at) {
        const auto [found, isNew] =
            indexes_.try_emplace(std::uint64_t(std::uint32_t(at.x)) << 32 | std::uint32_t(at.y), examined());
        if (isNew) {
            const Point cell = lattice_.cellOf(at);
            const double cost = cellSpace.contains(cell) ? map_.cost(cell) : 0;
            nodes_.push_back(
                {at,
                 cost > 0 ? roundToInt(std::clamp(cost, 1.0, NavigationMap::dearestCell) * plainCell) : 0});
        }
        return found->second;
    }

    void offer(int index, int before, std::int64_t cost) {
        if (cost < nodes_[index].cost) {
            nodes_[index].cost = cost;
            nodes_[index].before = before;
            open_.emplace(cost + remaining(index), remaining(index), index);
        }
    }

    const NavigationMap& map_;
    Lattice lattice_;
    std::optional<Point> goal_;
    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, int> indexes_; ///< Only searched, so its order is harmless.
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> open_;
};

} // namespace

Route findRoute(const NavigationMap& map, Point from, Point to, int mostCells) {
    Search search(map, from, to);
    Route route;
    int nearest = 0;
    for (int index = search.settleNext(); index >= 0; index = search.settleNext()) {
        nearest = search.remaining(index) < search.remaining(nearest) ? index : nearest;
        route.arrives = search.remaining(index) == 0;
        route.cutShort = !route.arrives && search.examined() >= mostCells;
        if (route.arrives || route.cutShort) {
            break;
        }
        search.expand(index);
    }
    for (int index = nearest; search.node(index).before >= 0; index = search.node(index).before) {
        route.cells.push_back(search.cell(index));
    }
    std::reverse(route.cells.begin(), route.cells.end());
    route.cost = double(search.node(nearest).cost) / unitsPerStep;
    route.examined = search.examined();
    return route;
}

Flood floodFrom(const NavigationMap& map, Point from, double range, int mostCells) {
    Search search(map, from, std::nullopt);
    Flood flood;
    for (int index = search.settleNext(); index >= 0 && !flood.cutShort; index = search.settleNext()) {
        const double cost = double(search.node(index).cost) / unitsPerStep;
        if (cost > range) {
            break;
        }
        flood.cells.push_back({search.cell(index), cost});
        flood.cutShort = search.examined() >= mostCells;
        if (!flood.cutShort) {
            search.expand(index);
        }
    }
    flood.examined = search.examined();
    return flood;
}

} // namespace retake
