#pragma once

#include "editor/analysis/footage_gif.h"
#include "editor/ui/playtest/game_thread.h"

#include <QElapsedTimer>
#include <QTimer>

namespace retake {

class Recordings;

/// Such as "3.2 s" or "12:03.2".
QString timeText(std::int64_t ticks);

struct KeptRun {
    int number = 0;
    RunPlan plan;
    std::shared_ptr<Footage> footage;
};

/// The runs of a window, and which tick of which is shown. It draws earlier ticks from their footage, on the
/// editor's thread; the game has no part in that.
class Rewinder : public QObject {
    Q_OBJECT

public:
    /// What the pictures of all runs but the newest may take together.
    static constexpr std::size_t mostEarlierBytes = std::size_t(64) << 20;

    Rewinder(Recordings& recordings, QObject* parent);

    /// Oldest first.
    const std::vector<KeptRun>& runs() const { return runs_; }
    /// Null before the first.
    const KeptRun* shown() const { return runs_.empty() ? nullptr : &runs_[shown_]; }
    std::int64_t tick() const { return tick_; }
    /// Whether `frame` is to be shown in place of the game's.
    bool isRewound() const { return rewound_; }
    /// Black where the picture has been forgotten.
    const Surface& frame() const { return frame_; }
    bool hasPicture() const { return hasPicture_; }
    /// Whether the game's thread has any of the runs, and whether it has the shown one.
    bool hasGame() const { return hasGame_; }
    bool showsGamesRun() const { return hasGame_ && shown_ + 1 == runs_.size(); }
    /// While a new game is brought to `tick`, how far it has got.
    std::optional<std::int64_t> caughtUp() const { return caughtUp_; }

    void seek(std::int64_t tick);
    /// Shows the end of `runs()[position]`.
    void choose(std::size_t position);
    /// Plays the pictures, from the start if the end is shown.
    void setWatching(bool watching);
    bool isWatching() const { return watching_.isActive(); }
    void setSpeed(double speed);
    double speed() const { return speed_; }
    void select(std::optional<TickRange> ticks);
    std::optional<TickRange> selection() const { return selection_; }

    // For the playtest.
    /// The game's thread has given up its run. If it `resumes`, what is shown stays until the new one is
    /// there.
    void loseGame(bool resumes = false);
    /// Takes up what the game's thread says of the run that it was last given.
    void follow(const RunStatus& status, const RunPlan& plan);
    /// Goes to where the game is, if there is one.
    void showGame();
    /// Brings the recordings up to the last tick.
    void share();

signals:
    void changed();
    void speedChanged(double speed);
    /// The game is to be paused, and the view open.
    void aboutToSeek();
    /// The game's own frame is shown again.
    void returned();
    /// That tick is planned, but has not been played.
    void skipRequested(std::int64_t tick);

private:
    void add(const RunPlan& plan, const std::shared_ptr<Footage>& footage);
    void show(std::int64_t tick);
    void watch();

    Recordings& recordings_;
    std::vector<KeptRun> runs_;
    std::size_t shown_ = 0;
    std::int64_t tick_ = 0;
    bool rewound_ = false;
    bool hasGame_ = false; ///< Its run is the last.
    std::optional<std::int64_t> caughtUp_;
    std::int64_t sharedLength_ = 0;
    std::optional<TickRange> selection_;

    Compositor compositor_;
    Surface frame_;
    bool hasPicture_ = false;

    double speed_ = 1;
    QTimer watching_;
    QElapsedTimer sinceWatched_;
    double watchedTo_ = 0; ///< A tick, with a fraction.
};

} // namespace retake
