#include "editor/ui/playtest/game_thread.h"

#include "editor/core/images.h"
#include "editor/ui/playtest/game_driver.h"
#include "runtime/audio/sound_device.h"

namespace retake {

QString playtestSaveFile(const QString& folder) {
    return folder.isEmpty() ? QString() : folder + "/.retake/playtest-saves.yaml";
}

GameThread::GameThread(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] {
          Driver(*this).loop();
          leaveSdl();
      }) {}

GameThread::~GameThread() {
    order([this] { orders_.quit = true; });
    thread_.join();
}

void GameThread::order(const std::function<void()>& change) {
    const std::lock_guard lock(mutex_);
    change();
    ordered_ = true;
    changed_.notify_all();
}

void GameThread::begin(Project project, RunPlan plan, std::vector<Visit> visits) {
    order([&] {
        switches_.skipTo = plan.pauseAt;
        orders_ = {std::move(plan), std::move(project), std::move(visits)};
        status_ = {};
        news_ = {};
    });
}

void GameThread::drop() {
    order([this] {
        orders_ = {RunPlan()};
        status_ = {RunPhase::Paused};
        news_ = {};
    });
}

void GameThread::visit(Visit visit) {
    order([&] { orders_.visits.push_back(std::move(visit)); });
}

void GameThread::apply(Project project) {
    order([&] {
        if (!orders_.plan || orders_.project) {
            orders_.project = std::move(project);
        }
    });
}

void GameThread::setPaused(bool paused) {
    order([&] {
        if (status_.phase != RunPhase::Failed) {
            status_.phase = paused ? RunPhase::Paused : RunPhase::Running;
        }
        switches_.skipTo.reset();
    });
}

void GameThread::step() {
    setPaused(true);
    order([this] { ++orders_.steps; });
}

void GameThread::skipTo(std::int64_t tick) {
    order([&] {
        if (status_.replaying() && status_.phase != RunPhase::Failed) {
            status_.phase = RunPhase::Running;
            switches_.skipTo = tick;
        }
    });
}

void GameThread::takeOver() {
    order([this] { orders_.takeOver = true; });
}

void GameThread::setSpeed(double speed) {
    order([&] { switches_.speed = speed; });
}

void GameThread::resume(Resume how) {
    order([&] {
        if (std::exchange(status_.stop, nullptr)) {
            orders_.resume = how;
            status_.phase = RunPhase::Running;
        }
    });
}

void GameThread::setOverlays(const Overlays& overlays) {
    order([&] { switches_.overlays = overlays; });
}

void GameThread::setTimed(bool timed) {
    order([&] { switches_.timed = timed; });
}

void GameThread::setMuted(bool muted) {
    order([&] { switches_.muted = muted; });
}

void GameThread::setHearsControllers(bool hears) {
    order([&] { switches_.hearsControllers = hears; });
}

RunStatus GameThread::status() const {
    const std::lock_guard lock(mutex_);
    return status_;
}

RunNews GameThread::takeNews() {
    const std::lock_guard lock(mutex_);
    woken_ = false;
    return std::exchange(news_, {});
}

void GameThread::withFrame(
    const std::function<void(const QImage&, const std::vector<WorldMark>&)>& use) const {
    const std::lock_guard lock(frameMutex_);
    use(front_.pixels() ? viewOf(front_) : QImage(), marks_);
}

} // namespace retake
