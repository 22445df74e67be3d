#include "editor/ui/importing/level_export.h"

#include "editor/core/qt_types.h"
#include "editor/host/converting.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/importing/plugin_options.h"

#include "editor/core/wording.h"
#include <QFileDialog>
#include <QProgressDialog>
#include <QSettings>

namespace retake {
namespace {

/// Empty when the user cancels.
QString askForFile(Workbench& workbench, const std::string& level) {
    constexpr const char* folderKey = "convert/folder";
    QStringList filters;
    QStringList extensions;
    for (const Ptr<PluginOffer>& converter : pluginOffers(PluginRole::Converter)) {
        filters << converter->title + " (*." + converter->extensions.join(" *.") + ')';
        extensions << converter->extensions.front();
    }
    if (filters.isEmpty()) {
        throw Failure("", 0, fromQt(tr("no plugin writes levels for other tools; see Tools > Plugins")));
    }
    const QString beside = QFileInfo(workbench.workspace().folder()).path();
    QFileDialog dialog(&workbench, tr("Export Level As"), QSettings().value(folderKey, beside).toString());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(extensions.front());
    dialog.selectFile(QFileInfo(toQt(level)).fileName() + '.' + extensions.front());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        dialog.setDefaultSuffix(extensions.value(filters.indexOf(filter)));
    });
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString file = dialog.selectedFiles().value(0);
    QSettings().setValue(folderKey, QFileInfo(file).path());
    return file;
}

void conclude(Workbench& workbench, Conversion conversion) {
    const QString name = QFileInfo(conversion.files.back()).fileName();
    for (Diagnostic& remark : conversion.remarks) {
        remark.file = fromQt(name);
    }
    workbench.report("convert", conversion.remarks);
    const qsizetype others = conversion.files.size() - 1;
    workbench.notify((others == 0   ? tr("Exported %1.")
                      : others == 1 ? tr("Exported %1, with a file that it needs.")
                                    : counted(others, "Exported %1, with %n file that it needs.",
                                              "Exported %1, with %n files that it needs."))
                         .arg(name) +
                     (conversion.remarks.empty() ? "" : tr(" Problems says what had to be adapted.")));
}

} // namespace

void exportLevelAs(Workbench& workbench) {
    const std::string level = workbench.tabs().frontKey()->name;
    const QString file = askForFile(workbench, level);
    if (file.isEmpty()) {
        return;
    }
    const Ptr<PluginOffer> converter = converterFor(file);
    const std::optional<Record> options =
        converter ? askPluginOptions(workbench, *converter, tr("Export"), file) : Record();
    if (!options) {
        return;
    }
    auto* waiting = new QProgressDialog({}, tr("Cancel"), 0, 0, &workbench);
    waiting->setWindowTitle(tr("Export Level"));
    waiting->setLabel(makeLabel(tr("Writing %1").arg(QFileInfo(file).fileName())));
    waiting->setMinimumDuration(400);
    auto* job = new BackgroundJob(waiting);
    QObject::connect(waiting, &QProgressDialog::canceled, job, [job, waiting] {
        job->cancel();
        waiting->deleteLater();
    });
    QObject::connect(job, &BackgroundJob::finished, waiting, &QObject::deleteLater);
    QObject::connect(job, &BackgroundJob::failed, &workbench,
                     [&workbench](const Diagnostic& why) { workbench.notify(why); });
    job->start([bench = &workbench, project = workbench.project(), folder = workbench.workspace().folder(),
                level, file, options](const std::stop_token& stop, const BackgroundJob::Post& post) {
        const PluginCall call{*options, [&](double) { return !stop.stop_requested(); }};
        post([bench, conversion = convertLevel(project, folder, level, file, call)] {
            conclude(*bench, conversion);
        });
    });
}

} // namespace retake
