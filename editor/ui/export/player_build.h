#pragma once

#include <QProcess>

namespace retake {

/// A run of `./dev players`, which ends with this object.
class PlayerBuild : public QObject {
    Q_OBJECT

public:
    /// The script in Retake's sources. An installed editor has none, and gives an empty path.
    static QString script();

    PlayerBuild(const QString& script, const QString& system);
    ~PlayerBuild() override;

signals:
    /// `total` is 0 while the length of the stage is unknown.
    void progressed(const QString& stage, int done, int total);
    /// `fault` is empty when it worked.
    void ended(const QString& fault);

private:
    void readLines();

    QProcess process_;
    QString stage_;
    QStringList lastLines_;
};

} // namespace retake
