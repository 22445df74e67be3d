#include "editor/core/workspace.h"

#include "editor/core/folder_files.h"
#include "editor/core/saving.h"
#include "runtime/storage/asset_text.h"
#include "runtime/storage/level_file.h"
#include "runtime/storage/project_reader.h"

#include <utility>

namespace retake {
namespace {

constexpr std::size_t mostSteps = 10000;

void checkLimits(const Project& before, const Project& after) {
    for (const AssetChange& change : diff(before, after).assets) {
        if (change.key.kind == AssetKind::Level && change.after && change.after->asset()) {
            checkLevelLimits(static_cast<const Level&>(*change.after->asset()), change.key.name);
        }
    }
    if (before.settings != after.settings && after.settings->actions.size() > limits::actions) {
        throw Failure(settingsPath, 0,
                      "a project can have at most " + std::to_string(limits::actions) + " actions");
    }
}

/// Nothing when project.yaml cannot be read.
std::optional<Props<Settings>> settingsOnDisk(const Files& files) {
    // The checks find these again in the settings themselves.
    Diagnostics problems;
    try {
        return readSettings(files.read(settingsPath), problems);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace

Workspace::Workspace(const QString& path)
    : files_(std::make_shared<const FolderFiles>(projectFolder(path))),
      current_(readProject(files_, problems_)),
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
        emit changed(change);
    }
}

void Workspace::record(const QString& label, const Project& before, const QString& mergeKey) {
    if (sameContent(before, current_)) {
        become(before, Change::Cause::Edit);
        return;
    }
    if (mergeKey.isEmpty() || mergeKey != mergeKey_) {
        done_.push_back({label, before});
    }
    if (done_.size() > mostSteps) {
        done_.pop_front();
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

void Workspace::travel(std::deque<Step>& from, std::deque<Step>& to, Change::Cause cause) {
    if (gesture_) {
        gesture_->commit();
    }
    if (from.empty()) {
        return;
    }
    Step step = std::move(from.back());
    from.pop_back();
    to.push_back({step.label, current_});
    endMerging();
    become(std::move(step.project), cause);
    emit stateChanged();
}

void Workspace::save() {
    if (gesture_) {
        gesture_->commit();
    }
    endMerging();
    try {
        saveProject(*files_, saved_, current_);
    } catch (const Failure&) {
        // Any of these files may or may not have been written, so none may count as saved, even after an
        // undo.
        const ProjectDiff attempted = diff(saved_, current_);
        for (const AssetChange& change : attempted.assets) {
            if (change.before) {
                change.before->asset();
            }
            saved_ = saved_.withAsset(change.key, nullptr);
        }
        if (attempted.settings) {
            saved_.settings = {};
        }
        emit stateChanged();
        throw;
    }
    saved_ = current_;
    emit wasSaved();
    emit stateChanged();
}

void Workspace::reload(const std::vector<AssetKey>& keys) {
    Project next = current_;
    const auto inEveryVersion = [&](const auto& takeUp) {
        takeUp(next);
        for (std::deque<Step>* steps : {&done_, &undone_}) {
            for (Step& step : *steps) {
                takeUp(step.project);
            }
        }
        if (gesture_) {
            takeUp(gesture_->start_);
        }
    };
    // project.yaml has no key, and is small enough to read every time.
    if (const auto fresh = settingsOnDisk(*files_); fresh && *fresh != saved_.settings) {
        const Props<Settings> old = std::exchange(saved_.settings, *fresh);
        inEveryVersion([&](Project& project) {
            if (project.settings == old) {
                project.settings = *fresh;
            }
        });
    }
    for (const AssetKey& key : keys) {
        const Ptr<AssetSlot> old = saved_.slot(key);
        const Ptr<AssetSlot> fresh = files_->exists(key.path()) ? slotReading(files_, key) : nullptr;
        const auto takeUp = [&](Project& project) {
            if (project.slot(key) == old) {
                project = fresh ? project.withSlot(fresh) : project.without(key);
            }
        };
        takeUp(saved_);
        // What is in memory outlives its file, as an unsaved change.
        if (!fresh && old && old->isLoaded() && old->asset()) {
            continue;
        }
        inEveryVersion(takeUp);
    }
    become(std::move(next), Change::Cause::Disk);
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
