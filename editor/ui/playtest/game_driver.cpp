#include "editor/ui/playtest/game_driver.h"

#include "editor/core/edits.h"
#include "editor/core/midi.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "runtime/audio/mixer.h"
#include "runtime/game/save_file.h"
#include "runtime/input/controllers.h"
#include "runtime/world/sound.h"

namespace retake {
namespace {

using Seconds = std::chrono::duration<double>;

/// A game that is behind, or skipping, still shows a frame and takes orders this often.
constexpr std::chrono::milliseconds longestTurn(50);
constexpr std::size_t mostWaitingLines = 1000;

template <class T>
void moveOnto(std::vector<T>& target, std::vector<T>& source) {
    std::move(source.begin(), source.end(), std::back_inserter(target));
    source.clear();
}

} // namespace

/// SDL has one mixer and one set of controllers, so they go to the first window that plays.
struct GameThread::Driver::Devices {
    static inline std::mutex claim;

    Devices(std::unique_lock<std::mutex> lock, const QString& folder)
        : claimed(std::move(lock)), midi(folder) {}

    std::unique_lock<std::mutex> claimed;
    MidiRenderer midi;
    Mixer mixer{
        [this](const std::string& name, const Ptr<Sound>& sound) { return midi.rendered(name, sound); }};
    Controllers controllers;
};

GameThread::Driver::Driver(GameThread& shared) : shared_(shared) {}

GameThread::Driver::~Driver() = default;

void GameThread::Driver::loop() {
    for (Orders orders = awaitOrders(); !orders.quit; orders = awaitOrders()) {
        try {
            turn(orders);
        } catch (const Failure& failure) {
            fail(failure.diagnostic);
        } catch (const std::exception& fault) {
            fail({"", 0, std::string(fromQt(tr("the game stopped: "))) + fault.what()});
        }
    }
}

/// Returns with none when a tick is due.
GameThread::Orders GameThread::Driver::awaitOrders() {
    std::unique_lock lock(shared_.mutex_);
    const auto ordered = [this] { return shared_.ordered_; };
    const bool wasRunning = run_ && running_ && shared_.status_.phase == RunPhase::Running;
    if (!wasRunning) {
        shared_.changed_.wait(lock, [&] { return ordered() || (run_ && isToRun()); });
        before_ = Clock::now();
    } else if (!shared_.switches_.skipTo) {
        const Seconds spent = Clock::now() - before_;
        const Seconds toNextTick(pacer_.secondsToNextTick() / std::min(shared_.switches_.speed, 1.0));
        shared_.changed_.wait_for(lock, toNextTick - spent, ordered);
    }
    if (switches_.hearsControllers && !shared_.switches_.hearsControllers) {
        shared_.input_.releaseAll();
    }
    switches_ = shared_.switches_;
    running_ = isToRun();
    paused_ = shared_.status_.phase == RunPhase::Paused;
    shared_.ordered_ = false;
    return std::exchange(shared_.orders_, {});
}

void GameThread::Driver::turn(Orders& orders) {
    if (orders.plan) {
        run_.reset();
        if (devices_) {
            devices_->mixer.stop();
        }
        if (orders.project) {
            begin(*orders.project, *orders.plan);
        }
    } else if (run_ && orders.project) {
        run_->apply(*orders.project);
    }
    if (!run_) {
        return;
    }
    if (orders.takeOver) {
        run_->stopFollowing();
    }
    followSwitches();
    run_->debugger().setObserver(switches_.timed ? &timer_ : nullptr);
    const bool changed = receive(orders.visits) || orders.project;

    const Clock::time_point now = Clock::now();
    const double passed = Seconds(now - std::exchange(before_, now)).count();
    const int due = running_ ? ticksDue(passed) : orders.steps;
    bool takeEnded = false;
    for (int count = 0; count < due && !takeEnded; ++count) {
        tick();
        takeEnded = run_->ticks() == run_->takeLength();
        if (std::exchange(wasHalted_, false) || (running_ && Clock::now() - now > longestTurn)) {
            break;
        }
    }
    if (due > 0 || (running_ ? switches_.skipTo.has_value() : changed)) {
        show(takeEnded, due > 0);
        keepHash();
    }
}

int GameThread::Driver::ticksDue(double seconds) {
    if (switches_.skipTo) {
        return int(std::clamp<std::int64_t>(*switches_.skipTo - run_->ticks(), 0, INT_MAX));
    }
    // A faster game shows no more frames.
    return pacer_.advance(seconds * std::min(switches_.speed, 1.0)) * int(std::max(switches_.speed, 1.0));
}

void GameThread::Driver::tick() {
    if (devices_ && switches_.hearsControllers && !run_->replaying()) {
        devices_->controllers.pump(shared_.input_, orDefaults(run_->game().project().settings->input));
    }
    const bool hadQuit = run_->run().quits();
    timer_.enter(&FrameTime::other);
    run_->step([this] {
        timer_.leave();
        timer_.enter(&FrameTime::drawing);
    });
    timer_.leave();
    gatherOutput();
    if (run_->run().quits() && !hadQuit && !run_->replaying()) {
        news_.printed.emplace_back(fromQt(tr("The game has quit. An export would close its window here.")));
        shared_.setPaused(true);
    }
}

/// Says whether the picture is out of date.
bool GameThread::Driver::receive(const std::vector<Visit>& visits) {
    bool changed = switches_.overlays != shownOverlays_;
    for (const Visit& visit : visits) {
        changed = changed || !visit.change.empty();
        try {
            Reply reply = visit.steers || !visit.change.empty()
                              ? run_->intervene(visit.change, visit.work)
                              : visit.work(run_->game().world(), run_->debugger());
            if (reply) {
                news_.replies.push_back(std::move(reply));
            }
        } catch (const Failure& failure) {
            news_.refusals.push_back(failure.diagnostic);
        }
    }
    if (!news_.replies.empty() || !news_.refusals.empty()) {
        gatherOutput();
        publish([](RunStatus&) {});
    }
    return changed;
}

void GameThread::Driver::begin(const Project& project, const RunPlan& plan) {
    timer_ = {};
    news_ = {};
    makeRun(project, plan);
    if (plan.resumption) {
        if (!catchUp()) {
            run_.reset();
            return;
        }
        run_->apply(project);
    }
    if (plan.take.empty() && !plan.watched) {
        run_->run().keepSavesIn(playtestSaveFile(plan.folder).toStdU16String());
    }
    // A sound card can be slow to open, so the picture comes first.
    show(false);
    if (std::unique_lock claimed(Devices::claim, std::defer_lock); !devices_ && claimed.try_lock()) {
        devices_ = std::make_unique<Devices>(std::move(claimed), plan.folder);
    }
    pacer_ = {};
    before_ = Clock::now();
}

void GameThread::Driver::makeRun(const Project& project, const RunPlan& plan) {
    const RecordedRun::Controls controls{&shared_.input_,
                                         [this](const ScriptStop& stop) { return halt(stop); }};
    const AssetKey key{AssetKind::Take, plan.take};
    if (plan.resumption) {
        run_.emplace(*plan.resumption, controls);
    } else if (plan.watched) {
        run_.emplace(project, *plan.watched, project.slot(key) ? key.path() : plan.take, controls);
    } else if (!plan.take.empty()) {
        run_.emplace(project, require<Take>(project, plan.take), key.path(), controls);
    } else {
        GameStart start = plan.start;
        start.savedGame = readSaveFile(playtestSaveFile(plan.folder).toStdU16String(), news_.problems);
        if (start.savedGame["controls"].isSet()) {
            news_.printed.emplace_back(
                fromQt(tr("Controls are as an earlier playtest rebound them. Play > Forget "
                          "Playtest Saves resets them.")));
        }
        run_.emplace(project, start, controls);
    }
}

/// False if it was called off. Other orders wait meanwhile.
bool GameThread::Driver::catchUp() {
    for (Clock::time_point told = Clock::now(); run_->catchUp();) {
        if (Clock::now() - told > longestTurn) {
            told = Clock::now();
            publish([this](RunStatus& status) { status.caughtUp = run_->ticks(); });
            const std::lock_guard lock(shared_.mutex_);
            if (shared_.orders_.plan || shared_.orders_.quit) {
                return false;
            }
        }
    }
    if (const std::optional<std::int64_t> tick = run_->differsAt()) {
        const std::string why = fromQt(tr("The resumed game is not what it was, by tick %1. A watch "
                                          "expression that changes the game can cause that.")
                                           .arg(QString::number(*tick)));
        news_.printed.push_back(why);
        news_.refusals.push_back({"", 0, why, Severity::Warning});
    }
    return true;
}

/// Called by the debugger from inside a script, which waits until it returns.
Resume GameThread::Driver::halt(const ScriptStop& stop) {
    shared_.input_.releaseAll();
    paused_ = true;
    halted_ = share(ScriptStop(stop));
    std::optional<Resume> how;
    try {
        followSwitches();
        show(false);
        while (!how) {
            how = serveAtBreakpoint();
        }
    } catch (const std::exception& fault) {
        news_.problems.push_back({"", 0, std::string(fromQt(tr("the debugger failed: "))) + fault.what()});
    }
    halted_.reset();
    wasHalted_ = true;
    timer_.skip();
    before_ = Clock::now();
    // Edits that came meanwhile are still waiting.
    shared_.order([&] { shared_.status_.stop.reset(); });
    return how.value_or(Resume::Continue);
}

std::optional<Resume> GameThread::Driver::serveAtBreakpoint() {
    std::unique_lock lock(shared_.mutex_);
    Orders& orders = shared_.orders_;
    shared_.changed_.wait(lock, [&] { return shared_.ordered_ || orders.quit || orders.plan; });
    if (orders.quit || orders.plan) {
        run_->debugger().letGo();
        return Resume::Continue;
    }
    shared_.ordered_ = false;
    switches_ = shared_.switches_;
    const std::vector<Visit> visits = std::exchange(orders.visits, {});
    const std::optional<Resume> how = std::exchange(orders.resume, {});
    lock.unlock();
    if (receive(visits) && !how) {
        show(false);
    }
    return how;
}

void GameThread::Driver::followSwitches() {
    if (devices_ && switches_.muted) {
        devices_->mixer.stop();
    }
    if (devices_ && paused_ != std::exchange(soundsHeld_, paused_)) {
        devices_->mixer.setPaused(paused_);
    }
}

void GameThread::Driver::gatherOutput() {
    GameOutput output = run_->takeOutput();
    moveOnto(news_.problems, output.problems);
    moveOnto(news_.printed, output.log);
    if (!devices_ || switches_.muted || switches_.skipTo) {
        return;
    }
    const World& world = run_->game().world();
    Diagnostics problems = devices_->mixer.play(world.project(), output.sounds, soundscapeOf(world.state()));
    moveOnto(news_.problems, problems);
}

void GameThread::Driver::show(bool takeEnded, bool afterTicks) {
    if (back_.size() != run_->run().screenSize()) {
        back_ = Surface(run_->run().screenSize());
    }
    timer_.enter(&FrameTime::drawing);
    compositor_.draw(run_->picture(), back_);
    timer_.leave();
    if (const FrameTime time = timer_.take(); afterTicks && switches_.timed) {
        news_.times.push_back(time);
    }
    shownOverlays_ = switches_.overlays;
    std::vector<WorldMark> marks = marksOf(run_->game().world(), shownOverlays_);
    gatherOutput();
    if (takeEnded) {
        news_.closingLine = run_->run().closingLine(back_);
    }
    {
        const std::lock_guard lock(shared_.frameMutex_);
        std::swap(back_, shared_.front_);
        std::swap(marks, shared_.marks_);
    }
    const Game& game = run_->game();
    publish([&](RunStatus& status) {
        std::optional<std::int64_t>& skipTo = shared_.switches_.skipTo;
        if (skipTo && (takeEnded || game.tick() >= *skipTo)) {
            skipTo.reset();
            status.phase = RunPhase::Paused;
        }
        status = {takeEnded ? RunPhase::TakeEnded : status.phase,
                  game.tick(),
                  run_->takeLength(),
                  game.levelName(),
                  game.deaths(),
                  game.won(),
                  shared_.orders_.resume ? nullptr : halted_,
                  run_->footage()};
        shared_.news_.hasFrame = true;
    });
}

/// For every frame that is shown, as long as that takes less than a tenth of the time.
void GameThread::Driver::keepHash() {
    if (const Clock::time_point now = Clock::now(); run_->ticks() > 0 && now >= nextHash_) {
        run_->keepHash();
        nextHash_ = now + 10 * (Clock::now() - now);
    }
}

void GameThread::Driver::fail(const Diagnostic& why) {
    run_.reset();
    news_.problems.push_back(why);
    publish([&](RunStatus& status) {
        status.phase = RunPhase::Failed;
        shared_.news_.failure = why;
    });
}

void GameThread::Driver::publish(const std::function<void(RunStatus&)>& update) {
    std::unique_lock lock(shared_.mutex_);
    if (shared_.orders_.plan) {
        return;
    }
    update(shared_.status_);
    RunNews& waiting = shared_.news_;
    moveOnto(waiting.problems, news_.problems);
    moveOnto(waiting.printed, news_.printed);
    moveOnto(waiting.times, news_.times);
    moveOnto(waiting.replies, news_.replies);
    moveOnto(waiting.refusals, news_.refusals);
    if (waiting.printed.size() > mostWaitingLines) {
        waiting.printed.erase(waiting.printed.begin(), waiting.printed.end() - mostWaitingLines);
        waiting.printed.front() = fromQt(tr("(lines came too fast to show them all)"));
    }
    waiting.closingLine += std::exchange(news_.closingLine, {});
    if (!std::exchange(shared_.woken_, true)) {
        lock.unlock();
        shared_.wake_();
    }
}

} // namespace retake
