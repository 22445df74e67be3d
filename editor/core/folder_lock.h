#pragma once

#include <QString>

namespace retake {

/// Keeps other holders out of a folder, in this process too. The system lets go of it when the process dies.
class FolderLock {
public:
    enum class IfTaken { Wait, GiveUp };

    FolderLock(const QString& folder, IfTaken choice);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

    /// Never true on a file system that has no locks.
    bool isAnothers() const { return isAnothers_; }

private:
    int descriptor_;
    bool isAnothers_;
};

} // namespace retake
