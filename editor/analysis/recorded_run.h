#pragma once

#include "editor/analysis/footage.h"
#include "runtime/game/run.h"

namespace retake {

/// Where a run goes on from an earlier one.
struct Resumption {
    Ptr<Footage> footage;
    std::int64_t tick = 0;
    bool follows = false; ///< It goes on by the earlier run's input, while that lasts.
};

/// A run with its debugger, which keeps footage of all that happens to it. Use it from one thread at a time.
class RecordedRun {
public:
    /// What steers a run. With no handler, breakpoints do not hold it.
    struct Controls {
        InputQueue* live;
        ScriptDebugger::StopHandler onStop;
    };

    /// Each throws a Failure as Run does.
    RecordedRun(const Project& project, const GameStart& start, Controls controls = {});
    RecordedRun(const Project& project, const Take& take, const std::string& file, Controls controls = {});
    /// It begins at tick 0. Do nothing else with it until `catchUp` is done.
    explicit RecordedRun(const Resumption& from, Controls controls = {});

    /// Replays one tick of the earlier run, with what was done to it there. False once there is none left.
    bool catchUp();
    /// After catching up: the first tick that was checked and found not to be what it had been.
    std::optional<std::int64_t> differsAt() const { return differsAt_; }

    /// One tick. `beforeDrawing` is called between the game's step and keeping its picture.
    void step(const std::function<void()>& beforeDrawing = {});
    void apply(const Project& next);
    /// Calls `work(World&, ScriptDebugger&)` now, and keeps a copy for resuming to call at this very point.
    /// With no `title` it only steers the debugger.
    template <class Work>
    auto intervene(const std::string& title, const Work& work) {
        note(title, work);
        return work(game().world(), debugger_);
    }
    /// From now on it goes by live input, unless it replays a take.
    void stopFollowing();

    /// The game as it is now. Outside a halt, that is also this tick's picture from then on.
    const DrawList& picture();
    /// Keeps the state's hash for resuming to check. That is done once a second in any case.
    void keepHash();
    GameOutput takeOutput();

    Run& run() { return run_; }
    Game& game() { return run_.game(); }
    ScriptDebugger& debugger() { return debugger_; }
    const std::shared_ptr<Footage>& footage() const { return footage_; }
    std::int64_t ticks() const { return run_.ticks(); }
    /// Of the input that it replays or follows; 0 with none.
    std::int64_t takeLength() const { return footage_->planned_.length(); }
    bool replaying() const { return ticks() < takeLength(); }

private:
    ScriptDebugger::StopHandler stopHandler();
    Resume halt(const ScriptStop& stop);
    void note(const std::string& title, Intervention::Work work);
    void gatherOutput();
    void draw();
    void keepTick(const InputFrame* input);

    const Intervention* nextIntervention(bool halted);
    void repeat(const Intervention& intervention);
    void check();

    Run run_;
    ScriptDebugger debugger_;
    ScriptDebugger::StopHandler onStop_;
    std::shared_ptr<Footage> footage_;
    DrawList list_;
    GameOutput output_;  ///< Its moments wait for their tick's picture.
    bool stale_ = false; ///< The game has changed since its picture was kept.
    bool halted_ = false;
    std::string lastEdit_;
    std::int64_t lastEditAt_ = 0;

    bool catchingUp_ = false;
    std::size_t repeated_ = 0; ///< How many interventions.
    bool wasStepping_ = false; ///< The debugger, at the last halt that was repeated.
    std::optional<std::int64_t> differsAt_;
};

} // namespace retake
