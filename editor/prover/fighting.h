#pragma once

#include "runtime/world/world_state.h"

// No plan foresees where a chaser goes. A hero who can shoot one plans as if it were not there, and keeps
// shooting.
namespace retake::prover {

/// Whether it is a chaser that hurts, and that the hero can shoot.
bool isFought(const WorldState& world, const Components& has);
/// The action that shoots, while there is such a chaser. Otherwise none.
std::uint32_t weaponOf(const WorldState& world, const LiveEntity& hero);

} // namespace retake::prover
