#pragma once

#include "editor/ui/common/workbench.h"

namespace retake {

/// The Triggers panel and the trigger log. Install it after the playtest.
void installTriggers(Workbench& workbench);

QWidget* makeTriggerLog(Workbench& workbench);

} // namespace retake
