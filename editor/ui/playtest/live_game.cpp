#include "editor/ui/playtest/live_game.h"

#include "editor/ui/common/workbench.h"

namespace retake {
namespace {

Visit unanswered(const std::function<void(World&)>& work, bool changes) {
    return {[work](World& world) {
                work(world);
                return Reply();
            },
            changes};
}

} // namespace

LiveGame::LiveGame(Workbench& workbench) : QObject(&workbench) {}

LiveGame& LiveGame::of(Workbench& workbench) {
    auto* found = workbench.findChild<LiveGame*>({}, Qt::FindDirectChildrenOnly);
    return found ? *found : *new LiveGame(workbench);
}

void LiveGame::run(const std::function<void(World&)>& work) {
    send(unanswered(work, false));
}

void LiveGame::change(const std::function<void(World&)>& work) {
    send(unanswered(work, true));
}

void LiveGame::send(Visit visit) {
    if (running_ && visit.changes) {
        emit tampered();
    }
    if (thread_) {
        thread_->visit(std::move(visit));
    } else if (running_) {
        first_.push_back(std::move(visit));
    }
}

void LiveGame::begin(GameThread& thread, Project project, RunPlan plan) {
    thread_ = nullptr;
    running_ = true;
    emit started();
    thread_ = &thread;
    thread.begin(std::move(project), std::move(plan), std::exchange(first_, {}));
}

void LiveGame::end() {
    thread_ = nullptr;
    running_ = false;
    emit stopped();
}

} // namespace retake
