#include "editor/ui/trail/retaker.h"

#include "runtime/content/diff.h"

#include <QElapsedTimer>

namespace retake {
namespace {

/// Edits that stop for this long may be over, and the work on older ones is then in the way.
constexpr int pauseMilliseconds = 80;
constexpr int quietMilliseconds = 300;
constexpr int ticksPerReport = 30 * ticksPerSecond;
/// How far a retake goes on where the run ended in a death.
constexpr int ticksPastDeath = ticksPerSecond / 2;

bool endsInDeath(const Trail& trail) {
    return std::ranges::any_of(trail.moments, [&](const Moment& moment) {
        return moment.kind == Moment::Kind::Death && moment.tick + ticksPastDeath > trail.takeLength;
    });
}

} // namespace

bool differsInPlay(const Project& a, const Project& b) {
    const ProjectDiff changes = diff(a, b);
    return changes.settings || std::ranges::any_of(changes.assets, [](const AssetChange& change) {
               return change.key.kind != AssetKind::Take && change.key.kind != AssetKind::Stamp;
           });
}

std::vector<Intervention> editsOf(const Recording& run) {
    return run.footage ? run.footage->edits() : std::vector<Intervention>();
}

/// The worker's two games. They are kept, so that a run that grows costs only its new ticks.
class Retaker::Work {
public:
    using Report = std::function<void(double)>;

    /// Both give null if they are stopped.
    Ptr<Trail> before(const Question& question, const std::vector<Intervention>& edits,
                      const std::stop_token& stop, const Report& report) {
        const Recording& run = question.run;
        if (!before_ || !before_->extend(run.take) || !before_->repeat(edits)) {
            before_.emplace(run.project, run.take, question.file);
            before_->repeat(edits);
            told_ = nullptr;
        }
        if (!finish(*before_, stop, report)) {
            return nullptr;
        }
        if (!question.growing) {
            before_->goOn();
        }
        if (!told_ || told_->lastTick() != before_->trail().lastTick()) {
            told_ = share(before_->trail());
        }
        return told_;
    }

    Ptr<Trail> after(const Question& question, const std::stop_token& stop, const Report& report) {
        if (!after_ || differsInPlay(after_->game().project(), question.now) ||
            !after_->extend(question.run.take)) {
            after_.emplace(question.now, question.run.take, question.file);
        }
        if (!finish(*after_, stop, report)) {
            return nullptr;
        }
        if (!question.growing) {
            after_->goOn(endsInDeath(*told_) ? ticksPastDeath : 0);
        }
        return share(after_->trail());
    }

private:
    static bool finish(TrailTracer& tracer, const std::stop_token& stop, const Report& report) {
        const Trail& trail = tracer.trail();
        while (trail.lastTick() < trail.takeLength &&
               tracer.advance(stop, trail.lastTick() + ticksPerReport)) {
            report(double(trail.lastTick()) / double(trail.takeLength));
        }
        return !stop.stop_requested();
    }

    std::optional<TrailTracer> before_;
    std::optional<TrailTracer> after_;
    Ptr<Trail> told_; ///< A copy of the first's trail, which an edit leaves as it is.
};

Retaker::Retaker() {
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, [this] {
        if (next_ && !std::exchange(droppedLast_, true)) {
            startNext();
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& why) {
        fault_ = why;
        answer_ = {answer_.before};
    });
    connect(&job_, &BackgroundJob::finished, this, [this] {
        droppedLast_ = false;
        progress_.reset();
        if (next_) {
            startNext();
        }
        emit answered();
    });
}

void Retaker::ask(Question question) {
    if (run_ != question.run.number) {
        job_.cancel();
        run_ = question.run.number;
        work_ = std::make_shared<Work>();
    }
    next_ = std::move(question);
    job_.isBusy() ? pause_.start(pauseMilliseconds) : startNext();
}

void Retaker::clear() {
    job_.cancel();
    answer_ = {};
    fault_.reset();
    progress_.reset();
    run_.reset();
    next_.reset();
    work_.reset();
    emit answered();
}

void Retaker::startNext() {
    pause_.stop();
    job_.start([this, work = work_, question = *std::exchange(next_, {})](const std::stop_token& stop,
                                                                          const BackgroundJob::Post& post) {
        QElapsedTimer clock;
        clock.start();
        const auto report = [&](double done) {
            if (clock.hasExpired(quietMilliseconds)) {
                post([this, done] {
                    progress_ = done;
                    emit progressed();
                });
            }
        };
        Retake answer;
        std::optional<Diagnostic> fault;
        try {
            const std::vector<Intervention> edits = editsOf(question.run);
            answer.before = work->before(question, edits, stop, report);
            if (answer.before && (!edits.empty() || differsInPlay(question.run.project, question.now))) {
                answer.after = work->after(question, stop, report);
                answer.parting = answer.after ? partingOf(*answer.before, *answer.after) : std::nullopt;
            }
        } catch (const Failure& failure) {
            fault = failure.diagnostic;
        }
        post([this, answer, fault] {
            answer_ = answer;
            fault_ = fault;
        });
    });
}

} // namespace retake
