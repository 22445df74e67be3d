#pragma once

#include "runtime/content/project.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <map>

namespace retake {

class Workspace;

/// Has the workspace reload the files that another program changes, adds or removes, and remembers those that
/// it could not take up.
class FolderWatcher : public QObject {
public:
    explicit FolderWatcher(Workspace& workspace, QObject* parent = nullptr);

    /// The files in which saving now would destroy what another program wrote: project.yaml, or assets'
    /// paths. Catches up with the folder first.
    std::vector<std::string> conflicts();
    /// Why project.yaml can no longer be read; the workspace then keeps its settings. Up to date whenever the
    /// workspace's state changes.
    const Diagnostics& settingsDamage() const { return settingsDamage_; }

private:
    using Stamps = std::map<std::string, std::pair<QDateTime, qint64>>;

    /// Also watches whatever is new.
    Stamps scan();
    void reloadChanged();

    Workspace& workspace_;
    QFileSystemWatcher watcher_;
    QTimer settle_;
    Stamps stamps_;
    Diagnostics settingsDamage_;
    /// Files that changed since the last save, each with a project that holds what the edits to it started
    /// from.
    std::map<std::string, Project> overtaken_;
};

} // namespace retake
