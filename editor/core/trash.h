#pragma once

#include "editor/core/workspace.h"

#include <QDateTime>

namespace retake {

struct DeletedAsset {
    Ptr<AssetSlot> slot;
    QDateTime time;   ///< Of the save that moved it to the trash; not valid while that is yet to come.
    std::string path; ///< Of its file, in the project's folder.
};

/// What has been deleted since the last save, then what is in the trash, the newest first. Loads nothing.
std::vector<DeletedAsset> deletedAssets(const Workspace& workspace);

/// Adds it as one undo step, with a number if its name is taken. Gives its key, or nothing when that was
/// refused.
std::optional<AssetKey> restore(Workspace& workspace, const DeletedAsset& deleted);

} // namespace retake
