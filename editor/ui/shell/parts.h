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
/// F1, which opens the page about the panel or document that has the focus.
void installManual(Workbench& workbench);
/// The first steps, in the status bar of a project whose first level is blank.
void installGuide(Workbench& workbench);
/// The user's own keys, and the dialog that changes them. Call it once every command is added.
void installShortcuts(Workbench& workbench);

/// The main toolbar, the theme, and the panels and tabs as they were left. Call it once all else is added.
void installLayout(Workbench& workbench);
void rememberLayout(const Workbench& workbench);

} // namespace retake
