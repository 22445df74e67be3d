#pragma once

#include "runtime/content/health_components.h"
#include "runtime/world/world_state.h"

// What an entity has now is `LiveEntity::health`, from 0 to its component's `max`.
namespace retake {

/// Takes health, unless it is invulnerable, and sends the signal "hurt" with the amount. A player that has no
/// health component dies at once; anything else without one is left alone. `by` may be null.
void hurtEntity(WorldState& world, LiveEntity& entity, int amount, const LiveEntity* by);
/// Gives health, up to its `max`, and sends the signal "healed" with how much.
void healEntity(WorldState& world, LiveEntity& entity, int amount);
/// Whether `hurtEntity` would do anything.
bool canBeHurt(const WorldState& world, const LiveEntity& entity);
/// At once, with no hit or healing. 0 is death. It has a health component.
void setHealth(WorldState& world, LiveEntity& entity, int health);

void defineHealth(WorldState& world, LiveEntity& entity, const Components* before);
/// Empties its health and does what follows from that, other than removing it or putting it back.
void announceDeath(WorldState& world, LiveEntity& entity);
/// After a player was put back.
void restoreHealth(WorldState& world, LiveEntity& entity);

/// `source` has a damage component. False if it had no effect on `target`.
bool applyDamage(WorldState& world, LiveEntity& source, LiveEntity& target);

} // namespace retake
