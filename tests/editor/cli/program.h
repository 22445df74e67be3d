#pragma once

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace retake::test {

struct Outcome {
    int status;
    QString out;
    QString errors;

    QString lastLine() const { return out.trimmed().section('\n', -1); }
    QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
};

/// With nothing that Qt or SDL could take for a display.
inline Outcome runProgram(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "SDL_VIDEODRIVER"}) {
        environment.remove(name);
    }
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

inline Outcome run(const QStringList& arguments) {
    return runProgram(QCoreApplication::applicationDirPath() + "/retake", arguments);
}

} // namespace retake::test
