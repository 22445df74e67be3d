#include "editor/ui/assets/screen/install.h"

#include "editor/core/wording.h"
#include "editor/ui/assets/screen/screen_page.h"

namespace retake {

void installScreen(Workbench& workbench) {
    workbench.addPage("screen", tr("Screen"), "screen", [&workbench] { return new ScreenPage(workbench); });
    const Command open{"screen.open",   tr("Screen Layout: Texts, Bars and Menus"), "Level", 8, "screen",
                       {"Ctrl+Shift+U"}};
    workbench.addCommand(open, [&workbench] {
        const LevelFocus* focus = workbench.levelFocus();
        auto* page = static_cast<ScreenPage*>(workbench.openPage("screen"));
        if (focus) {
            page->showLevel(focus->levelName());
        }
    });
}

} // namespace retake
