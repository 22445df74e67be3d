#include "editor/ui/export/player_build.h"

#include "editor/host/exporting.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <unistd.h>

#include "editor/core/wording.h"
#include <csignal>

namespace retake {

QString PlayerBuild::script() {
    return QFileInfo(installFolder() + "/share/retake/dev").canonicalFilePath();
}

PlayerBuild::PlayerBuild(const QString& script, const QString& system) {
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    // In a group of its own, so that its compilers can be ended with it.
    process_.setChildProcessModifier([] { setsid(); });
    connect(&process_, &QProcess::readyRead, this, &PlayerBuild::readLines);
    const auto fail = [this, system](const QString& why) {
        emit ended(tr("The player was not built. Run ./dev players %1 in a terminal, where it can ask to "
                      "install packages.\n%2")
                       .arg(system, why));
    };
    connect(&process_, &QProcess::finished, this, [this, fail](int status, QProcess::ExitStatus how) {
        status == 0 && how == QProcess::NormalExit ? emit ended({}) : fail(lastLines_.join('\n'));
    });
    connect(
        &process_, &QProcess::errorOccurred, this,
        [this, fail](QProcess::ProcessError error) {
            if (error == QProcess::FailedToStart) {
                fail(process_.errorString());
            }
        },
        Qt::QueuedConnection);
    process_.start(script, {"players", system});
}

PlayerBuild::~PlayerBuild() {
    process_.disconnect(this);
    if (process_.waitForStarted() && process_.processId() > 0) {
        kill(-pid_t(process_.processId()), SIGTERM);
        process_.waitForFinished(2000);
    }
}

void PlayerBuild::readLines() {
    static const QRegularExpression stage("^(?:players|dev): (.*)");
    static const QRegularExpression step(R"(^\[(\d+)/(\d+)\])");
    while (process_.canReadLine()) {
        const QString line = QString::fromUtf8(process_.readLine()).trimmed();
        if (const auto counted = step.match(line); counted.hasMatch()) {
            emit progressed(stage_, counted.captured(1).toInt(), counted.captured(2).toInt());
            continue;
        }
        lastLines_ = lastLines_.mid(lastLines_.size() - 2) << line.left(160);
        if (const auto named = stage.match(line); named.hasMatch()) {
            stage_ = named.captured(1);
            emit progressed(stage_, 0, 0);
        }
    }
}

} // namespace retake
