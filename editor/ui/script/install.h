#pragma once

namespace retake {

class Workbench;

/// The script editor, its commands and the search panel.
void installScripts(Workbench& workbench);

} // namespace retake
