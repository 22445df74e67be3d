#pragma once

#include "runtime/base/phrase.h"

#include <QDir>

namespace retake {

/// What `./dev players` has built for one system. All of it is here, as the export plugins use it too.
class PlayerKit {
public:
    enum class State { Missing, Outdated, Ready };

    /// `install` holds bin/ and share/, and `system` is linux, windows or web.
    PlayerKit(const QString& install, const QString& system)
        : players_(install + "/share/retake/players"), system_(system) {}

    static bool isSystem(const QString& name) {
        return name == "linux" || name == "windows" || name == "web";
    }

    QString path(const QString& file) const { return players_.filePath(system_ + '/' + file); }

    State state() const {
        const QByteArray own = stamp(path("runtime.stamp"));
        return own.isEmpty()                                      ? State::Missing
               : own == stamp(players_.filePath("runtime.stamp")) ? State::Ready
                                                                  : State::Outdated;
    }

    /// Why it is not ready, and what to do.
    QString fault() const {
        const std::string system = system_.toStdString();
        return QString::fromStdString(
            state() == State::Missing
                ? phrase("the %1 player is not built; build it with ./dev players %2", system, system)
                : phrase("the %1 player is older than the runtime; build it with ./dev players %2", system,
                         system));
    }

private:
    static QByteArray stamp(const QString& path) {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QDir players_;
    QString system_;
};

} // namespace retake
