#include "editor/ui/versions/install.h"

#include "editor/core/git.h"
#include "editor/ui/versions/changes_panel.h"
#include "editor/ui/versions/conflicts_panel.h"

#include "editor/core/wording.h"
#include <QCoreApplication>

namespace retake {

void installVersions(Workbench& workbench) {
    auto* changes = new ChangesPanel(workbench);
    workbench.addCompanion(changes);
    workbench.addCompanion(makeConflictsPanel(workbench));
    workbench.addCommand(
        {"versions.last_commit", tr("Compare with Last Commit"), "File/Versions", 5, "compare"},
        [changes] { changes->compareWithLastCommit(); });
    workbench.addCommand({"versions.saved", tr("Compare with Saved Files"), "File/Versions", 5},
                         [changes] { changes->compareWithSaved(); });
    workbench.addCommand(
        {"versions.git_setup", tr("Set Up Git Merging"), "File/Versions", 6, "merge"}, [&workbench] {
            setUpGitMerging(*workbench.workspace().files(), QCoreApplication::applicationFilePath());
            workbench.notify(tr("Git now merges this project with Retake. Commit .gitattributes, and do this "
                                "in each clone."));
        });
}

} // namespace retake
