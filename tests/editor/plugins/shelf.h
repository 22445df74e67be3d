#pragma once

#include "editor/core/qt_types.h"
#include "editor/host/catalog.h"
#include "runtime/storage/disk.h"

#include <QCoreApplication>
#include <QDir>
#include <QTemporaryDir>

namespace retake::test {

/// Leaves just these fixtures in the user's folder of plugins.
inline void installFixtures(const QStringList& names) {
    QDir(userPluginFolder()).removeRecursively();
    QDir().mkpath(userPluginFolder());
    for (const QString& name : names) {
        QFile::copy(QCoreApplication::applicationDirPath() + "/../fixtures/" + name + ".so",
                    userPluginFolder() + '/' + name + ".so");
    }
    checkPlugins();
}

/// A temporary folder to put files in.
class Shelf : public QTemporaryDir {
public:
    QString put(const QString& name, std::string_view bytes) const {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        writeFile(fromQt(filePath(name)), bytes);
        return filePath(name);
    }

    QString text(const QString& name) const { return toQt(readFile(fromQt(filePath(name)))); }
};

} // namespace retake::test
