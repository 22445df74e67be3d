#pragma once

#include "runtime/content/movement_components.h"
#include "runtime/navigation/lattice.h"

namespace retake {

/// The step of the lattice that looks most like `direction` on the screen.
Point stepToward(const Grid& grid, const Lattice& lattice, Point cell, Vec2 direction);
int ticksOfStep(const GridMoverComponent& settings, bool diagonal);

} // namespace retake
