#pragma once

#include "runtime/content/project.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace retake {

/// The asset that a file of the project is, or is a part of.
std::optional<AssetKey> assetOfFile(std::string path);

class Workspace;

/// Has the workspace reload the files that another program changes, adds or removes.
class FolderWatcher : public QObject {
public:
    explicit FolderWatcher(Workspace& workspace, QObject* parent = nullptr);

    /// Does so now, without waiting for the folder to be quiet.
    void catchUp();

private:
    using Stamps = std::map<std::string, std::pair<QDateTime, qint64>>;

    /// Also watches whatever is new.
    Stamps scan();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    Stamps stamps_;
};

} // namespace retake
