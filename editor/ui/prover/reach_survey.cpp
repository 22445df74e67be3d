#include "editor/ui/prover/reach_survey.h"

#include "editor/ui/trail/retaker.h"

#include <QDeadlineTimer>

namespace retake {

ReachSurvey::ReachSurvey(Workspace& workspace, std::string level, double seconds)
    : workspace_(workspace), level_(std::move(level)), allowedSeconds_(seconds) {
    lull_.setSingleShot(true);
    lull_.setInterval(120);
    lull_.callOnTimeout(this, &ReachSurvey::launch);
    connect(&workspace, &Workspace::changed, this, &ReachSurvey::takeUpEdit);
    connect(&job_, &BackgroundJob::finished, this, &ReachSurvey::changed);
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& why) {
        failure_ = why;
        show({});
    });
}

void ReachSurvey::setActive(bool active) {
    if (std::exchange(active_, active) == active) {
        return;
    }
    if (isBusy()) {
        job_.cancel();
        lull_.stop();
        surveyed_.reset();
    }
    if (active && (!surveyed_ || differsInPlay(*surveyed_, workspace_.project()))) {
        marks_ = {};
        launch();
    }
    emit changed();
}

void ReachSurvey::allow(double seconds) {
    allowedSeconds_ = seconds;
    launch();
}

void ReachSurvey::takeUpEdit() {
    if (active_ && (!surveyed_ || differsInPlay(*surveyed_, workspace_.project()))) {
        job_.cancel();
        surveyed_.reset();
        stale_ = true;
        lull_.start();
        emit changed();
    }
}

void ReachSurvey::launch() {
    lull_.stop();
    surveyed_ = workspace_.project();
    failure_.reset();
    // Shading that grew from nothing after every stroke would flicker, so the old stays for a moment.
    const QDeadlineTimer quiet(marks_.reached.rows.empty() ? 0 : 1500);
    job_.start([this, quiet, project = *surveyed_, level = level_,
                seconds = allowedSeconds_](const std::stop_token& stop, const BackgroundJob::Post& post) {
        const auto tell = [&](const Reach& reach) { post([this, marks = marksOf(reach)] { show(marks); }); };
        tell(surveyReach(project, level, {seconds, stop}, [&](const Reach& soFar) {
            if (quiet.hasExpired()) {
                tell(soFar);
            }
        }));
    });
    emit changed();
}

void ReachSurvey::show(ReachMarks marks) {
    marks_ = std::move(marks);
    stale_ = false;
    emit changed();
}

} // namespace retake
