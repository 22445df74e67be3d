#include "editor/ui/rescue/install.h"

#include "editor/core/wording.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/offer_bar.h"
#include "editor/ui/rescue/parts.h"

namespace retake {

void installRescue(Workbench& workbench) {
    auto* recovery = new Recovery(workbench.workspace(), &workbench);
    QObject::connect(recovery, &Recovery::copied, recovery,
                     [&workbench](const Diagnostics& problems) { workbench.report("recovery", problems); });
    QTimer::singleShot(0, recovery, [&workbench, recovery] { offerLostWork(workbench, *recovery); });
    // By then a window that this one replaces has gone.
    QTimer::singleShot(250, recovery, [&workbench, recovery] {
        if (recovery->isOpenElsewhere()) {
            new OfferBar(
                workbench,
                tr("This project is also open in another window. Each takes up what the other saves, "
                   "but not what is unsaved."),
                {{"closeSecond", tr("Close This One"), [&workbench] { workbench.close(); }}});
        }
    });

    workbench.addCommand({"file.deleted", tr("Restore Deleted Assets…"), "File", 5, "trash"},
                         [&workbench] { showDeletedAssets(workbench); });
    workbench.addCommand({"file.relink", tr("Relink Missing Assets…"), "File", 5, "link"},
                         [&workbench] { showMissingAssets(workbench); });
    CanvasMarks::of(workbench.workspace()).add(recovery, CanvasMarks::Depth::Shading, paintPlaceholders);
}

} // namespace retake
