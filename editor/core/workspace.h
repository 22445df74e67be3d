#pragma once

#include "runtime/content/diff.h"
#include "runtime/tiling/rule_layers.h"

#include <QObject>

#include <deque>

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
    /// `path` is a project's folder or its project.yaml. Throws a Failure when it cannot be opened.
    explicit Workspace(const QString& path);

    const Project& project() const { return current_; }
    const Project& saved() const { return saved_; }
    const Ptr<FolderFiles>& files() const { return files_; }
    const QString& folder() const;
    /// What opening found that belongs to no asset.
    const Diagnostics& problems() const { return problems_; }
    RuleCache& ruleCache() { return ruleCache_; }

    /// One undo step, unless it changes nothing. Edits in a row with the same `mergeKey` share a step, as
    /// typing in a field does. False when it was refused.
    bool edit(const QString& label, const Edit& edit, const QString& mergeKey = {});
    /// The next edit starts a step of its own, whatever its merge key.
    void endMerging() { mergeKey_.clear(); }

    /// Empty when there is no such step.
    QString undoLabel() const { return done_.empty() ? QString() : done_.back().label; }
    QString redoLabel() const { return undone_.empty() ? QString() : undone_.back().label; }
    void undo();
    void redo();

    bool isModified() const { return !diff(saved_, current_).empty(); }
    bool isModified(const AssetKey& key) const { return saved_.slot(key) != current_.slot(key); }
    /// Throws a Failure that says why, and then stays modified.
    void save();

    /// Takes up assets whose files changed, appeared or went away. It is no undo step, and an asset with
    /// unsaved edits keeps them.
    void reload(const std::vector<AssetKey>& keys);

signals:
    void changed(const retake::Change& change);
    /// The history or what is modified may differ.
    void stateChanged();
    void refused(const retake::Diagnostic& why);
    void wasSaved();

private:
    friend class Gesture;

    struct Step {
        QString label;
        Project project; ///< On the other side of the step.
    };

    bool attempt(const Project& base, const Edit& edit);
    void become(Project next, Change::Cause cause);
    void record(const QString& label, const Project& before, const QString& mergeKey);
    void travel(std::deque<Step>& from, std::deque<Step>& to, Change::Cause cause);

    Ptr<FolderFiles> files_;
    Diagnostics problems_;
    Project current_;
    Project saved_;
    std::deque<Step> done_;
    std::deque<Step> undone_;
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
