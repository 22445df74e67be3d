#include "editor/ui/playtest/game_thread.h"

#include "editor/core/edits.h"
#include "editor/core/midi.h"
#include "runtime/audio/mixer.h"
#include "runtime/game/pacer.h"
#include "runtime/game/run.h"
#include "runtime/game/save_file.h"
#include "runtime/input/controllers.h"
#include "runtime/world/sound.h"

#include <QImage>

namespace retake {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// A game that is behind, or skipping, still shows a frame and takes orders this often.
constexpr std::chrono::milliseconds longestTurn(50);
constexpr std::size_t mostWaitingLines = 1000;

/// SDL has one mixer and one set of controllers, so they go to the first window that plays.
struct Devices {
    static inline std::mutex claim;

    Devices(std::unique_lock<std::mutex> lock, const QString& folder)
        : claimed(std::move(lock)), midi(folder) {}

    std::unique_lock<std::mutex> claimed;
    MidiRenderer midi;
    Mixer mixer{
        [this](const std::string& name, const Ptr<Sound>& sound) { return midi.rendered(name, sound); }};
    Controllers controllers;
};

template <class T>
void moveOnto(std::vector<T>& target, std::vector<T>& source) {
    std::move(source.begin(), source.end(), std::back_inserter(target));
    source.clear();
}

} // namespace

QString playtestSaveFile(const QString& folder) {
    return folder.isEmpty() ? QString() : folder + "/.retake/playtest-saves.yaml";
}

/// The part that lives on the game's thread.
class GameThread::Driver {
public:
    explicit Driver(GameThread& shared) : shared_(shared) {}

    void loop() {
        for (Orders orders = awaitOrders(); !orders.quit; orders = awaitOrders()) {
            owesRecording_ = orders.record;
            try {
                turn(orders);
            } catch (const Failure& failure) {
                fail(failure.diagnostic);
            } catch (const std::exception& fault) {
                fail({"", 0, std::string("the game stopped: ") + fault.what()});
            }
            handOverRecording();
        }
    }

private:
    void handOverRecording() {
        if (std::exchange(owesRecording_, false)) {
            const bool hasTicks = run_ && run_->ticks() > 0;
            shared_.order([&] {
                shared_.recording_ = hasTicks ? std::optional(run_->recording()) : std::nullopt;
                shared_.recorded_ = true;
            });
        }
    }

    /// Returns with none when a tick is due.
    Orders awaitOrders() {
        std::unique_lock lock(shared_.mutex_);
        const auto ordered = [this] { return shared_.ordered_; };
        const bool wasRunning = run_ && running_ && shared_.status_.phase == RunPhase::Running;
        if (!wasRunning) {
            shared_.changed_.wait(lock, [&] { return ordered() || (run_ && isToRun()); });
            before_ = Clock::now();
        } else if (!shared_.switches_.skipping) {
            const Seconds spent = Clock::now() - before_;
            shared_.changed_.wait_for(lock, Seconds(pacer_.secondsToNextTick()) - spent, ordered);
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

    bool isToRun() const { return shared_.status_.phase == RunPhase::Running; }

    void turn(Orders& orders) {
        if (orders.plan) {
            begin(*orders.project, *orders.plan);
        } else if (run_ && orders.project) {
            run_->apply(std::move(*orders.project));
            debugger_->followProject();
        }
        if (!run_) {
            return;
        }
        followSwitches();
        debugger_->setObserver(switches_.timed ? &timer_ : nullptr);
        const bool changed = receive(orders.visits) || orders.project;

        const Clock::time_point now = Clock::now();
        const double passed = Seconds(now - std::exchange(before_, now)).count();
        const int due = !running_ ? orders.steps : switches_.skipping ? INT_MAX : pacer_.advance(passed);
        bool takeEnded = false;
        for (int count = 0; count < due && !takeEnded && pauseAt_ != run_->ticks(); ++count) {
            tick();
            takeEnded = run_->ticks() == run_->takeLength();
            if (std::exchange(wasHalted_, false) || (running_ && Clock::now() - now > longestTurn)) {
                break;
            }
        }
        if (pauseAt_ == run_->ticks()) {
            pauseAt_.reset();
            shared_.setPaused(true);
        }
        if (due > 0 || (changed && !running_)) {
            show(takeEnded, due > 0);
        }
    }

    /// Called by the debugger from inside a script, which waits until it returns.
    Resume halt(const ScriptStop& stop) {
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
            news_.problems.push_back({"", 0, std::string("the debugger failed: ") + fault.what()});
        }
        halted_.reset();
        wasHalted_ = true;
        timer_.skip();
        before_ = Clock::now();
        // Edits that came meanwhile are still waiting.
        shared_.order([&] { shared_.status_.stop.reset(); });
        return how.value_or(Resume::Continue);
    }

    std::optional<Resume> serveAtBreakpoint() {
        handOverRecording();
        std::unique_lock lock(shared_.mutex_);
        Orders& orders = shared_.orders_;
        shared_.changed_.wait(lock, [&] { return shared_.ordered_ || orders.quit || orders.plan; });
        if (orders.quit || orders.plan) {
            debugger_->letGo();
            return Resume::Continue;
        }
        shared_.ordered_ = false;
        switches_ = shared_.switches_;
        owesRecording_ = std::exchange(orders.record, false);
        const std::vector<Visit> visits = std::exchange(orders.visits, {});
        const std::optional<Resume> how = std::exchange(orders.resume, {});
        lock.unlock();
        if (receive(visits) && !how) {
            show(false);
        }
        return how;
    }

    /// Says whether the picture is out of date.
    bool receive(const std::vector<Visit>& visits) {
        bool changed = switches_.overlays != shownOverlays_;
        for (const Visit& visit : visits) {
            changed = changed || visit.changes;
            try {
                if (Reply reply = visit.work(run_->game().world(), *debugger_)) {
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

    void begin(const Project& project, const RunPlan& plan) {
        debugger_.reset();
        run_.reset();
        timer_ = {};
        news_ = {};
        pauseAt_ = plan.pauseAt;
        if (plan.take.empty() && !plan.watched) {
            const std::filesystem::path saves = playtestSaveFile(plan.folder).toStdU16String();
            GameStart start = plan.start;
            start.savedGame = readSaveFile(saves, news_.problems);
            if (start.savedGame["controls"].isSet()) {
                news_.printed.emplace_back("Controls are as an earlier playtest rebound them. Play > Forget "
                                           "Playtest Saves resets them.");
            }
            run_.emplace(project, start, &shared_.input_);
            run_->keepSavesIn(saves);
        } else {
            run_.emplace(project, plan.watched ? *plan.watched : require<Take>(project, plan.take),
                         AssetKey{AssetKind::Take, plan.take}.path(), &shared_.input_);
        }
        debugger_.emplace(run_->game().world(), [this](const ScriptStop& stop) { return halt(stop); });
        // A sound card can be slow to open, so the picture comes first.
        show(false);
        if (devices_) {
            devices_->mixer.stop();
        } else if (std::unique_lock claimed(Devices::claim, std::try_to_lock); claimed) {
            devices_ = std::make_unique<Devices>(std::move(claimed), plan.folder);
        }
        pacer_ = {};
        before_ = Clock::now();
    }

    void followSwitches() {
        if (devices_ && switches_.muted) {
            devices_->mixer.stop();
        }
        if (devices_ && paused_ != std::exchange(soundsHeld_, paused_)) {
            devices_->mixer.setPaused(paused_);
        }
    }

    void tick() {
        if (devices_ && switches_.hearsControllers && !run_->replaying()) {
            devices_->controllers.pump(shared_.input_, orDefaults(run_->game().project().settings->input));
        }
        const bool hadQuit = run_->quits();
        timer_.enter(&FrameTime::other);
        run_->step();
        timer_.leave();
        gatherOutput();
        if (run_->quits() && !hadQuit && !run_->replaying()) {
            news_.printed.emplace_back("The game has quit. An export would close its window here.");
            shared_.setPaused(true);
        }
    }

    void gatherOutput() {
        GameOutput output = run_->game().takeOutput();
        moveOnto(news_.problems, output.problems);
        moveOnto(news_.printed, output.log);
        if (!devices_ || switches_.muted || switches_.skipping) {
            return;
        }
        const World& world = run_->game().world();
        Diagnostics problems =
            devices_->mixer.play(world.project(), output.sounds, soundscapeOf(world.state()));
        moveOnto(news_.problems, problems);
    }

    void show(bool takeEnded, bool afterTicks = false) {
        if (back_.size() != run_->screenSize()) {
            back_ = Surface(run_->screenSize());
        }
        timer_.enter(&FrameTime::drawing);
        run_->render(back_);
        timer_.leave();
        if (const FrameTime time = timer_.take(); afterTicks && switches_.timed) {
            news_.times.push_back(time);
        }
        shownOverlays_ = switches_.overlays;
        std::vector<WorldMark> marks = marksOf(run_->game().world(), shownOverlays_);
        gatherOutput();
        if (takeEnded) {
            news_.closingLine = run_->closingLine(back_);
        }
        {
            const std::lock_guard lock(shared_.frameMutex_);
            std::swap(back_, shared_.front_);
            std::swap(marks, shared_.marks_);
        }
        const Game& game = run_->game();
        publish([&](RunStatus& status) {
            status = {takeEnded ? RunPhase::TakeEnded : status.phase,
                      game.tick(),
                      run_->takeLength(),
                      game.levelName(),
                      game.deaths(),
                      game.won(),
                      shared_.orders_.resume ? nullptr : halted_};
            shared_.news_.hasFrame = true;
            shared_.switches_.skipping = shared_.switches_.skipping && status.replaying();
        });
    }

    void fail(const Diagnostic& why) {
        debugger_.reset();
        run_.reset();
        news_.problems.push_back(why);
        publish([&](RunStatus& status) {
            status.phase = RunPhase::Failed;
            shared_.news_.failure = why;
        });
    }

    void publish(const std::function<void(RunStatus&)>& update) {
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
            waiting.printed.front() = "(lines came too fast to show them all)";
        }
        waiting.closingLine += std::exchange(news_.closingLine, {});
        if (!std::exchange(shared_.woken_, true)) {
            lock.unlock();
            shared_.wake_();
        }
    }

    GameThread& shared_;
    std::unique_ptr<Devices> devices_;
    FrameTimer timer_;
    std::optional<Run> run_;
    std::optional<ScriptDebugger> debugger_;
    Ptr<ScriptStop> halted_;
    std::optional<std::int64_t> pauseAt_;
    bool wasHalted_ = false;
    bool owesRecording_ = false;
    Overlays shownOverlays_;
    Surface back_;
    RunNews news_;
    Switches switches_;
    bool running_ = false;
    bool paused_ = false;
    bool soundsHeld_ = false;
    Pacer pacer_;
    Clock::time_point before_;
};

GameThread::GameThread(std::function<void()> wake)
    : wake_(std::move(wake)), thread_([this] { Driver(*this).loop(); }) {}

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
        switches_.skipping = plan.pauseAt.has_value();
        orders_ = {std::move(plan), std::move(project), std::move(visits)};
        status_ = {};
        news_ = {};
    });
}

void GameThread::visit(Visit visit) {
    order([&] { orders_.visits.push_back(std::move(visit)); });
}

void GameThread::apply(Project project) {
    order([&] { orders_.project = std::move(project); });
}

void GameThread::setPaused(bool paused) {
    order([&] {
        if (status_.phase != RunPhase::Failed) {
            status_.phase = paused ? RunPhase::Paused : RunPhase::Running;
        }
        switches_.skipping = false;
    });
}

void GameThread::step() {
    setPaused(true);
    order([this] { ++orders_.steps; });
}

void GameThread::skipToEndOfTake() {
    order([this] {
        if (status_.replaying() && status_.phase != RunPhase::Failed) {
            status_.phase = RunPhase::Running;
            switches_.skipping = true;
        }
    });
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

void GameThread::withFrame(const std::function<void(const QImage&)>& use) const {
    withFrame([&](const QImage& frame, const std::vector<WorldMark>&) { use(frame); });
}

void GameThread::withFrame(
    const std::function<void(const QImage&, const std::vector<WorldMark>&)>& use) const {
    const std::lock_guard lock(frameMutex_);
    const auto* bytes = reinterpret_cast<const uchar*>(front_.pixels());
    use(bytes ? QImage(bytes, front_.size().x, front_.size().y, front_.pitch(),
                       QImage::Format_ARGB32_Premultiplied)
              : QImage(),
        marks_);
}

std::optional<Take> GameThread::recording() {
    order([this] {
        orders_.record = true;
        recorded_ = false;
    });
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return recorded_; });
    return std::exchange(recording_, {});
}

} // namespace retake
