#pragma once

namespace retake {

class Workbench;

/// Sprite documents, with their timeline, and the commands for frames and clips.
void installSprites(Workbench& workbench);

} // namespace retake
