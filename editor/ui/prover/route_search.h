#pragma once

#include "editor/core/workspace.h"
#include "editor/prover/prover.h"
#include "editor/ui/common/background_job.h"

#include <QTimer>

namespace retake {

/// The search for a route through one level, and what it last found. An edit starts a running search afresh.
class RouteSearch : public QObject {
    Q_OBJECT

public:
    enum class Phase { Idle, Searching, Found, NotFound, Cancelled, Failed };

    RouteSearch(Workspace& workspace, std::string level);

    void start(double seconds);
    /// Keeps the best route so far.
    void cancel();
    void forget();

    Phase phase() const { return phase_; }
    const Proof& proof() const { return proof_; }
    double allowedSeconds() const { return allowedSeconds_; }
    /// Why it has `Failed`.
    const Diagnostic& failure() const { return failure_; }
    /// The content is no longer what was searched. An undo can put that right.
    bool isStale() const { return stale_; }

signals:
    void changed();
    /// It has just ended with no route. `undisturbed` is false if there were edits on the way.
    void gaveUp(bool undisturbed);

private:
    void launch();
    void takeUpEdit();
    void become(Phase phase);

    Workspace& workspace_;
    std::string level_;
    Project searched_;
    Phase phase_ = Phase::Idle;
    Proof proof_;
    Diagnostic failure_;
    double allowedSeconds_ = 0;
    bool stale_ = false;
    bool undisturbed_ = true;
    QTimer lull_;
    BackgroundJob job_;
};

} // namespace retake
