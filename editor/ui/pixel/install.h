#pragma once

namespace retake {

class Workbench;

/// Image documents, and the commands of the pixel editor.
void installPixels(Workbench& workbench);

} // namespace retake
