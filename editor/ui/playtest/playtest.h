#pragma once

#include "editor/ui/common/workbench.h"
#include "editor/ui/playtest/game_thread.h"

#include <QPointer>

class QLabel;
class QProgressBar;

namespace retake {

class GameView;
class LiveGame;
class PlayConsole;

/// The game beside the documents, shown while there is a run. It follows the project, and changes it only to
/// save a take.
class Playtest : public QWidget {
public:
    /// Adds itself, its commands and the console to the workbench, which owns it.
    explicit Playtest(Workbench& workbench);
    ~Playtest() override;

    /// Nothing when no game runs.
    std::optional<RunStatus> status() const;

private:
    void addCommands();
    void addReplayMenu();
    void layOut();

    void play(RunPlan plan);
    void playLevel(bool fromCursor);
    void takeRoom();
    void setPaused(bool paused);
    void step();
    void stop();
    void setExpanded(bool expanded);
    void giveFocusBack();
    void saveTake();
    void shareRecording();

    void takeUpChange(const Change& change);
    void takeUpNews();
    void takeUpStop();
    void refresh();

    Workbench& workbench_;
    LiveGame& live_;
    GameView* view_;
    QLabel* title_;
    QLabel* clock_;
    QProgressBar* progress_;
    PlayConsole* console_;
    QPointer<QWidget> focusBefore_;
    bool consoleWasShown_ = false;
    double share_ = 0; ///< Of the middle, as the designer last left it; 0 before the first run.

    RunPlan plan_;
    Project played_; ///< As the game last got it.
    Project begunWith_;
    int runNumber_ = 0;
    std::int64_t sharedTicks_ = 0;
    Diagnostics problems_;
    bool edited_ = false;               ///< During the run, in a way that the game could notice.
    std::optional<Take> lastRecording_; ///< Of the run that was stopped.
    std::unique_ptr<GameThread> game_;
};

} // namespace retake
