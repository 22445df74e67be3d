#include "runtime/physics/room.h"

namespace retake::physics {
namespace {

constexpr double searchDistance = 48;

/// A box with less play than this, in pixels, would skim over a gap before it could sink in.
constexpr double narrowGap = 4;

/// From and to, in order.
std::vector<std::pair<double, double>> blockedSpans(Box box, Vec2 direction,
                                                    const std::vector<Obstacle>& solids) {
    std::vector<std::pair<double, double>> blocked;
    for (const Obstacle& solid : solids) {
        if (const auto span = solid.shape.passage(box, direction)) {
            blocked.emplace_back(span->from, span->to);
        }
    }
    std::sort(blocked.begin(), blocked.end());
    return blocked;
}

double distanceOut(Box box, Vec2 direction, const std::vector<Obstacle>& solids) {
    double distance = 0;
    for (const auto& [from, to] : blockedSpans(box, direction, solids)) {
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

std::optional<double> shiftToGap(Box box, double stride, const Surroundings& surroundings) {
    const Box lowered = box.grown(-0.25).translated({0, 1});
    std::vector<Obstacle> floor;
    surroundings.collect(lowered.grown(std::abs(stride) + narrowGap), floor);
    std::erase_if(floor,
                  [](const Obstacle& each) { return each.mass > 0 || each.kind == Collision::Ladder; });

    const double way = stride > 0 ? 1 : -1;
    std::optional<double> reached;
    for (const auto& [from, to] : blockedSpans(lowered, {way, 0}, floor)) {
        if (reached && from > std::max(*reached, 0.0) && from - *reached < narrowGap) {
            const double middle = (*reached + from) / 2;
            return middle < std::abs(stride) ? std::optional(middle * way) : std::nullopt;
        }
        reached = std::max(reached.value_or(to), to);
    }
    return std::nullopt;
}

} // namespace retake::physics
