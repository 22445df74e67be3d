#include "editor/ui/generate/install.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/generate/generate_dialog.h"

namespace retake {

void installGenerate(Workbench& workbench) {
    workbench.addCommand(
        {"level.generate", tr("Generate…"), "Level", 1, "dice", {}, AssetKind::Level},
        [&workbench, memory = std::make_shared<GenerateMemory>()] {
            if (auto* open = workbench.findChild<QDialog*>("generateDialog"); open && open->isVisible()) {
                return open->activateWindow();
            }
            if (listGenerators(workbench.project()).empty()) {
                throw Failure("", 0, fromQt(tr("no generator is installed; the Plugins page may say why")));
            }
            const LevelFocus& focus = *workbench.levelFocus();
            if (focus.cells().empty() && !focus.level().props->endless) {
                workbench.document()->perform(EditAction::ZoomToFit);
            }
            (new GenerateDialog(workbench, memory))->show();
        });
}

} // namespace retake
