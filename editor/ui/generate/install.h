#pragma once

namespace retake {

class Workbench;

/// Level > Generate.
void installGenerate(Workbench& workbench);
/// Tools > Scripts, and the Editor Console.
void installEditorScripts(Workbench& workbench);

} // namespace retake
