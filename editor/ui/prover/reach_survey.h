#pragma once

#include "editor/core/workspace.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/prover/marks.h"

#include <QTimer>

namespace retake {

/// Where the hero of one level can get to. While it is active it follows edits in the background.
class ReachSurvey : public QObject {
    Q_OBJECT

public:
    ReachSurvey(Workspace& workspace, std::string level, double seconds);

    void setActive(bool active);
    bool isActive() const { return active_; }
    /// Surveys again, and allows this long from now on.
    void allow(double seconds);
    double allowedSeconds() const { return allowedSeconds_; }

    const ReachMarks& marks() const { return marks_; }
    bool isBusy() const { return job_.isBusy() || lull_.isActive(); }
    /// The marks are of the content before an edit.
    bool isStale() const { return stale_; }
    const std::optional<Diagnostic>& failure() const { return failure_; }

signals:
    void changed();

private:
    void launch();
    void takeUpEdit();
    void show(ReachMarks marks);

    Workspace& workspace_;
    std::string level_;
    double allowedSeconds_;
    /// What the last survey was of, unless it was stopped.
    std::optional<Project> surveyed_;
    ReachMarks marks_;
    std::optional<Diagnostic> failure_;
    bool active_ = false;
    bool stale_ = false;
    QTimer lull_;
    BackgroundJob job_;
};

} // namespace retake
