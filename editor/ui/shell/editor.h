#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The window of a project with every feature installed, arranged as it was left, and not yet shown.
/// `project` is a folder or its project.yaml. Throws a Failure when it cannot be opened.
std::unique_ptr<Workbench> openEditor(const QString& project);

/// Shows that window, which deletes itself when it is closed, and notes the project as recent.
void showEditor(const QString& project);

/// Applies the theme and shows the first window: the project's, or the welcome window when none is given or
/// it cannot be opened. Returns why it could not.
std::optional<Diagnostic> startEditor(const QString& project);

} // namespace retake
