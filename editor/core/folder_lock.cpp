#include "editor/core/folder_lock.h"

#include <QFile>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace retake {

FolderLock::FolderLock(const QString& folder, IfTaken choice)
    : descriptor_(open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC)),
      isAnothers_(flock(descriptor_, LOCK_EX | (choice == IfTaken::Wait ? 0 : LOCK_NB)) != 0 &&
                  errno == EWOULDBLOCK) {}

FolderLock::~FolderLock() {
    close(descriptor_);
}

} // namespace retake
