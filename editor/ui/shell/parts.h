#pragma once

#include "editor/ui/common/workbench.h"

// What the shell adds to a workbench by itself.
namespace retake {

/// New, open, save and close, the window's title, and the question before changes are lost.
void installProjectCommands(Workbench& workbench);
/// Undo, redo and every EditAction.
void installEditCommands(Workbench& workbench);
void installAssetBrowser(Workbench& workbench);
void installProblems(Workbench& workbench);
/// Ctrl+Shift+P and Ctrl+P.
void installPickers(Workbench& workbench);
void installHelp(Workbench& workbench);

/// The main toolbar, the theme, and the panels and tabs as they were left. Call it once all else is added.
void installLayout(Workbench& workbench);
void rememberLayout(const Workbench& workbench);

} // namespace retake
