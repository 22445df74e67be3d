#pragma once

#include "runtime/world/live_entity.h"

// The geometry of live colliders. Every entity here has one.
namespace retake {

/// Around its box or circle as it lies. Unlike `bounds`, this leaves out a pixel mask.
Box shapeBounds(const LiveEntity& entity);
/// As `bounds`, but without the frame's hit box of a mover or body. For edges and areas, which it would cross
/// to and fro as its frames changed.
Box steadyBounds(const LiveEntity& entity);
/// In degrees. A mover's is upright, and a hit box turns as its sprite is drawn.
double colliderRotation(const LiveEntity& entity);
bool maskTouches(const SpriteMask& mask, const LiveEntity& other);
/// Where a ray first meets its box, circle or pixels.
std::optional<Impact> castRayAt(const LiveEntity& entity, Vec2 from, Vec2 motion);

} // namespace retake
