#include "editor/prover/compass.h"

#include <numbers>
#include <queue>

namespace retake::prover {
namespace {

constexpr double finestSide = 8;
/// A level that needs larger cells is measured in straight lines.
constexpr double coarsestSide = 64;
constexpr int mostBeacons = 64;
constexpr double mostCells = 40000;
/// Walls are dear rather than shut, as a trigger may clear them.
constexpr double wallCost = 12;

} // namespace

Compass::Compass(const TileCollision& tiles, Box bounds, const std::vector<Mark>& marks, double detour)
    : bounds_(bounds), side_(finestSide), detour_(detour) {
    while (bounds.size().x * bounds.size().y > mostCells * side_ * side_) {
        side_ *= 2;
    }
    size_ = (bounds.size() / side_).floored() + Point{1, 1};
    if (marks.empty()) {
        return;
    }
    if (side_ > coarsestSide) {
        // From the last, which is the end of a route.
        const int stride = int(marks.size()) / mostBeacons + 1;
        for (int index = int(marks.size()) - 1; index >= 0; index -= stride) {
            beacons_.push_back(marks[index]);
        }
        return;
    }
    distances_.assign(std::size_t(size_.x) * size_.y, std::numeric_limits<float>::max());
    std::vector<float> costs(distances_.size());

    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto offer = [&](std::size_t index, double distance) {
        if (float(distance) < distances_[index]) {
            distances_[index] = float(distance);
            open.emplace(float(distance), int(index));
        }
    };
    for (const auto& [place, toGo] : marks) {
        offer(indexOf(place), toGo);
    }

    while (!open.empty()) {
        const auto [distance, index] = open.top();
        open.pop();
        if (distance > distances_[index]) {
            continue;
        }
        for (const Point way : {Point{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
            const Point next = Point{index % size_.x, index / size_.x} + way;
            if (!Rect::at({}, size_).contains(next)) {
                continue;
            }
            const std::size_t nextIndex = std::size_t(next.y) * size_.x + next.x;
            if (costs[nextIndex] == 0) {
                const bool solid = tiles.isSolid(bounds.min + (Vec2::of(next) + Vec2{0.5, 0.5}) * side_);
                costs[nextIndex] = float(side_ * detour * (solid ? wallCost : 1));
            }
            offer(nextIndex,
                  distance + costs[nextIndex] * (way.x != 0 && way.y != 0 ? std::numbers::sqrt2 : 1));
        }
    }
}

std::size_t Compass::indexOf(Vec2 place) const {
    const Point cell = ((place - bounds_.min) / side_).floored();
    return std::size_t(std::clamp(cell.y, 0, size_.y - 1)) * size_.x + std::clamp(cell.x, 0, size_.x - 1);
}

double Compass::at(Vec2 place) const {
    if (!distances_.empty()) {
        return distances_[indexOf(place)];
    }
    double least = beacons_.empty() ? 0 : std::numeric_limits<double>::max();
    for (const auto& [mark, toGo] : beacons_) {
        least = std::min(least, toGo + detour_ * (mark - place).length());
    }
    return least;
}

} // namespace retake::prover
