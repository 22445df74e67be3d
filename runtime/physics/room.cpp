#include "runtime/physics/room.h"

namespace retake::physics {
namespace {

constexpr double searchDistance = 48;

double distanceOut(Box box, Vec2 direction, const std::vector<Obstacle>& solids) {
    std::vector<std::pair<double, double>> blocked;
    for (const Obstacle& solid : solids) {
        if (const auto span = solid.shape.passage(box, direction)) {
            blocked.emplace_back(span->from, span->to);
        }
    }
    std::sort(blocked.begin(), blocked.end());
    double distance = 0;
    for (const auto& [from, to] : blocked) {
        // A gap of just the box's size is room enough.
        if (from > distance - touchTolerance / 2) {
            break;
        }
        distance = std::max(distance, to);
    }
    return distance;
}

} // namespace

std::optional<Vec2> wayOut(Box box, const Surroundings& surroundings, BodyHandle ignored) {
    double shortest = searchDistance + std::max(box.size().x, box.size().y);
    std::vector<Obstacle> solids;
    surroundings.collect(box.grown(shortest), solids);
    std::erase_if(solids, [&](const Obstacle& each) {
        return !isFixedSolid(each) || (ignored && each.body == ignored);
    });

    // Of two equally short ways, the first is taken.
    constexpr Vec2 directions[] = {{0, -1}, {-1, 0}, {1, 0}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    std::optional<Vec2> best;
    for (const Vec2 direction : directions) {
        const Vec2 shift = direction * distanceOut(box, direction, solids);
        if (shift.length() < shortest - touchTolerance) {
            shortest = shift.length();
            best = shift;
        }
    }
    return best;
}

} // namespace retake::physics
