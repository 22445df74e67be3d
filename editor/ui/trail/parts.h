#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

void installTrailView(Workbench& workbench);
void installJumpHint(Workbench& workbench);
void installHeatMap(Workbench& workbench);
void installTakeImport(Workbench& workbench);

/// A command of Play > Trails that is on or off. With `startsOn`, it is also remembered from run to run.
QAction* addTrailToggle(Workbench& workbench, Command command, const QString& help, bool startsOn);

} // namespace retake
