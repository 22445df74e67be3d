#include "editor/sdk/plugin.h"

#include <QDir>

namespace retake {

class LinuxPlugin : public QObject, public sdk::Exporter {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID RETAKE_PLUGIN_IID FILE "linux.json")
    Q_INTERFACES(retake::sdk::Exporter)

public:
    void exportGame(sdk::ExportJob& job) override {
        const QDir install(job.installFolder());
        job.put(job.name(), bytesOf(install.filePath("bin/retake-player"), job), true);
        job.put("game.pack", job.pack(), false);
        for (const QString name : {"lib", "licenses"}) {
            const QDir kit(install.filePath("share/retake/player/" + name));
            for (const QString& file : kit.entryList(QDir::Files | QDir::System, QDir::Name)) {
                job.put(name + '/' + file, bytesOf(kit.filePath(file), job), false);
            }
        }
    }

private:
    static QByteArray bytesOf(const QString& path, sdk::Job& job) {
        QFile file(path);
        if (!file.open(QIODevice::ReadOnly)) {
            job.fail("export needs this part of Retake (" + file.errorString() +
                         "); build or install Retake again",
                     path, 0);
            return {};
        }
        return file.readAll();
    }
};

} // namespace retake

#include "linux_plugin.moc"
