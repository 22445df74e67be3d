#include "editor/ui/takes/take_runner.h"

namespace retake {
namespace {

/// In milliseconds. A drag or a stroke leaves the spare core to the trail until it rests.
constexpr int restAfterEdit = 350;
constexpr int restAfterOpening = 1000;

} // namespace

TakeRunner::TakeRunner(Workspace& workspace, QObject* parent) : QObject(parent), workspace_(workspace) {
    for (const std::string& name : workspace.project().names(AssetKind::Take)) {
        entries_[name] = {};
    }
    settle_.setSingleShot(true);
    connect(&settle_, &QTimer::timeout, this, &TakeRunner::runNext);
    connect(&workspace, &Workspace::changed, this, &TakeRunner::takeUp);
    connect(&job_, &BackgroundJob::failed, this,
            [this](const Diagnostic& why) { finish(std::string(running_), {.problems = {why}}); });
    settle_.start(restAfterOpening);
}

int TakeRunner::count(State state) const {
    return int(std::ranges::count(entries_, state, [](const auto& each) { return each.second.state; }));
}

void TakeRunner::runAll() {
    for (auto& [name, entry] : entries_) {
        entry.state = State::Waiting;
    }
    settle_.stop();
    runNext();
}

void TakeRunner::stop() {
    settle_.stop();
    job_.cancel();
    for (auto& [name, entry] : entries_) {
        entry.state = entry.isKnown() ? entry.state : State::Stopped;
    }
    emit changed();
}

void TakeRunner::takeUp(const Change& change) {
    bool differs = false;
    for (const AssetChange& asset : change.diff.assets) {
        if (asset.key.kind == AssetKind::Take) {
            differs = true;
            if (asset.after) {
                entries_[asset.key.name].state = State::Waiting;
            } else {
                entries_.erase(asset.key.name);
            }
        }
    }
    for (auto& [name, entry] : entries_) {
        const bool isUntouched = entry.isKnown() && entry.check->outcome &&
                                 !entry.check->outcome->dependsOn(change.diff, change.before, change.after);
        if (!isUntouched && entry.state != State::Waiting) {
            entry.state = State::Waiting;
            differs = true;
        }
    }
    job_.cancel();
    settle_.start(restAfterEdit);
    if (differs) {
        emit changed();
    }
}

/// Short ones first, as they answer soonest.
void TakeRunner::runNext() {
    const auto next = std::ranges::min_element(entries_, {}, [&](const auto& each) {
        const Entry& entry = each.second;
        return std::pair(entry.state != State::Waiting,
                         entry.check && entry.check->outcome ? entry.check->outcome->ticks : 0);
    });
    if (next != entries_.end() && next->second.state == State::Waiting) {
        next->second.state = State::Running;
        running_ = next->first;
        job_.start([this, name = running_, project = workspace_.project()](const std::stop_token& stop,
                                                                           const BackgroundJob::Post& post) {
            if (std::optional<TakeCheck> check = checkTake(project, name, stop)) {
                post([this, name, check = std::move(*check)] { finish(name, check); });
            }
        });
    }
    emit changed();
}

void TakeRunner::finish(const std::string& name, const TakeCheck& check) {
    entries_[name] = {check.passed() ? State::Passed : State::Failed, check};
    runNext();
}

} // namespace retake
