#include "editor/ui/rescue/parts.h"
#include "editor/ui/versions/difference_view.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QLocale>
#include <QPushButton>

namespace retake {
namespace {

class LostWorkDialog : public RescueDialog {
public:
    LostWorkDialog(Workbench& workbench, Recovery& recovery, const LostWork& work,
                   ProjectComparison comparison)
        : RescueDialog(workbench, "lostWork", tr("Restore Unsaved Work"),
                       tr("Retake did not close properly. These changes from %1 were not saved. "
                          "Restoring is one undo step, and no file changes until you save.")
                           .arg(QLocale().toString(work.time, QLocale::ShortFormat))) {
        auto* view = new DifferenceView({248, 150});
        view->pictures().setCaptions(tr("Saved"), tr("Restored"));
        view->setComparison(std::move(comparison));
        body_->addWidget(view);
        buttons_->button(QDialogButtonBox::Close)->setText(tr("Ask Next Time"));
        addButton("discard", tr("Discard"), [this, work] {
            work.discard();
            accept();
        });
        addButton(
            "restore", tr("Restore"),
            [this, &recovery, work] {
                Diagnostics problems;
                const auto restore = [&](const Project& project) {
                    return work.restoredOver(project, problems);
                };
                // The old copy goes only once the new one holds all that it did.
                if (workbench_.workspace().edit(tr("Restore Unsaved Work"), restore) && problems.empty() &&
                    recovery.flush()) {
                    work.discard();
                }
                accept();
            },
            true);
        resize(540, 520);
    }
};

} // namespace

void offerLostWork(Workbench& workbench, Recovery& recovery, std::size_t first) {
    if (first >= recovery.lostWork().size()) {
        return;
    }
    const auto offerNext = [&workbench, &recovery, first] { offerLostWork(workbench, recovery, first + 1); };
    const LostWork& work = recovery.lostWork()[first];
    Diagnostics problems;
    ProjectComparison comparison =
        compare(workbench.project(), work.restoredOver(workbench.project(), problems));
    for (Diagnostic& problem : problems) {
        problem.file = QDir(workbench.workspace().folder()).relativeFilePath(work.folder).toStdString() +
                       '/' + problem.file;
    }
    workbench.report("lost work " + work.folder, problems);
    if (comparison.files.empty()) {
        if (problems.empty()) {
            work.discard();
        }
        offerNext();
        return;
    }
    auto* dialog = new LostWorkDialog(workbench, recovery, work, std::move(comparison));
    QObject::connect(dialog, &QDialog::finished, &recovery, offerNext, Qt::QueuedConnection);
    dialog->open();
}

} // namespace retake
