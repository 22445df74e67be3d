#pragma once

#include "editor/ui/playtest/game_thread.h"

#include <QObject>
#include <QPointer>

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
    /// Null while no game runs, and during `started`.
    GameThread* thread() const { return thread_; }

    /// Calls `look(World&)` on the game's thread, and later gives what it returned to `use` on the editor's,
    /// if `context` still lives. It must change nothing that the game can see.
    template <class Look, class Use>
    void ask(QObject* context, Look look, Use use) {
        send({[guard = QPointer(context), look, use](World& world) -> Reply {
            return [guard, use, found = look(world)] {
                if (guard) {
                    use(found);
                }
            };
        }});
    }
    /// For work that has no answer, and changes nothing that the game can see.
    void run(const std::function<void(World&)>& work);
    /// For work that changes the game. A new frame follows, and a Failure that it throws is shown to the
    /// user.
    void change(const std::function<void(World&)>& work);
    void send(Visit visit);

    // For the playtest.
    void begin(GameThread& thread, Project project, RunPlan plan);
    void end();

signals:
    /// Also for a restart. Work that is sent now runs before the first tick.
    void started();
    /// Connect this to an `ask` to follow the game. Frames that come faster than the editor takes them up
    /// share one signal.
    void frameShown();
    void stopped();
    /// The run is no longer what its input alone would give.
    void tampered();

private:
    explicit LiveGame(Workbench& workbench);

    GameThread* thread_ = nullptr;
    bool running_ = false;
    std::vector<Visit> first_;
};

} // namespace retake
