#include "runtime/physics/walking.h"

#include "runtime/content/limits.h"

namespace retake {
namespace {

/// In pixels.
constexpr double widestSlip = 6;

} // namespace

PlatformerComponent walkingSettings(const TopDownComponent& settings) {
    PlatformerComponent walking;
    static_cast<Dashing&>(walking) = settings;
    walking.runSpeed = settings.speed;
    walking.acceleration = settings.acceleration;
    walking.braking = settings.braking;
    return walking;
}

std::vector<Obstacle> solidsIn(const Surroundings& surroundings, Box area, BodyHandle self) {
    std::vector<Obstacle> found;
    surroundings.collect(area, found);
    std::erase_if(found, [&](const Obstacle& each) {
        return each.kind != Collision::Solid || (each.body && each.body == self);
    });
    return found;
}

std::optional<Slip> slipRoundCorner(Box box, Vec2 direction, double speed, const Surroundings& surroundings,
                                    BodyHandle self) {
    const bool across = std::abs(direction.x) > std::abs(direction.y);
    const auto along = across ? &Vec2::x : &Vec2::y;
    const auto aside = across ? &Vec2::y : &Vec2::x;
    if (std::abs(direction.*along) <= 2 * std::abs(direction.*aside)) {
        return std::nullopt;
    }
    Vec2 ahead;
    ahead.*along = direction.*along < 0 ? -1 : 1;
    const std::vector<Obstacle> solids = solidsIn(surroundings, box.grown(widestSlip + 1), self);
    const auto isFree = [&](Box place) {
        return std::ranges::none_of(solids, [&](const Obstacle& each) { return each.shape.overlaps(place); });
    };
    std::optional<Vec2> best;
    for (const Obstacle& solid : solids) {
        const Box bounds = solid.shape.bounds();
        for (const double distance :
             {bounds.max.*aside - box.min.*aside, bounds.min.*aside - box.max.*aside}) {
            Vec2 shift;
            shift.*aside = distance;
            if (std::abs(distance) <= (best ? best->length() : widestSlip) &&
                solid.shape.overlaps(box.translated(ahead)) && isFree(box.united(box.translated(shift))) &&
                isFree(box.translated(shift + ahead))) {
                best = shift;
            }
        }
    }
    if (!best) {
        return std::nullopt;
    }
    return Slip{*best * std::min(speed / ticksPerSecond / best->length(), 1.0), aside};
}

} // namespace retake
