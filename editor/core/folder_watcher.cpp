#include "editor/core/folder_watcher.h"

#include "editor/core/folder_files.h"
#include "editor/core/workspace.h"

#include <set>

namespace retake {

std::optional<AssetKey> assetOfFile(std::string path) {
    constexpr std::string_view tiles = ".tiles";
    if (path.ends_with(tiles)) {
        path.replace(path.size() - tiles.size(), tiles.size(), infoOf(AssetKind::Level).suffix);
    }
    const std::optional<AssetKey> key = AssetKey::ofPath(path);
    return key && assetNameFault(key->name).empty() ? key : std::nullopt;
}

FolderWatcher::FolderWatcher(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    // Programs save in several steps, so wait until the folder is quiet.
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, [this] {
        // A reload is an edit, and would end a drag.
        workspace_.isInGesture() ? settle_.start() : catchUp();
    });
    connect(&workspace, &Workspace::wasSaved, this, [this] { stamps_ = scan(); });
    stamps_ = scan();
}

FolderWatcher::Stamps FolderWatcher::scan() {
    const FolderFiles& files = *workspace_.files();
    Stamps stamps;
    QSet<QString> wanted{files.folder()};
    for (const QFileInfo& folder : QDir(files.folder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        wanted << folder.filePath();
    }
    for (const std::string& path : files.paths()) {
        if (path == settingsPath || assetOfFile(path)) {
            const QFileInfo file(files.absolute(path));
            stamps[path] = {file.lastModified(), file.size()};
            wanted << file.filePath() << file.path();
        }
    }
    for (const QString& watched : watcher_.files() + watcher_.directories()) {
        wanted.remove(watched);
    }
    if (!wanted.isEmpty()) {
        watcher_.addPaths(wanted.values());
    }
    return stamps;
}

void FolderWatcher::catchUp() {
    const Stamps before = std::exchange(stamps_, scan());
    std::vector<std::pair<std::string, Stamps::mapped_type>> differing;
    std::set_symmetric_difference(before.begin(), before.end(), stamps_.cbegin(), stamps_.cend(),
                                  std::back_inserter(differing));
    std::set<AssetKey> keys;
    for (const auto& file : differing) {
        if (const std::optional<AssetKey> key = assetOfFile(file.first)) {
            keys.insert(*key);
        }
    }
    if (!differing.empty()) {
        workspace_.reload({keys.begin(), keys.end()});
    }
}

} // namespace retake
