#include "editor/core/templates.h"

#include "editor/core/qt_types.h"
#include "editor/core/saving.h"
#include "editor/core/script_tooling.h"
#include "runtime/base/phrase.h"
#include "runtime/base/text.h"
#include "runtime/storage/asset_text.h"

#include <QCoreApplication>

namespace retake {

QString installFolder() {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
}

QString templatesFolder() {
    return installFolder() + "/share/retake/projects";
}

QStringList templateNames() {
    const QDir folder(templatesFolder());
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
    names.removeIf([&](const QString& name) { return !folder.exists(name + '/' + settingsPath); });
    std::stable_partition(names.begin(), names.end(), [](const QString& name) { return name == "empty"; });
    return names;
}

void createProject(const QString& folder, const QString& templateName, const QString& title) {
    if (!templateNames().contains(templateName)) {
        throw Failure("", 0,
                      phrase("no template %1; there are: %2", inQuotes(fromQt(templateName)),
                             fromQt(templateNames().join(", "))));
    }
    const QDir target(folder);
    QStringList present = target.entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    present.removeOne(".git");
    if (!present.isEmpty()) {
        throw Failure(fromQt(folder), 0, phrase("the folder is not empty; choose a new or empty one"));
    }
    if (!target.mkpath(target.absolutePath())) {
        throw Failure(fromQt(folder), 0, phrase("the folder cannot be made"));
    }

    const FolderFiles source(templatesFolder() + '/' + templateName);
    std::vector<FileContent> files{{".gitignore", ".retake/\n"}};
    for (const std::string& path : source.paths()) {
        files.push_back({path, source.read(path)});
        if (path == settingsPath && (!title.isEmpty() || templateName == "empty")) {
            Diagnostics problems;
            const QString name = title.isEmpty() ? QFileInfo(target.absolutePath()).fileName() : title;
            files.back() =
                writeSettings(readSettings(files.back().bytes, problems).with("title", fromQt(name)));
        }
    }
    writeFiles(FolderFiles(folder), files);
    setUpLanguageServer(FolderFiles(folder));
}

} // namespace retake
