#include "runtime/storage/project_reader.h"

#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/level_file.h"

namespace retake {

Ptr<AssetSlot> slotReading(const Ptr<Files>& files, const AssetKey& key) {
    const AssetSlot::Loader load = [files, key](Diagnostics& problems) -> Ptr<Asset> {
        switch (key.kind) {
        case AssetKind::Level:
            return share(readLevel(*files, key.name, problems));
        case AssetKind::Image:
            return share(files->readImage(key.path()));
        default:
            return readAsset(key.kind, files->read(key.path()), key.path(), problems);
        }
    };
    return std::make_shared<const AssetSlot>(key, load);
}

Project readProject(const Ptr<Files>& files, Diagnostics& problems) {
    const Props<Settings> settings = readSettings(files->read(settingsPath), problems);
    Project project = findAssets(files, problems);
    project.settings = settings;
    return project;
}

Project findAssets(const Ptr<Files>& files, Diagnostics& problems) {
    Project project;
    for (const std::string& path : files->paths()) {
        const std::optional<AssetKey> key = AssetKey::ofPath(path);
        if (!key) {
            continue;
        }
        if (const std::string fault = assetNameFault(key->name); fault.empty()) {
            project = project.withSlot(slotReading(files, *key));
        } else {
            problems.push_back(
                {path, 0, phrase("left out until it is renamed: %1", fault), Severity::Warning});
        }
    }
    return project;
}

} // namespace retake
