#include "editor/ui/prover/route_search.h"

#include "editor/analysis/take_check.h"
#include "editor/ui/trail/retaker.h"

namespace retake {

RouteSearch::RouteSearch(Workspace& workspace, std::string level)
    : workspace_(workspace), level_(std::move(level)) {
    lull_.setSingleShot(true);
    lull_.setInterval(250);
    lull_.callOnTimeout(this, &RouteSearch::launch);
    connect(&workspace, &Workspace::changed, this, &RouteSearch::takeUpEdit);
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& why) {
        failure_ = why;
        become(Phase::Failed);
    });
}

void RouteSearch::start(double seconds) {
    allowedSeconds_ = seconds;
    undisturbed_ = true;
    launch();
}

void RouteSearch::cancel() {
    job_.cancel();
    become(Phase::Cancelled);
}

void RouteSearch::forget() {
    job_.cancel();
    proof_ = {};
    searched_ = {};
    become(Phase::Idle);
}

void RouteSearch::launch() {
    searched_ = workspace_.project();
    stale_ = false;
    proof_ = {};
    job_.start([this, project = searched_, level = level_,
                seconds = allowedSeconds_](const std::stop_token& stop, const BackgroundJob::Post& post) {
        Proof result = prove(project, level, {seconds, stop}, [&](const Proof& soFar) {
            post([this, soFar] {
                proof_ = soFar;
                emit changed();
            });
        });
        // With a trace, a later failure of the kept take opens where it first differs.
        if (result.take) {
            if (const auto outcome = outcomeOf(project, *result.take, "", Tracing::Player, stop)) {
                result.take = withRunKept(*result.take, *outcome);
            }
        }
        post([this, result] {
            proof_ = result;
            become(result.take ? Phase::Found : Phase::NotFound);
            if (!result.take) {
                emit gaveUp(undisturbed_);
            }
        });
    });
    become(Phase::Searching);
}

void RouteSearch::takeUpEdit() {
    if (phase_ == Phase::Idle) {
        return;
    }
    const bool stale = differsInPlay(searched_, workspace_.project());
    if (stale && phase_ == Phase::Searching) {
        job_.cancel();
        undisturbed_ = false;
        lull_.start();
    }
    if (std::exchange(stale_, stale) != stale) {
        emit changed();
    }
}

void RouteSearch::become(Phase phase) {
    lull_.stop();
    phase_ = phase;
    emit changed();
}

} // namespace retake
