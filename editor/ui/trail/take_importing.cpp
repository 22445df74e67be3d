#include "editor/analysis/take_import.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/trail/legend.h"
#include "editor/ui/trail/parts.h"

#include <QAction>
#include <QFileDialog>
#include <QSettings>

namespace retake {
namespace {

QStringList askForTakes(Workbench& workbench) {
    constexpr const char* folderKey = "import/takes";
    QStringList files =
        QFileDialog::getOpenFileNames(&workbench, tr("Import Takes"), QSettings().value(folderKey).toString(),
                                      tr("Takes (*.yaml);;All files (*)"));
    if (!files.isEmpty()) {
        QSettings().setValue(folderKey, QFileInfo(files.front()).path());
    }
    return files;
}

void conclude(Workbench& workbench, const ReadTakes& read) {
    const auto add = [&](const Project& project) { return withTakes(project, read); };
    if (!workbench.workspace().edit(tr("Import Takes"), add)) {
        return;
    }
    QStringList said;
    if (!read.takes.empty()) {
        said << tr("Imported %1.").arg(counted(int(read.takes.size()), "%n take", "%n takes"));
        workbench.command("trail.heat")->setChecked(true);
    }
    if (read.known > 0) {
        said << tr("The project has %1 of these already.").arg(counted(read.known, "%n take", "%n takes"));
    }
    workbench.report("imported takes", read.refusals);
    if (read.refusals.empty()) {
        workbench.notify(said.join(' '));
        return;
    }
    const Diagnostic& first = read.refusals.front();
    said << tr("Left out %1%2: %3.")
                .arg(toQt(first.file), first.line > 0 ? tr(", line %1").arg(first.line) : "",
                     translatedMessage(first.message));
    if (read.refusals.size() > 1) {
        said << tr("Problems lists all %1 that were left out.").arg(read.refusals.size());
    }
    workbench.notify(Diagnostic{"", 0, fromQt(said.join(' '))});
}

} // namespace

void installTakeImport(Workbench& workbench) {
    auto* job = new BackgroundJob(&workbench);
    QObject::connect(job, &BackgroundJob::failed, &workbench,
                     qOverload<const Diagnostic&>(&Workbench::notify));
    workbench.addCommand({"trail.import", tr("Import Takes…"), "File", 3, "take"}, [&workbench, job] {
        // Files that are dropped on the window come as the command's data.
        QAction* command = workbench.command("trail.import");
        QStringList files = command->data().toStringList();
        command->setData({});
        files = files.isEmpty() ? askForTakes(workbench) : files;
        if (!files.isEmpty()) {
            job->start([&workbench, files, project = workbench.project()](const std::stop_token&,
                                                                          const BackgroundJob::Post& post) {
                post([&workbench, read = readTakeFiles(project, files)] { conclude(workbench, read); });
            });
        }
    });
}

} // namespace retake
