#pragma once

#include "editor/ui/playtest/game_thread.h"
#include "runtime/game/pacer.h"

namespace retake {

/// The part of a GameThread that lives on the game's thread.
class GameThread::Driver {
public:
    explicit Driver(GameThread& shared);
    ~Driver();

    void loop();

private:
    using Clock = std::chrono::steady_clock;
    struct Devices;

    Orders awaitOrders();
    bool isToRun() const { return shared_.status_.phase == RunPhase::Running; }
    void turn(Orders& orders);
    int ticksDue(double seconds);
    void tick();
    bool receive(const std::vector<Visit>& visits);

    void begin(const Project& project, const RunPlan& plan);
    void makeRun(const Project& project, const RunPlan& plan);
    bool catchUp();

    Resume halt(const ScriptStop& stop);
    std::optional<Resume> serveAtBreakpoint();

    void followSwitches();
    void gatherOutput();
    void show(bool takeEnded, bool afterTicks = false);
    void keepHash();
    void fail(const Diagnostic& why);
    void publish(const std::function<void(RunStatus&)>& update);

    GameThread& shared_;
    std::unique_ptr<Devices> devices_;
    FrameTimer timer_;
    std::optional<RecordedRun> run_;
    Ptr<ScriptStop> halted_;
    bool wasHalted_ = false;
    Overlays shownOverlays_;
    Compositor compositor_{Compositor::suggestedThreads()};
    Surface back_;
    RunNews news_;
    Switches switches_;
    bool running_ = false;
    bool paused_ = false;
    bool soundsHeld_ = false;
    Pacer pacer_;
    Clock::time_point before_;
    Clock::time_point nextHash_;
};

} // namespace retake
