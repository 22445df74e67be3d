#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/playtest/playtest.h"
#include "editor/ui/playtest/rewinder.h"

#include <QFile>
#include <QMenu>
#include <QToolButton>

namespace retake {

void Playtest::addCommands() {
    const auto add = [this](const Command& command, const std::function<void()>& run) {
        QAction* action = workbench_.addCommand(command, run);
        action->setAutoRepeat(command.id == "play.step");
    };
    add({"play.start", tr("Play"), "Play", 0, "play", {"F5"}}, [this] { playLevel(false); });
    add({"play.here", tr("Play from the Cursor"), "Play", 0, "play-here", {"F6"}, AssetKind::Level},
        [this] { playLevel(true); });
    add({"play.pause", tr("Pause"), "Play", 1, "pause", {"F9"}, {}, true}, [this] {
        setPaused(rewinder_->isWatching() || (game_->status().phase == RunPhase::Running && !live_.stop()));
    });
    add({"play.step", tr("Step a Tick"), "Play", 1, "step", {"F10"}}, [this] { step(); });
    add({"play.restart", tr("Restart"), "Play", 1, "restart", {"Ctrl+Shift+F5"}}, [this] {
        const RunPlan& plan = rewinder_->isRewound() ? rewinder_->shown()->plan : plan_;
        play({.start = plan.start, .take = plan.take, .watched = plan.watched});
    });
    add({"play.stop", tr("Stop"), "Play", 1, "stop", {"Shift+F5"}}, [this] { stop(); });
    add({"play.record", tr("Save as Take…"), "Play", 2, "record", {"F7"}}, [this] { saveTake(); });
    add({"play.take", tr("Replay This Take"), "Play/Replay", 2, "take", {}, AssetKind::Take},
        [this] { play({.take = workbench_.tabs().frontKey()->name}); });
    add({"play.skip", tr("Skip to the End of the Take"), "Play", 2, "skip", {"F8"}},
        [this] { game_->skipTo(game_->status().takeLength); });
    add({"play.expand", tr("Give the Game All the Room"), "Play", 3, "expand", {"F11"}, {}, true},
        [this] { setExpanded(!workbench_.tabs().isHidden()); });
    workbench_.addCommand({"play.forget_saves", tr("Forget Playtest Saves"), "Play", 3, "trash"}, [this] {
        // A running game would write them again.
        if (game_) {
            stop();
        }
        QFile::remove(playtestSaveFile(workbench_.workspace().folder()));
        workbench_.notify(tr("The next playtest starts with no saved game, high scores or chosen controls."));
    });
    add({"play.mute", tr("Mute"), "Play", 3, "sound", {}, {}, true}, [this] {
        QAction* mute = workbench_.command("play.mute");
        mute->setIcon(icon(mute->isChecked() ? "mute" : "sound"));
        if (game_) {
            game_->setMuted(mute->isChecked());
        }
    });
}

/// Lists the project's takes under the command for the one in front.
void Playtest::addReplayMenu() {
    QAction* command = workbench_.command("play.take");
    QMenu* menu = nullptr;
    for (QObject* holder : command->associatedObjects()) {
        menu = menu ? menu : qobject_cast<QMenu*>(holder);
    }
    menu->setObjectName("replayMenu");
    menu->addSeparator();
    connect(menu, &QMenu::aboutToShow, this, [this, menu, fixed = menu->actions().size()] {
        qDeleteAll(menu->actions().mid(fixed));
        for (const std::string& name : workbench_.project().names(AssetKind::Take)) {
            menu->addAction(toQt(name).replace('&', "&&"), this, [this, name] { play({.take = name}); });
        }
        if (menu->actions().size() == fixed) {
            menu->addAction(tr("No takes yet: play, then Save as Take"))->setEnabled(false);
        }
    });
}

void Playtest::playLevel(bool fromCursor) {
    RunPlan plan;
    if (const LevelFocus* focus = workbench_.levelFocus()) {
        plan.start.level = focus->levelName();
        if (fromCursor) {
            // From a menu or a button the cursor is elsewhere.
            const Vec2 middle = (focus->viewport.min + focus->viewport.max) * 0.5;
            plan.start.position = Vec2::of(focus->pointer.value_or(middle).rounded());
            const Level& level = focus->level();
            // Out there the player would only fall and die, again and again.
            if (!level.props->endless && !Box::of(level.bounds()).contains(*plan.start.position)) {
                plan.start.position.reset();
                workbench_.notify(
                    tr("The cursor is outside the level, so the player starts where it was placed."));
            }
        }
    } else if (const Document* page = workbench_.document()) {
        // The screen page says which level it shows.
        plan.start.level = fromQt(page->property("level").toString());
    }
    play(std::move(plan));
}

void Playtest::saveTake() {
    const bool wasRunning =
        rewinder_->hasGame() && game_->status().phase == RunPhase::Running && !live_.stop();
    if (wasRunning) {
        setPaused(true);
    }
    if (const Ptr<Footage> footage = rewinder_->shown()->footage; footage->plannedLength() == 0) {
        workbench_.notify(tr("Nothing has been played yet."));
    } else {
        const Take take = footage->take();
        const QString warning = tr("You edited the project during this run. A take holds only\n"
                                   "the keys, so it may turn out differently when replayed.\n\n");
        const std::optional<QString> name = askText(
            &workbench_, tr("Save as Take"), tr("%1Name").arg(footage->wasEdited() ? warning : QString()),
            toQt(unusedName(workbench_.project(), AssetKind::Take, take.props->level)),
            [this](const QString& text) {
                return translatedMessage(newNameFault(workbench_.project(), {AssetKind::Take, fromQt(text)}));
            });
        const auto add = [&](const Project& project) { return project.with(fromQt(*name), take); };
        if (name && workbench_.workspace().edit(tr("Save as Take"), add)) {
            workbench_.notify(tr("Added the take %1. Play > Replay shows it again.").arg(*name));
        }
    }
    if (wasRunning && game_) {
        setPaused(false);
    }
}

void Playtest::refreshCommands(const RunStatus& now) {
    const KeptRun* run = rewinder_->shown();
    const bool rewound = game_ && rewinder_->isRewound();
    const bool held = now.phase != RunPhase::Running || live_.stop();
    const auto enable = [this](std::initializer_list<const char*> ids, bool enabled) {
        for (const char* id : ids) {
            workbench_.command(id)->setEnabled(enabled);
        }
    };
    enable({"play.pause", "play.restart", "play.stop", "play.expand"}, game_ != nullptr);
    enable({"play.step"}, game_ && (rewound || !live_.stop()));
    enable({"play.record", "play.rewind", "play.back", "play.watch", "play.retake", "play.gif"},
           run != nullptr);
    enable({"play.resume"}, game_ && run && (held || now.replaying()));
    enable({"play.follow"}, game_ && run && held && rewinder_->tick() < run->footage->plannedLength());
    enable({"play.skip"}, now.replaying() && !rewound);
    findChild<QToolButton*>("play.skip.button")->setVisible(now.replaying() && !rewound);
    workbench_.command("play.pause")->setChecked(held);
    workbench_.command("play.watch")->setChecked(rewinder_->isWatching());
}

} // namespace retake
