#pragma once

#include "editor/analysis/recorded_run.h"
#include "editor/ui/playtest/frame_timer.h"
#include "runtime/input/input_queue.h"
#include "runtime/world/inspection.h"

#include <QString>

#include <condition_variable>
#include <thread>

class QImage;

namespace retake {

/// How a run begins.
struct RunPlan {
    GameStart start;
    std::string take; ///< The name of a take to replay, which then decides the start.
    QString folder;   ///< The project's, for saved games and MIDI. With none, neither is kept.
    /// Replayed in place of the project's take of that name.
    std::optional<Take> watched;
    /// The tick to go straight to, and pause at.
    std::optional<std::int64_t> pauseAt;
    /// Of a run that began as the rest of this plan says.
    std::optional<Resumption> resumption;
};

QString playtestSaveFile(const QString& folder);

enum class RunPhase {
    Running,
    Paused,
    TakeEnded, ///< Waits for someone to take over.
    Failed     ///< The game could not start or go on.
};

/// As of the frame that is shown.
struct RunStatus {
    RunPhase phase = RunPhase::Running;
    std::int64_t ticks = 0;
    std::int64_t takeLength = 0;
    std::string level;
    int deaths = 0;
    bool won = false;
    Ptr<ScriptStop> stop; ///< Null unless the debugger holds the game up, in the middle of a tick.
    std::shared_ptr<Footage> footage; ///< Null until the run's first frame.
    std::int64_t caughtUp = 0;        ///< How far a resumed run has been replayed, until its first frame.

    bool replaying() const { return ticks < takeLength; }
};

/// What is left to do on the editor's thread. May be empty.
using Reply = std::function<void()>;

/// Work for the game's thread.
struct Visit {
    std::function<Reply(World&, ScriptDebugger&)> work;
    /// What the timeline calls it. Empty unless it changes the game, which is then drawn again.
    std::string change;
    /// It sets where the debugger stops. Resuming repeats such work, and work that changes the game.
    bool steers = false;
};

/// What a game has said.
struct RunNews {
    Diagnostics problems;
    std::vector<std::string> printed;
    /// Of a take that has just ended, as `retake play --headless` prints it.
    std::string closingLine;
    std::optional<Diagnostic> failure; ///< Why the run is over. It is among the problems too.
    std::vector<Reply> replies;
    Diagnostics refusals; ///< What visits threw, and a resumed run that is not what it was.
    std::vector<FrameTime> times;
    bool hasFrame = false;
};

/// Runs a game, with its sound and controllers, on a thread of its own. Call it from one other thread. Orders
/// take effect between two ticks. At a breakpoint only edits and ticks wait for that.
class GameThread {
public:
    /// `wake` is called on the game's thread when there is a new frame or news, and then not again until
    /// `takeNews`.
    explicit GameThread(std::function<void()> wake);
    /// Waits for the tick under way.
    ~GameThread();

    /// Ends the run before it, if any, whose last frame stays until there is a new one. `visits` come before
    /// the first tick. A resumed run takes up `project` and the visits once it has caught up.
    void begin(Project project, RunPlan plan, std::vector<Visit> visits = {});
    /// Ends the run, also one that is catching up, and begins no other.
    void drop();
    void visit(Visit visit);
    /// Of several that arrive within one tick, only the last is applied.
    void apply(Project project);
    void setPaused(bool paused);
    /// Pauses, and runs one tick.
    void step();
    /// Replays the take up to that tick at full speed, in silence, and waits there.
    void skipTo(std::int64_t tick);
    /// A resumed run stops following the earlier one's input.
    void takeOver();
    /// A whole number of times real time, or less than 1.
    void setSpeed(double speed);
    /// Goes on from a breakpoint, and ends a pause.
    void resume(Resume how);
    void setOverlays(const Overlays& overlays);
    void setTimed(bool timed);
    void setMuted(bool muted);
    void setHearsControllers(bool hears);
    InputQueue& input() { return input_; }

    RunStatus status() const;
    RunNews takeNews();
    /// With the overlays that belong to it. The image is the game's own surface, and is valid only during the
    /// call. Null before the first frame.
    void withFrame(const std::function<void(const QImage&, const std::vector<WorldMark>&)>& use) const;

private:
    class Driver;

    /// Each is carried out once.
    struct Orders {
        std::optional<RunPlan> plan;
        std::optional<Project> project; ///< A plan without one only ends the run.
        std::vector<Visit> visits;
        std::optional<Resume> resume;
        int steps = 0;
        bool takeOver = false;
        bool quit = false;
    };
    /// Each holds until it is changed.
    struct Switches {
        std::optional<std::int64_t> skipTo;
        double speed = 1;
        bool muted = false;
        bool hearsControllers = true;
        bool timed = false;
        Overlays overlays;
    };

    void order(const std::function<void()>& change);

    std::function<void()> wake_;
    InputQueue input_;

    mutable std::mutex frameMutex_;
    Surface front_;
    std::vector<WorldMark> marks_;

    mutable std::mutex mutex_; ///< Guards all below but the thread.
    std::condition_variable changed_;
    bool ordered_ = false;
    Orders orders_;
    Switches switches_;
    RunStatus status_;
    RunNews news_;
    bool woken_ = false;

    std::thread thread_;
};

} // namespace retake
