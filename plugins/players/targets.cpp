#include "plugins/players/targets.h"

#include "editor/host/player_kit.h"
#include "editor/sdk/plugin.h"
#include "plugins/players/windows_resources.h"
#include "runtime/base/phrase.h"

#include <QRegularExpression>

namespace retake::players {
namespace {

QByteArray bytesOf(const QString& path, sdk::Job& job) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        job.fail(QString::fromStdString(
                     phrase("export needs this part of Retake (%1); build or install Retake again",
                            file.errorString().toStdString())),
                 path, 0);
        return {};
    }
    return file.readAll();
}

void putFolder(const QDir& folder, sdk::ExportJob& job) {
    for (const QString& file : folder.entryList(QDir::Files | QDir::System, QDir::Name)) {
        job.put(folder.dirName() + '/' + file, bytesOf(folder.filePath(file), job), false);
    }
}

/// The player that was built with the editor, and the libraries that it needs most.
void putLocalPlayer(sdk::ExportJob& job) {
    const QDir install(job.installFolder());
    job.put(job.name(), bytesOf(install.filePath("bin/retake-player"), job), true);
    putFolder(install.filePath("share/retake/player/lib"), job);
    putFolder(install.filePath("share/retake/player/licenses"), job);
}

void putWindowsPlayer(const PlayerKit& kit, sdk::ExportJob& job) {
    const QString name = job.name() + ".exe";
    const QByteArray program =
        withResources(bytesOf(kit.path("player.exe"), job),
                      {job.title(), job.version(), name, QImage::fromData(job.icon())});
    if (program.isEmpty()) {
        job.fail(phrase("this is damaged; build it again with ./dev players windows"), kit.path("player.exe"),
                 0);
    }
    job.put(name, program, true);
}

void putWebPlayer(const PlayerKit& kit, sdk::ExportJob& job) {
    const QDir parts(job.installFolder() + "/share/retake/page");
    const QByteArray code = bytesOf(kit.path("player.wasm"), job);
    const QString page = filledPage(bytesOf(parts.filePath("index.html"), job),
                                    {{"title", job.title()},
                                     {"version", job.version()},
                                     {"icon", "data:image/png;base64," + job.icon().toBase64()},
                                     {"bytes", QString::number(code.size() + job.pack().size())},
                                     {"touch", job.options().value("touch_buttons").toString()}});
    job.put("index.html", page.toUtf8(), false);
    for (const QString file : {"page.css", "page.js", "touch.js"}) {
        job.put(file, bytesOf(parts.filePath(file), job), false);
    }
    job.put("player.js", bytesOf(kit.path("player.js"), job), false);
    job.put("player.wasm", code, false);
}

} // namespace

void exportGame(sdk::ExportJob& job) {
    const PlayerKit kit(job.installFolder(), job.id());
    if (kit.state() == PlayerKit::State::Ready) {
        if (job.id() == "windows") {
            putWindowsPlayer(kit, job);
        } else if (job.id() == "web") {
            putWebPlayer(kit, job);
        } else {
            job.put(job.name(), bytesOf(kit.path("player"), job), true);
        }
        putFolder(kit.path("licenses"), job);
    } else if (job.id() == "linux") {
        job.remark(QString::fromStdString(
            phrase("this game needs SDL2, SDL2_mixer and a Linux as new as this one, because %1",
                   kit.fault().toStdString())));
        putLocalPlayer(job);
    } else {
        job.fail(kit.fault(), {}, 0);
    }
    job.put("game.pack", job.pack(), false);
}

QString filledPage(const QString& page, const QMap<QString, QString>& values) {
    static const QRegularExpression gap(R"(\{\{(\w+)\}\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : gap.globalMatch(page)) {
        filled += page.mid(copied, match.capturedStart() - copied) +
                  values.value(match.captured(1)).toHtmlEscaped();
        copied = match.capturedEnd();
    }
    return filled + page.mid(copied);
}

} // namespace retake::players
