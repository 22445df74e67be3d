#include "editor/ui/takes/install.h"

#include "editor/core/wording.h"
#include "editor/ui/playtest/install.h"
#include "editor/ui/takes/takes_panel.h"

namespace retake {

void installTakes(Workbench& workbench) {
    new TakesPanel(workbench);
    addTimelineButton(workbench, workbench.command("takes.keep"), tr("Keep as Test"));
}

} // namespace retake
