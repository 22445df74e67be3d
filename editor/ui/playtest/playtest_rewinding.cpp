#include "editor/core/qt_types.h"
#include "editor/ui/playtest/game_view.h"
#include "editor/ui/playtest/gif_saver.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/playtest/play_console.h"
#include "editor/ui/playtest/playtest.h"
#include "editor/ui/playtest/recordings.h"
#include "editor/ui/playtest/rewinder.h"

#include "editor/core/wording.h"
#include <QAction>

namespace retake {

void Playtest::addRewindCommands() {
    const auto add = [this](const Command& command, const QString& advice, const std::function<void()>& run) {
        QAction* action = workbench_.addCommand(command, run);
        action->setAutoRepeat(advice.isEmpty());
        action->setToolTip((action->toolTip() + '\n' + advice).trimmed());
    };
    const auto goBack = [this](int ticks) { rewinder_->seek(rewinder_->tick() - ticks); };
    add({"play.rewind", tr("Rewind a Second"), "Play/Rewind", 1, "rewind", {"F4"}}, {},
        [goBack] { goBack(ticksPerSecond); });
    add({"play.back", tr("Step Back a Tick"), "Play/Rewind", 1, "step-back", {"Shift+F10"}}, {},
        [goBack] { goBack(1); });
    add({"play.watch", tr("Watch the Run"), "Play/Rewind", 1, "watch", {}, {}, true},
        tr("Shows it as it was, without running the game."),
        [this] { rewinder_->setWatching(!rewinder_->isWatching()); });

    add({"play.resume", tr("Play On from Here"), "Play/Rewind", 2, "continue"},
        tr("Starts a new run with your edits, and keeps this one. %1 does so too.")
            .arg(keyOf("play.pause", "F9")),
        [this] {
            if (!rewinder_->isRewound() && game_->status().replaying()) {
                rewinder_->seek(rewinder_->tick());
                resumeAt(rewinder_->tick(), false);
            }
            setPaused(false);
        });
    add({"play.follow", tr("Go On with the Same Input"), "Play/Rewind", 2, "take", {"Shift+F9"}},
        tr("Plays the rest of this run's input against your edits. Press a key to take over."), [this] {
            if (rewinder_->isRewound()) {
                resumeAt(rewinder_->tick(), true);
            }
            setPaused(false);
        });
    add({"play.retake", tr("Retake up to Here"), "Play/Rewind", 2, "repeat"},
        tr("Plays this run's input from the start against the project as it is now, as a test would."),
        [this] {
            const KeptRun& run = *rewinder_->shown();
            play({.take = "run " + std::to_string(run.number),
                  .watched = run.footage->take(),
                  .pauseAt = rewinder_->tick()});
        });
    add({"play.gif", tr("Save as GIF…"), "Play/Rewind", 4, "gif"},
        tr("Shift+drag on the timeline chooses the stretch."), [this, saver = new GifSaver(workbench_)] {
            if (game_) {
                setPaused(true);
            }
            saver->save(*rewinder_);
        });
}

void Playtest::connectRewinder() {
    connect(rewinder_, &Rewinder::changed, this, &Playtest::refresh);
    connect(rewinder_, &Rewinder::speedChanged, this, [this](double speed) {
        if (game_) {
            game_->setSpeed(speed);
        }
    });
    connect(rewinder_, &Rewinder::aboutToSeek, this, &Playtest::holdForSeeking);
    connect(rewinder_, &Rewinder::returned, this, [this] {
        if (rewinder_->hasGame()) {
            game_->apply(played_);
        }
    });
    connect(rewinder_, &Rewinder::skipRequested, this, [this](std::int64_t tick) {
        if (rewinder_->showsGamesRun()) {
            rewinder_->showGame();
            game_->skipTo(tick);
        } else {
            resumeAt(rewinder_->shown()->footage->length(), true, tick);
        }
    });
    connect(&live_, &LiveGame::tampered, this, &Playtest::bringGameToShownTick);
    connect(view_, &GameView::pointedOut, this, &Playtest::bringGameToShownTick);
    connect(view_, &GameView::pressed, this, &Playtest::takeUpKey);

    const Recordings& recordings = Recordings::of(workbench_);
    connect(&recordings, &Recordings::refreshRequested, this, [this] {
        if (game_) {
            rewinder_->follow(game_->status(), plan_);
        }
        rewinder_->share();
    });
    connect(&recordings, &Recordings::seekRequested, rewinder_, &Rewinder::seek);
    connect(&recordings, &Recordings::watchRequested, this,
            [this](const Take& take, const QString& title, std::optional<std::int64_t> tick) {
                play({.take = fromQt(title), .watched = take, .pauseAt = tick});
            });
}

/// A run that has yet to show its first frame is called off.
void Playtest::holdForSeeking() {
    if (rewinder_->hasGame()) {
        game_->setPaused(true);
        view_->releaseKeys();
        rewinder_->follow(game_->status(), plan_);
    } else if (!game_ || live_.isRunning()) {
        open();
        game_->drop();
        live_.end();
        rewinder_->loseGame();
    }
}

void Playtest::resumeAt(std::int64_t tick, bool follows, std::optional<std::int64_t> pauseAt) {
    const KeptRun& run = *rewinder_->shown();
    RunPlan plan = run.plan;
    plan.resumption = Resumption{run.footage, tick, follows};
    plan.pauseAt = pauseAt;
    console_->append(tr("Resuming run %1 at tick %2.").arg(run.number).arg(tick));
    begin(std::move(plan));
}

/// What is done to a rewound game is meant for the tick that is shown.
void Playtest::bringGameToShownTick() {
    if (rewinder_->isRewound() && !isResuming()) {
        resumeAt(rewinder_->tick(), false, rewinder_->tick());
    }
}

bool Playtest::isResuming() const {
    return rewinder_->caughtUp().has_value();
}

void Playtest::takeUpKey() {
    const RunStatus now = game_->status();
    if (isResuming()) {
        return;
    }
    if (rewinder_->isRewound() || now.phase == RunPhase::TakeEnded) {
        setPaused(false);
    } else if (now.replaying() && now.phase == RunPhase::Running) {
        game_->takeOver();
    }
}

} // namespace retake
