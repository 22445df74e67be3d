#pragma once

namespace retake {

class Workbench;

/// Adds the page "world", the command "world.open" and the menu Level/World.
void installWorld(Workbench& workbench);

} // namespace retake
