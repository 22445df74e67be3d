#pragma once

namespace retake {

class Workbench;

/// The run as a trail on the level, the jump arc and heat maps.
void installTrail(Workbench& workbench);

} // namespace retake
