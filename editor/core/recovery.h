#pragma once

#include "editor/core/folder_lock.h"
#include "editor/core/workspace.h"

#include <QDateTime>
#include <QThreadPool>
#include <QTimer>

namespace retake {

/// The unsaved work of an editor that did not close properly.
struct LostWork {
    QString folder;
    QDateTime time;

    /// `project` with that work in it. What cannot be read is added to `problems`, and left out.
    Project restoredOver(const Project& project, Diagnostics& problems) const;
    void discard() const;
};

/// Keeps a copy of a workspace's unsaved changes in .retake/recovery, on a worker. Destroying it removes the
/// copy.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace, QObject* parent = nullptr);
    ~Recovery() override;

    /// As found when it was made; the newest first.
    const std::vector<LostWork>& lostWork() const { return lostWork_; }
    bool isOpenElsewhere() const;

    /// Brings the copy up to date and waits for that. False when it could not be written whole.
    bool flush();

signals:
    /// After each try, with what could not be copied.
    void copied(const retake::Diagnostics& problems);

private:
    /// The folders of other editors' copies, living or dead.
    QStringList others() const;
    void findLostWork();
    void start();
    /// On the worker.
    Diagnostics copy(const Project& saved, const Project& current, int saveCount);

    Workspace& workspace_;
    std::string path_; ///< In the project.
    std::optional<FolderLock> lock_;
    std::vector<LostWork> lostWork_;

    QTimer delay_;
    /// These two are the worker's.
    std::map<AssetKey, Ptr<AssetSlot>> held_;
    bool isWhole_ = true;
    QThreadPool worker_;
};

} // namespace retake
