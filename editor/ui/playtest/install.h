#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The Play menu, the game beside the documents, and the console.
void installPlaytest(Workbench& workbench);

/// Gives a command that works on the shown run a button under the timeline. With no label it has only its
/// icon.
void addTimelineButton(Workbench& workbench, QAction* command, const QString& label = {});

} // namespace retake
