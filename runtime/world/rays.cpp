#include "runtime/world/rays.h"

#include "runtime/world/collider_shapes.h"
#include "runtime/world/start.h"
#include "runtime/world/systems.h"

namespace retake {

std::uint16_t collisionLayerBits(const WorldState& world, const std::vector<std::string>& layers) {
    const CollisionSettings& settings = orDefaults(world.project.settings->collision);
    std::uint16_t bits = 0;
    for (const std::string& layer : layers) {
        if (settings.bitOf(layer) == 0) {
            throw Failure("", 0, settings.whyNoLayer(layer));
        }
        bits |= settings.bitOf(layer);
    }
    return bits;
}

std::optional<RayResult> castRayOnLayers(WorldState& world, Vec2 from, Vec2 to, std::uint16_t layers,
                                         Handle ignored) {
    syncTiles(world);
    from = withinLimit(from, 4 * limits::coordinate);
    to = withinLimit(to, 4 * limits::coordinate);
    std::optional<RayResult> nearest;
    double fraction = 2;
    if (const auto hit =
            layers & CollisionFilter::tilesBit ? world.physics->tiles().castRay(from, to) : std::nullopt) {
        nearest = {hit->point, hit->normal};
        fraction = hit->fraction;
    }
    std::vector<LiveEntity*> near;
    world.colliders.collect(Box::spanning(from, nearest ? nearest->point : to).grown(1), near);
    std::sort(near.begin(), near.end(), madeBefore);
    for (const LiveEntity* entity : near) {
        if (entity->destroyed || entity->handle == ignored || (entity->filter.layer & layers) == 0) {
            continue;
        }
        if (const auto impact = castRayAt(*entity, from, to - from); impact && impact->fraction < fraction) {
            fraction = impact->fraction;
            nearest = {from + (to - from) * fraction, impact->normal, entity->handle};
        }
    }
    return nearest;
}

} // namespace retake
