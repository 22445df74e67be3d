#pragma once

#include "runtime/render/draw_list.h"

// Particles, drops and flakes are too many to list for every tick that is kept. A list holds what they follow
// from, and these turn that into plain fills and art.
namespace retake {

/// `swarm` is a Swarm command of `list`.
void addParticles(DrawList& out, const DrawList& list, const DrawCommand& swarm);
/// `shower` is a Shower command of `list`.
void addRainAndSnow(DrawList& out, const DrawList& list, const DrawCommand& shower);

/// A white disc, from 1 to `limits::particleSide` pixels wide. A soft one fades from its middle out.
const Art& discArt(int diameter, bool soft);

} // namespace retake
