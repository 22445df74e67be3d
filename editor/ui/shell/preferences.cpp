#include "editor/ui/shell/preferences.h"

#include "runtime/content/project.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace retake {

QStringList recentProjects() {
    QStringList folders = QSettings().value("recent").toStringList();
    folders.removeIf([](const QString& folder) { return !QDir(folder).exists(settingsPath); });
    return folders;
}

void noteRecentProject(const QString& folder) {
    constexpr int mostRecent = 10;
    QStringList folders = QSettings().value("recent").toStringList();
    folders.removeAll(folder);
    folders.prepend(folder);
    QSettings().setValue("recent", folders.mid(0, mostRecent));
}

QString folderForProjects() {
    if (const QStringList recent = recentProjects(); !recent.isEmpty()) {
        return QFileInfo(recent.front()).path();
    }
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo(documents).isDir() ? documents : QDir::homePath();
}

QString shortPath(const QString& path) {
    const QString home = QDir::homePath();
    return (path + '/').startsWith(home + '/') ? '~' + path.mid(home.size()) : path;
}

bool prefersLightTheme() {
    return QSettings().value("theme") == "light";
}

void setPrefersLightTheme(bool light) {
    QSettings().setValue("theme", light ? "light" : "dark");
}

} // namespace retake
