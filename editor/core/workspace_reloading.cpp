#include "editor/core/folder_files.h"
#include "editor/core/level_merge.h"
#include "editor/core/qt_types.h"
#include "editor/core/record_merge.h"
#include "editor/core/wording.h"
#include "editor/core/workspace.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/level_file.h"
#include "runtime/storage/project_reader.h"

#include <utility>

// How a workspace takes up what other programs do to its files.
namespace retake {
namespace {

Project withSlotOrNone(const Project& project, const AssetKey& key, const Ptr<AssetSlot>& slot) {
    return slot ? project.withSlot(slot) : project.without(key);
}

/// Null when the user has to choose between the two as a whole.
Ptr<Asset> mergedAsset(const AssetKey& key, const Project& base, const Project& mine, const Project& theirs,
                       RuleCache& rules) {
    const auto assetIn = [&](const Project& project) {
        const Ptr<AssetSlot> slot = project.slot(key);
        return slot && slot->asset() && slot->asset()->record() ? slot->asset().get() : nullptr;
    };
    if (!assetIn(base) || !assetIn(mine) || !assetIn(theirs)) {
        return nullptr;
    }
    if (key.kind != AssetKind::Level) {
        const std::optional<Record> merged =
            cleanlyMerged(*assetIn(base)->record(), *assetIn(mine)->record(), *assetIn(theirs)->record());
        return merged ? assetWithRecord(key.kind, *merged) : nullptr;
    }
    try {
        const Level& own = *mine.find<Level>(key.name);
        const LevelMerge merge = mergeLevels(*base.find<Level>(key.name), own, *theirs.find<Level>(key.name));
        checkLevelLimits(merge.level, key.name);
        return share(updateRuleLayers(mine, own, merge.level, rules));
    } catch (const Failure&) {
        return nullptr;
    }
}

} // namespace

std::optional<Props<Settings>> Workspace::settingsOnDisk() {
    settingsDamage_.clear();
    // The checks find these again in the settings themselves.
    Diagnostics problems;
    try {
        return readSettings(files_->read(settingsPath), problems);
    } catch (const Failure& failure) {
        settingsDamage_ = {failure.diagnostic};
        return std::nullopt;
    }
}

void Workspace::rewrite(const std::function<void(Project&)>& change) {
    for (Steps* steps : {&done_, &undone_}) {
        for (Steps::Step& step : *steps) {
            change(step.project);
        }
    }
}

Workspace::Uptake Workspace::takeUpSettings(Project& next) {
    const std::optional<Props<Settings>> fresh = settingsOnDisk();
    if (!fresh || *fresh == saved_.settings) {
        return Uptake::Nothing;
    }
    const Project base = unmerged_.try_emplace(settingsPath, saved_).first->second;
    const bool isEdited = next.settings != std::exchange(saved_.settings, *fresh);
    const std::optional<Record> merged =
        isEdited ? cleanlyMerged(base.settings.record(), next.settings.record(), fresh->record())
                 : fresh->record();
    if (!merged) {
        return Uptake::Unmerged;
    }
    unmerged_.erase(settingsPath);
    next.settings = Props<Settings>(*merged);
    return isEdited ? Uptake::Merged : Uptake::Replaced;
}

Workspace::Uptake Workspace::takeUp(const AssetKey& key, Project& next) {
    const Project before = saved_;
    const Ptr<AssetSlot> old = saved_.slot(key);
    const Ptr<AssetSlot> mine = next.slot(key);
    const Ptr<AssetSlot> fresh = files_->exists(key.path()) ? slotReading(files_, key) : nullptr;
    saved_ = withSlotOrNone(saved_, key, fresh);

    // There is nothing to go back to where the old file was never read, could not be, or held the same.
    const bool isSame = old && old->isLoaded() && old->asset() && sameContent({key, old, fresh});
    if (old && (!old->isLoaded() || !old->asset() || isSame)) {
        const auto replace = [&](Project& project) {
            project = project.slot(key) == old ? withSlotOrNone(project, key, fresh) : project;
        };
        rewrite(replace);
        replace(next);
        if (mine == old || isSame) {
            return Uptake::Nothing;
        }
    }
    if (mine == old || sameContent({key, mine, fresh})) {
        unmerged_.erase(key.path());
        next = withSlotOrNone(next, key, fresh);
        return mine == fresh ? Uptake::Nothing : Uptake::Replaced;
    }
    const Project base = unmerged_.try_emplace(key.path(), before).first->second;
    const Ptr<Asset> merged = mergedAsset(key, base, next, saved_, ruleCache_);
    if (!merged) {
        return fresh ? Uptake::Unmerged : Uptake::Nothing;
    }
    unmerged_.erase(key.path());
    next = next.withAsset(key, merged);
    return Uptake::Merged;
}

void Workspace::reload(const std::vector<AssetKey>& keys) {
    if (gesture_) {
        gesture_->commit();
    }
    Project next = current_;
    // Undo leads here: to what there was, but for what was taken up with no step.
    Project undone = current_;
    std::map<Uptake, QStringList> files;
    // project.yaml has no key, and is small enough to read every time.
    files[takeUpSettings(next)] << settingsPath;
    for (const AssetKey& key : keys) {
        const Uptake uptake = takeUp(key, next);
        files[uptake] << toQt(key.path());
        if (uptake == Uptake::Nothing) {
            undone = withSlotOrNone(undone, key, next.slot(key));
        }
    }
    if (const QStringList taken = files[Uptake::Replaced] + files[Uptake::Merged]; !taken.isEmpty()) {
        done_.push(
            tr("Reload %1")
                .arg(taken.size() == 1 ? taken.front().section('/', -1) : tr("%1 Files").arg(taken.size())),
            undone, next);
        undone_.clear();
        endMerging();
    }
    become(std::move(next), Change::Cause::Disk);
    emit stateChanged();
    if (!files[Uptake::Merged].isEmpty() || !files[Uptake::Unmerged].isEmpty()) {
        emit met(files[Uptake::Merged], files[Uptake::Unmerged]);
    }
}

std::vector<std::string> Workspace::overtaken() const {
    const ProjectDiff unsaved = diff(saved_, current_);
    const auto isFile = [this](const std::string& path) {
        return QFileInfo(files_->absolute(path)).isFile();
    };
    std::vector<std::string> paths;
    if (unsaved.settings && isFile(settingsPath) &&
        (unmerged_.contains(settingsPath) || !settingsDamage_.empty())) {
        paths.emplace_back(settingsPath);
    }
    for (const AssetChange& change : unsaved.assets) {
        if (!change.before || !isFile(change.key.path()) || sameContent(change)) {
            continue;
        }
        const auto base = unmerged_.find(change.key.path());
        // An undo can bring an asset back over a file that has been damaged since, as by a merge.
        const bool coversDamage = change.after && !change.before->asset();
        if (coversDamage || (base != unmerged_.end() &&
                             !sameContent({change.key, base->second.slot(change.key), change.before}))) {
            paths.push_back(change.key.path());
        }
    }
    return paths;
}

} // namespace retake
