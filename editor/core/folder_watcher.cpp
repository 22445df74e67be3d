#include "editor/core/folder_watcher.h"

#include "editor/core/folder_files.h"
#include "editor/core/workspace.h"
#include "runtime/storage/asset_text.h"

#include <set>

namespace retake {
namespace {

std::optional<AssetKey> assetOfFile(std::string path) {
    constexpr std::string_view tiles = ".tiles";
    if (path.ends_with(tiles)) {
        path.replace(path.size() - tiles.size(), tiles.size(), infoOf(AssetKind::Level).suffix);
    }
    const std::optional<AssetKey> key = AssetKey::ofPath(path);
    return key && assetNameFault(key->name).empty() ? key : std::nullopt;
}

Diagnostics damageOfSettings(const FolderFiles& files) {
    Diagnostics problems;
    try {
        readSettings(files.read(settingsPath), problems);
        return {};
    } catch (const Failure& failure) {
        return {failure.diagnostic};
    }
}

} // namespace

FolderWatcher::FolderWatcher(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    // Programs save in several steps, so wait until the folder is quiet.
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settle_, qOverload<>(&QTimer::start));
    connect(&settle_, &QTimer::timeout, this, &FolderWatcher::reloadChanged);
    connect(&workspace, &Workspace::wasSaved, this, [this] {
        stamps_ = scan();
        overtaken_.clear();
        settingsDamage_ = damageOfSettings(*workspace_.files());
    });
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

void FolderWatcher::reloadChanged() {
    const Stamps before = std::exchange(stamps_, scan());
    std::vector<std::pair<std::string, Stamps::mapped_type>> differing;
    std::set_symmetric_difference(before.begin(), before.end(), stamps_.cbegin(), stamps_.cend(),
                                  std::back_inserter(differing));
    std::set<AssetKey> keys;
    for (const auto& file : differing) {
        const std::optional<AssetKey> key = assetOfFile(file.first);
        if (key) {
            keys.insert(*key);
        }
        if (key ? workspace_.isModified(*key)
                : workspace_.project().settings != workspace_.saved().settings) {
            overtaken_.emplace(key ? key->path() : settingsPath, workspace_.saved());
        }
    }
    if (!differing.empty()) {
        settingsDamage_ = damageOfSettings(*workspace_.files());
        workspace_.reload({keys.begin(), keys.end()});
    }
}

std::vector<std::string> FolderWatcher::conflicts() {
    reloadChanged();
    const Project& onDisk = workspace_.saved();
    const ProjectDiff unsaved = diff(onDisk, workspace_.project());
    const auto baseOf = [&](const std::string& path) -> const Project& {
        const auto found = overtaken_.find(path);
        return found == overtaken_.end() ? onDisk : found->second;
    };

    std::vector<std::string> paths;
    if (unsaved.settings && stamps_.contains(settingsPath) &&
        (baseOf(settingsPath).settings != onDisk.settings || !settingsDamage_.empty())) {
        paths.emplace_back(settingsPath);
    }
    for (const AssetChange& change : unsaved.assets) {
        const std::string path = change.key.path();
        if (!change.before || !stamps_.contains(path) || sameContent(change)) {
            continue;
        }
        // An undo can bring an asset back over a file that has been damaged since, as by a merge.
        const bool coversDamage =
            change.after && !change.before->asset() && hasErrors(change.before->problems());
        if (coversDamage || !sameContent({change.key, baseOf(path).slot(change.key), change.before})) {
            paths.push_back(path);
        }
    }
    return paths;
}

} // namespace retake
