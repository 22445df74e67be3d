#include "editor/ui/trail/install.h"

#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/trail/parts.h"

#include <QAction>
#include <QSettings>

namespace retake {

QAction* addTrailToggle(Workbench& workbench, Command command, const QString& help, bool startsOn) {
    command.menu = "Play/Trails";
    command.section = 4;
    command.scope = AssetKind::Level;
    command.checkable = true;
    QAction* action = workbench.addCommand(command, [] {});
    action->setToolTip(action->toolTip() + '\n' + help);
    action->setChecked(startsOn && QSettings().value(command.id, true).toBool());
    QObject::connect(action, &QAction::toggled, &workbench,
                     [&workbench, startsOn, key = command.id](bool on) {
                         if (startsOn) {
                             QSettings().setValue(key, on);
                         }
                         emit CanvasMarks::of(workbench.workspace()).changed();
                     });
    return action;
}

void installTrail(Workbench& workbench) {
    installTrailView(workbench);
    installJumpHint(workbench);
    installHeatMap(workbench);
    installTakeImport(workbench);
}

} // namespace retake
