#include "editor/core/workspace.h"

#include "editor/core/folder_files.h"
#include "editor/core/saving.h"
#include "runtime/base/phrase.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/level_file.h"

#include <utility>

namespace retake {
namespace {

void checkLimits(const Project& before, const Project& after) {
    for (const AssetChange& change : diff(before, after).assets) {
        if (change.key.kind == AssetKind::Level && change.after && change.after->asset()) {
            checkLevelLimits(static_cast<const Level&>(*change.after->asset()), change.key.name);
        }
    }
    if (before.settings != after.settings && after.settings->actions.size() > limits::actions) {
        throw Failure(settingsPath, 0, phrase("a project can have at most %1 actions", limits::actions));
    }
}

} // namespace

Workspace::Workspace(const QString& path)
    : files_(std::make_shared<const FolderFiles>(projectFolder(path))),
      current_(openProject(files_, problems_, settingsDamage_)),
      saved_(current_) {}

const QString& Workspace::folder() const {
    return files_->folder();
}

bool Workspace::edit(const QString& label, const Edit& edit, const QString& mergeKey) {
    if (gesture_) {
        gesture_->commit();
    }
    const Project before = current_;
    if (!attempt(before, edit)) {
        return false;
    }
    record(label, before, mergeKey);
    return true;
}

bool Workspace::attempt(const Project& base, const Edit& edit) {
    Project next;
    try {
        next = updateRuleLayers(base, edit(base), ruleCache_);
        checkLimits(base, next);
    } catch (const Failure& failure) {
        emit refused(failure.diagnostic);
        return false;
    }
    become(std::move(next), Change::Cause::Edit);
    return true;
}

void Workspace::become(Project next, Change::Cause cause) {
    const Change change{current_, next, diff(current_, next), cause};
    current_ = std::move(next);
    if (!change.diff.empty()) {
        followRenames(change.diff);
        emit changed(change);
    }
}

void Workspace::followRenames(const ProjectDiff& changes) {
    const auto only = [&](auto isWanted) {
        return std::ranges::count_if(changes.assets, isWanted) == 1
                   ? &*std::ranges::find_if(changes.assets, isWanted)
                   : nullptr;
    };
    const AssetChange* added = only([](const AssetChange& change) { return !change.before; });
    const AssetChange* removed = only([](const AssetChange& change) { return !change.after; });
    if (added && removed && added->key.kind == removed->key.kind) {
        const auto earlier = formerPaths_.find(removed->key);
        formerPaths_[added->key] = earlier == formerPaths_.end() ? removed->key.path() : earlier->second;
    }
}

void Workspace::record(const QString& label, const Project& before, const QString& mergeKey) {
    if (sameContent(before, current_)) {
        become(before, Change::Cause::Edit);
        return;
    }
    if (mergeKey.isEmpty() || mergeKey != mergeKey_) {
        done_.push(label, before, current_);
    } else {
        const Steps::Step shared = done_.pop();
        done_.push(shared.label, shared.project, current_);
    }
    mergeKey_ = mergeKey;
    undone_.clear();
    emit stateChanged();
}

void Workspace::undo() {
    travel(done_, undone_, Change::Cause::Undo);
}

void Workspace::redo() {
    travel(undone_, done_, Change::Cause::Redo);
}

void Workspace::travel(Steps& from, Steps& to, Change::Cause cause) {
    if (gesture_) {
        gesture_->commit();
    }
    if (from.empty()) {
        return;
    }
    Steps::Step step = from.pop();
    to.push(step.label, current_, step.project);
    endMerging();
    become(std::move(step.project), cause);
    emit stateChanged();
}

void Workspace::save() {
    if (gesture_) {
        gesture_->commit();
    }
    endMerging();
    Transaction saving = savingOf(*files_, saved_, current_, formerPaths_);
    for (const std::string& path : overtaken()) {
        const std::optional<AssetKey> key = AssetKey::ofPath(path);
        std::ranges::copy(key ? pathsOf(*key) : std::vector{path},
                          std::inserter(saving.trashed, saving.trashed.end()));
    }
    if (!saveCountPath_.empty()) {
        saving.written.push_back({saveCountPath_, std::to_string(saveCount_ + 1)});
    }
    commit(*files_, saving);
    ++saveCount_;
    if (saved_.settings != current_.settings) {
        settingsDamage_.clear();
    }
    saved_ = current_;
    unmerged_.clear();
    formerPaths_.clear();
    emit wasSaved();
    emit stateChanged();
}

Gesture::Gesture(Workspace& workspace, QString label) : workspace_(&workspace), label_(std::move(label)) {
    if (workspace.gesture_) {
        workspace.gesture_->commit();
    }
    workspace.gesture_ = this;
    start_ = workspace.project();
}

void Gesture::advance(const Edit& edit) {
    if (workspace_) {
        workspace_->attempt(Project(workspace_->project()), edit);
    }
}

void Gesture::replace(const Edit& edit) {
    if (workspace_) {
        workspace_->attempt(start_, edit);
    }
}

void Gesture::commit() {
    if (Workspace* workspace = std::exchange(workspace_, nullptr)) {
        workspace->gesture_ = nullptr;
        workspace->record(label_, start_, {});
    }
}

void Gesture::cancel() {
    if (Workspace* workspace = std::exchange(workspace_, nullptr)) {
        workspace->gesture_ = nullptr;
        workspace->become(start_, Change::Cause::Edit);
    }
}

} // namespace retake
