#pragma once

#include "runtime/world/world_state.h"

namespace retake {

/// The bits of those collision layers. Throws a Failure for a name that is no layer's.
std::uint16_t collisionLayerBits(const WorldState& world, const std::vector<std::string>& layers);

/// The first collider of those layers on the way, solid or not, or tile if "tiles" is among them. It passes
/// through `ignored`.
std::optional<RayResult> castRayOnLayers(WorldState& world, Vec2 from, Vec2 to, std::uint16_t layers,
                                         Handle ignored = {});

} // namespace retake
