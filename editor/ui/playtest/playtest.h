#pragma once

#include "editor/ui/common/workbench.h"
#include "editor/ui/playtest/game_thread.h"

#include <QPointer>

class QLabel;

namespace retake {

class GameView;
class LiveGame;
class PlayConsole;
class Rewinder;

/// The game beside the documents, over the timeline of its run. It follows the project, and changes it only
/// to save a take.
class Playtest : public QWidget {
public:
    /// Adds itself, its commands and the console to the workbench, which owns it.
    explicit Playtest(Workbench& workbench);
    ~Playtest() override;

    /// Nothing when no game runs.
    std::optional<RunStatus> status() const;

private:
    // playtest_commands.cpp
    void addCommands();
    void addReplayMenu();
    void playLevel(bool fromCursor);
    void saveTake();
    void refreshCommands(const RunStatus& now);

    // playtest_rewinding.cpp
    void addRewindCommands();
    void connectRewinder();
    void holdForSeeking();
    void resumeAt(std::int64_t tick, bool follows, std::optional<std::int64_t> pauseAt = {});
    void bringGameToShownTick();
    bool isResuming() const;
    void takeUpKey();

    // playtest.cpp
    void layOut();
    void open();
    void takeKeys();
    void play(RunPlan plan);
    void begin(RunPlan plan);
    void takeRoom();
    void setPaused(bool paused);
    void step();
    void stop();
    void setExpanded(bool expanded);
    void giveFocusBack();

    void takeUpChange(const Change& change);
    void takeUpNews();
    void takeUpStop();
    void refresh();

    Workbench& workbench_;
    LiveGame& live_;
    Rewinder* rewinder_;
    GameView* view_;
    QLabel* title_;
    QLabel* clock_;
    PlayConsole* console_;
    QPointer<QWidget> focusBefore_;
    bool consoleWasShown_ = false;
    double share_ = 0; ///< Of the middle, as the designer last left it; 0 before the first run.

    RunPlan plan_;
    Project played_; ///< As the game has it, or will get it when it is no longer rewound.
    Diagnostics problems_;
    std::unique_ptr<GameThread> game_;
};

} // namespace retake
