#include "editor/core/trash.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/transaction.h"
#include "editor/core/wording.h"
#include "runtime/storage/project_reader.h"

namespace retake {

std::vector<DeletedAsset> deletedAssets(const Workspace& workspace) {
    std::vector<DeletedAsset> deleted;
    for (const AssetChange& change : diff(workspace.saved(), workspace.project()).assets) {
        if (!change.after) {
            deleted.push_back({change.before, {}, change.key.path()});
        }
    }
    const QDir trash(workspace.files()->absolute(trashFolder));
    for (const QString& time :
         trash.entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
        Diagnostics badNames;
        for (const Ptr<AssetSlot>& slot :
             findAssets(std::make_shared<const FolderFiles>(trash.filePath(time)), badNames).everySlot()) {
            deleted.push_back({slot, QDateTime::fromString(time, trashTimeFormat),
                               fromQt(trashFolder + ('/' + time) + '/') + slot->key().path()});
        }
    }
    return deleted;
}

std::optional<AssetKey> restore(Workspace& workspace, const DeletedAsset& deleted) {
    const AssetKey& was = deleted.slot->key();
    const AssetKey key{was.kind, unusedName(workspace.project(), was.kind, was.name)};
    const auto add = [&](const Project& project) {
        if (!deleted.slot->asset()) {
            Diagnostic damage = deleted.slot->problems().back();
            damage.file = deleted.path.substr(0, deleted.path.size() - was.path().size()) + damage.file;
            throw Failure(damage);
        }
        return key == was ? project.withSlot(deleted.slot) : project.withAsset(key, deleted.slot->asset());
    };
    if (!workspace.edit(tr("Restore %1").arg(toQt(was.name)), add)) {
        return std::nullopt;
    }
    workspace.takeCommentsFrom(key, deleted.path);
    return key;
}

} // namespace retake
