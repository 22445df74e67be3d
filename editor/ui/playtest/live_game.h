#pragma once

#include "editor/ui/playtest/game_thread.h"

#include <QObject>
#include <QPointer>
#include <QTimer>

namespace retake {

class Workbench;

/// The playtest's game, for features that watch or tune it. Work is sent to the game's thread, where it runs
/// between two ticks or at a breakpoint, and may do what a script may. It must hold copies, never a widget.
/// Work that is sent while no game runs, or that a restart overtakes, is dropped.
class LiveGame : public QObject {
    Q_OBJECT

public:
    /// Each workbench has one.
    static LiveGame& of(Workbench& workbench);

    bool isRunning() const { return running_; }
    /// Whether it goes on from an earlier run, whose entities and tuning it then has.
    bool isResumed() const { return resumed_; }

    /// Calls `look(World&)` on the game's thread, and later gives what it returned to `use` on the editor's,
    /// if `context` still lives. It must change nothing that the game can see. `look` may take the
    /// ScriptDebugger as a second argument.
    template <class Look, class Use>
    void ask(QObject* context, Look look, Use use) {
        send({[guard = QPointer(context), look, use](World& world, ScriptDebugger& debugger) -> Reply {
            const auto find = [&] {
                if constexpr (std::is_invocable_v<const Look&, World&>) {
                    return look(world);
                } else {
                    return look(world, debugger);
                }
            };
            return [guard, use, found = find()] {
                if (guard) {
                    use(found);
                }
            };
        }});
    }
    /// For work that has no answer, and changes nothing that the game can see.
    void run(const std::function<void(World&)>& work);
    /// For work that changes the game. A new frame follows, and a Failure that it throws is shown to the
    /// user. Resuming a run does the work again, without the reply.
    void change(const std::function<void(World&)>& work);
    /// As `run`.
    void debug(const std::function<void(ScriptDebugger&)>& work);
    /// Runs Lua, and gives what it returned to `use`, if `context` still lives.
    void execute(QObject* context, DebugScope scope, const QString& source,
                 const std::function<void(const std::vector<DebugValue>&)>& use);

    /// Null unless scripts are stopped. It outlasts a step for a moment, so that stepping does not flicker.
    const ScriptStop* stop() const { return stop_.get(); }
    void resume(Resume how);
    /// The chosen one of the stop's stack, or null.
    const StackFrame* frame() const { return stop_ ? &stop_->stack[frame_] : nullptr; }
    void chooseFrame(int frame);
    Handle picked() const { return overlays_.picked; }
    void pick(Handle entity);
    DebugScope scope() const { return {stop_ ? frame_ : -1, picked()}; }

    void setOverlay(bool Overlays::*overlay, bool shown);
    /// Whether `timed` is emitted. Timing costs a little for each call of a script.
    void setTimed(bool timed);

    // For the playtest.
    void begin(GameThread& thread, Project project, RunPlan plan);
    void end();
    void takeUp(const RunNews& news);

signals:
    /// Also for a restart or a resumed run. Work that is sent now runs before the first tick that it plays.
    void started();
    /// Connect this to an `ask` to follow the game. Frames that come faster than the editor takes them up
    /// share one signal.
    void frameShown();
    void stopped();
    /// Work that changes the game is about to be sent.
    void tampered();
    void stopChanged();
    /// Another stop, frame or entity.
    void scopeChanged();
    void frameChosen();
    void entityPicked();
    void timed(const retake::FrameTime& time);

private:
    explicit LiveGame(Workbench& workbench);

    void send(Visit visit);
    void setStop(Ptr<ScriptStop> stop);

    GameThread* thread_ = nullptr; ///< Null while no game runs, and during `started`.
    bool running_ = false;
    bool resumed_ = false;
    std::vector<Visit> first_;
    Ptr<ScriptStop> stop_;
    QTimer stepping_;
    int frame_ = 0;
    Overlays overlays_;
    bool timed_ = false;
};

} // namespace retake
