#pragma once

#include "runtime/content/asset_kind.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace retake {

class Workspace;

/// Has the workspace reload the assets whose files another program changes, adds or removes.
class FolderWatcher : public QObject {
public:
    explicit FolderWatcher(Workspace& workspace, QObject* parent = nullptr);

private:
    using Stamps = std::map<std::string, std::pair<QDateTime, qint64>>;

    /// Also watches whatever is new.
    Stamps scan();
    void reloadChanged();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    Stamps stamps_;
};

} // namespace retake
