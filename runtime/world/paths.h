#pragma once

#include "runtime/world/systems.h"

#include <deque>

namespace retake {

/// How far a path follower has got.
struct Patrol {
    std::optional<double> along; ///< In pixels from the start. None until it has joined its path.
    bool returning = false;
    int resting = 0; ///< Ticks.
};

/// A single trip, which comes before an entity's patrol.
struct Journey {
    std::deque<Vec2> stops;
    double speed = 0;
};

struct Paths {
    std::map<Handle, Patrol> followers;
    std::map<Handle, Journey> journeys;

    void addTo(Hasher& hasher) const;
};

/// The points of a path, or round a polygon, box or circle back to its first; else where the entity stands.
std::vector<Vec2> routeOf(const LiveEntity& path);
/// Where it will be once its journey, if it has one, is over.
Vec2 destinationOf(const WorldState& world, const LiveEntity& entity);
/// Sends it through the stops in straight lines, and through whatever is in the way. `speed` is above 0.
void startJourney(WorldState& world, const LiveEntity& entity, const std::vector<Vec2>& stops, double speed);
void stepPaths(WorldState& world);

} // namespace retake
