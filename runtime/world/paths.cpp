#include "runtime/base/portable_math.h"
#include "runtime/content/staging_components.h"
#include "runtime/world/area.h"
#include "runtime/world/staging.h"

#include <numbers>

namespace retake {
namespace {

using Route = PathFollowerComponent::Route;

constexpr int sidesOfACircle = 48;

/// Of length 1, clockwise from the top.
const std::array<Vec2, sidesOfACircle>& spokesOfACircle() {
    static const auto spokes = [] {
        std::array<Vec2, sidesOfACircle> made;
        for (int side = 0; side < sidesOfACircle; ++side) {
            const double angle = 2 * std::numbers::pi * side / sidesOfACircle;
            made[side] = {portable::sin(angle), -portable::cos(angle)};
        }
        return made;
    }();
    return spokes;
}

double lengthOf(const std::vector<Vec2>& points) {
    double length = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        length += (points[index] - points[index - 1]).length();
    }
    return length;
}

Vec2 pointAlong(const std::vector<Vec2>& points, double along) {
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 leg = points[index] - points[index - 1];
        if (along < leg.length()) {
            return points[index - 1] + leg * (along / leg.length());
        }
        along -= leg.length();
    }
    return points.back();
}

double nearestAlong(const std::vector<Vec2>& points, Vec2 position) {
    double best = 0;
    double bestDistance = (position - points[0]).length();
    double before = 0;
    for (std::size_t index = 1; index < points.size(); ++index) {
        const Vec2 leg = points[index] - points[index - 1];
        const double share =
            leg == Vec2{} ? 0 : std::clamp(dot(position - points[index - 1], leg) / dot(leg, leg), 0.0, 1.0);
        if (const double distance = (points[index - 1] + leg * share - position).length();
            distance < bestDistance) {
            bestDistance = distance;
            best = before + leg.length() * share;
        }
        before += leg.length();
    }
    return best;
}

std::vector<Vec2> routeFor(const WorldState& world, const LiveEntity& entity) {
    const PathFollowerComponent& follower = *entity.components->pathFollower;
    const Vec2 home =
        entity.placedAt + (entity.parent ? entity.parent->position - entity.parent->placedAt : Vec2{});
    const LiveEntity* path = world.entities.find(follower.path);
    // A path that moves with its follower would run away from it.
    const bool usable = path && path != &entity && path->parent != &entity;
    std::vector<Vec2> points = usable ? routeOf(*path) : std::vector{home + follower.offset};
    if (points.size() == 1) {
        points.insert(points.begin(), home);
    }
    if (follower.route == Route::Loop && points.back() != points.front()) {
        points.push_back(points.front());
    }
    return points;
}

void advance(Patrol& patrol, const PathFollowerComponent& follower, double length) {
    if (patrol.resting > 0) {
        --patrol.resting;
        return;
    }
    patrol.returning = patrol.returning && follower.route == Route::ToAndFro;
    const double along = *patrol.along + (patrol.returning ? -1 : 1) * follower.speed / ticksPerSecond;
    patrol.along = std::clamp(along, 0.0, length);
    // Sums of steps fall a hair short of round lengths.
    constexpr double hair = 1e-6;
    if (follower.route == Route::Once || (patrol.returning ? along > hair : along < length - hair)) {
        return;
    }
    patrol.resting = ticksOf(follower.pause);
    if (follower.route == Route::Loop) {
        patrol.along = patrol.resting == 0 && length > 0 ? std::fmod(std::max(along, length), length) : 0;
    } else {
        patrol.along = patrol.returning ? 0 : length;
        patrol.returning = !patrol.returning;
    }
}

void carry(WorldState& world, LiveEntity& entity, Vec2 position) {
    moveEntity(world, entity, position, Motion::Glide);
    if (entity.velocity != Vec2{}) {
        setVelocityOf(world, entity, {});
    }
}

void patrolWith(WorldState& world, LiveEntity& entity, Patrol& patrol) {
    const PathFollowerComponent& follower = *entity.components->pathFollower;
    const std::vector<Vec2> points = routeFor(world, entity);
    const double length = lengthOf(points);
    if (!patrol.along) {
        patrol.along = nearestAlong(points, entity.position);
    }
    advance(patrol, follower, length);
    const double share = length > 0 ? std::min(*patrol.along / length, 1.0) : 0;
    const Vec2 position =
        pointAlong(points, follower.eases ? length * share * share * (3 - 2 * share) : *patrol.along);
    if (follower.faces && position.x != entity.position.x) {
        entity.facing = position.x < entity.position.x ? -1 : 1;
    }
    carry(world, entity, position);
}

void travel(WorldState& world, LiveEntity& entity, Journey& journey) {
    Vec2 position = entity.position;
    for (double left = journey.speed / ticksPerSecond; !journey.stops.empty(); journey.stops.pop_front()) {
        const Vec2 leg = journey.stops.front() - position;
        if (leg.length() > left + 1e-6) {
            position += leg * (std::max(left, 0.0) / leg.length());
            break;
        }
        position = journey.stops.front();
        left -= leg.length();
    }
    carry(world, entity, position);
}

} // namespace

void Paths::addTo(Hasher& hasher) const {
    for (const auto& [handle, patrol] : followers) {
        hasher.add(patrol.along.value_or(-1)).add(patrol.returning).add(patrol.resting);
    }
    for (const auto& [handle, journey] : journeys) {
        hasher.add(handle.serial).add(journey.speed);
        for (const Vec2 stop : journey.stops) {
            hasher.add(stop.x).add(stop.y);
        }
    }
}

std::vector<Vec2> routeOf(const LiveEntity& path) {
    const EntityShape shape = path.props().shape;
    std::vector<Vec2> points = pointsOf(path);
    if (shape == EntityShape::Circle) {
        const Box bounds = Area(path).bounds();
        points.clear();
        points.reserve(sidesOfACircle + 1);
        for (const Vec2 spoke : spokesOfACircle()) {
            points.push_back(bounds.center() + spoke * (bounds.size().x / 2));
        }
    }
    if (shape != EntityShape::Path && points.size() > 1) {
        points.push_back(points.front());
    }
    return points;
}

Vec2 destinationOf(const WorldState& world, const LiveEntity& entity) {
    const auto found = world.staging->paths.journeys.find(entity.handle);
    return found == world.staging->paths.journeys.end() ? entity.position : found->second.stops.back();
}

void startJourney(WorldState& world, const LiveEntity& entity, const std::vector<Vec2>& stops, double speed) {
    Journey journey{{}, speed};
    for (const Vec2 stop : stops) {
        journey.stops.push_back({std::clamp(stop.x, -limits::coordinate, limits::coordinate),
                                 std::clamp(stop.y, -limits::coordinate, limits::coordinate)});
    }
    if (!stops.empty()) {
        world.staging->paths.journeys[entity.handle] = std::move(journey);
    }
}

void stepPaths(WorldState& world) {
    Paths& paths = world.staging->paths;
    for (auto each = paths.followers.begin(); each != paths.followers.end();) {
        LiveEntity* entity = world.entities.find(each->first);
        const bool follows = entity && entity->components->pathFollower;
        if (follows && entity->components->pathFollower->active && !paths.journeys.contains(each->first)) {
            patrolWith(world, *entity, each->second);
        }
        each = follows ? std::next(each) : paths.followers.erase(each);
    }
    for (auto each = paths.journeys.begin(); each != paths.journeys.end();) {
        LiveEntity* entity = world.entities.find(each->first);
        if (entity) {
            travel(world, *entity, each->second);
        }
        each = entity && !each->second.stops.empty() ? std::next(each) : paths.journeys.erase(each);
    }
}

} // namespace retake
