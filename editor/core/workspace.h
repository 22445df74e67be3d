#pragma once

#include "runtime/content/diff.h"
#include "runtime/tiling/rule_layers.h"

#include <QObject>

#include "editor/core/history.h"
#include <map>

namespace retake {

class FolderFiles;

/// Makes the next project. It may throw a Failure, which refuses the edit and tells the user why.
using Edit = std::function<Project(const Project&)>;

struct Change {
    enum class Cause { Edit, Undo, Redo, Disk };

    Project before;
    Project after;
    ProjectDiff diff;
    Cause cause = Cause::Edit;
};

/// An open project: its current value, its one undo history, and what is on disk. Rule layers follow every
/// edit by themselves.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// `path` is a project's folder or its project.yaml. Throws a Failure when there is no project, or only a
    /// later version can read it.
    explicit Workspace(const QString& path);

    const Project& project() const { return current_; }
    const Project& saved() const { return saved_; }
    const Ptr<FolderFiles>& files() const { return files_; }
    const QString& folder() const;
    /// What opening found that belongs to no asset.
    const Diagnostics& problems() const { return problems_; }
    /// Why project.yaml cannot be read. The settings are then the last that could, or else the defaults.
    const Diagnostics& settingsDamage() const { return settingsDamage_; }
    RuleCache& ruleCache() { return ruleCache_; }

    /// One undo step, unless it changes nothing. Edits in a row with the same `mergeKey` share a step, as
    /// typing in a field does. False when it was refused.
    bool edit(const QString& label, const Edit& edit, const QString& mergeKey = {});
    /// The next edit starts a step of its own, whatever its merge key.
    void endMerging() { mergeKey_.clear(); }

    /// Empty when there is no such step.
    QString undoLabel() const { return done_.label(); }
    QString redoLabel() const { return undone_.label(); }
    void undo();
    void redo();
    /// For what older values hold beyond the current one.
    void setHistoryBudget(std::size_t bytes) { done_.setBudget(bytes); }
    bool isInGesture() const { return gesture_ != nullptr; }

    bool isModified() const { return !diff(saved_, current_).empty(); }
    bool isModified(const AssetKey& key) const { return saved_.slot(key) != current_.slot(key); }
    /// Changes every file or none. Throws a Failure that says why, and then stays modified.
    void save();
    int saveCount() const { return saveCount_; }
    /// Each save then also writes `saveCount` to this file of the project, as one of its all-or-nothing set.
    void countSavesIn(std::string path) { saveCountPath_ = std::move(path); }
    /// When the asset is next saved and has no file, it gets the comments of this one.
    void takeCommentsFrom(const AssetKey& key, const std::string& path) { formerPaths_[key] = path; }

    /// Takes up project.yaml, and assets whose files changed, appeared or went away, as one undo step.
    /// Unsaved edits are merged with what came. Where that fails they stay as they are, and the file is among
    /// `overtaken`.
    void reload(const std::vector<AssetKey>& keys);
    /// The files in which saving now would destroy what another program wrote.
    std::vector<std::string> overtaken() const;

signals:
    void changed(const retake::Change& change);
    /// The history or what is modified may differ.
    void stateChanged();
    void refused(const retake::Diagnostic& why);
    void wasSaved();
    /// A `reload` met unsaved edits to these files.
    void met(const QStringList& merged, const QStringList& unmerged);

private:
    friend class Gesture;

    bool attempt(const Project& base, const Edit& edit);
    void become(Project next, Change::Cause cause);
    void record(const QString& label, const Project& before, const QString& mergeKey);
    void travel(Steps& from, Steps& to, Change::Cause cause);
    void followRenames(const ProjectDiff& changes);
    /// Nothing when it cannot be read.
    std::optional<Props<Settings>> settingsOnDisk();
    /// In the history too, as if it had always been so.
    void rewrite(const std::function<void(Project&)>& change);
    /// Each brings `saved_` up to date, and says what it did to `next`.
    enum class Uptake { Nothing, Replaced, Merged, Unmerged };
    Uptake takeUpSettings(Project& next);
    Uptake takeUp(const AssetKey& key, Project& next);

    Ptr<FolderFiles> files_;
    Diagnostics problems_;
    Diagnostics settingsDamage_;
    Project current_;
    Project saved_;
    /// By path, for edits that could not be merged with their file: a project that holds what they started
    /// from.
    std::map<std::string, Project> unmerged_;
    std::map<AssetKey, std::string> formerPaths_;
    int saveCount_ = 0;
    std::string saveCountPath_;
    Steps done_;
    Steps undone_;
    QString mergeKey_;
    RuleCache ruleCache_;
    class Gesture* gesture_ = nullptr;
};

/// The edits of one drag. Each shows at once; `commit` makes them one undo step, and destroying the gesture
/// before that takes them back. Any other edit, undo or save ends it, after which it does nothing.
class Gesture {
public:
    Gesture(Workspace& workspace, QString label);
    Gesture(const Gesture&) = delete;
    Gesture& operator=(const Gesture&) = delete;
    ~Gesture() { cancel(); }

    const Project& start() const { return start_; }
    /// Builds on the gesture's earlier edits, as a brush does.
    void advance(const Edit& edit);
    /// Edits the starting project in their place, as moving something does.
    void replace(const Edit& edit);
    void commit();
    void cancel();

private:
    friend class Workspace;

    Workspace* workspace_; ///< Null once it has ended.
    QString label_;
    Project start_;
};

} // namespace retake
