#include "editor/ui/playtest/playtest.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/game_view.h"
#include "editor/ui/playtest/install.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/playtest/play_console.h"
#include "editor/ui/playtest/recordings.h"
#include "editor/ui/playtest/view_aids.h"
#include "runtime/script/lua_host.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFile>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>

namespace retake {
namespace {

constexpr int progressSteps = 1000;

QString titleOf(const RunStatus& status, const RunPlan& plan) {
    QStringList parts{status.replaying() ? "Replaying " + toQt(plan.take) : toQt(status.level)};
    if (status.won) {
        parts << "won";
    }
    if (status.deaths > 0) {
        parts << QString("%1 death%2").arg(status.deaths).arg(status.deaths == 1 ? "" : "s");
    }
    return parts.join(" · ");
}

QString clockOf(const RunStatus& status) {
    return status.phase == RunPhase::Running && !status.stop
               ? QString("%1 s").arg(double(status.ticks) / ticksPerSecond, 0, 'f', 1)
               : QString("tick %1").arg(status.ticks);
}

bool concernsTheGame(const ProjectDiff& changes) {
    return changes.settings ||
           std::any_of(changes.assets.begin(), changes.assets.end(), [](const auto& each) {
               return each.key.kind != AssetKind::Take && each.key.kind != AssetKind::Stamp;
           });
}

/// Every keystroke in a script is an edit, so one that does not compile stays as the game has it.
Project withoutHalfTypedScripts(const Project& played, const Project& edited) {
    Project next = edited;
    for (const AssetChange& change : diff(played, edited).assets) {
        const Script* script =
            change.key.kind == AssetKind::Script ? edited.find<Script>(change.key.name) : nullptr;
        if (script && change.before && hasErrors(checkScript(change.key.path(), script->bytes))) {
            next = next.withSlot(change.before);
        }
    }
    return next;
}

} // namespace

void installPlaytest(Workbench& workbench) {
    new Playtest(workbench);
}

Playtest::Playtest(Workbench& workbench)
    : workbench_(workbench),
      live_(LiveGame::of(workbench)),
      view_(new GameView),
      title_(makeLabel({}, "heading")),
      clock_(makeLabel({}, "faint")),
      progress_(new QProgressBar),
      console_(new PlayConsole(live_)) {
    setObjectName("playtest");
    hide();
    workbench.addCompanion(this);
    workbench.addPanel(
        {.id = "console", .title = "Console", .area = Qt::BottomDockWidgetArea, .tabbedWith = "problems"},
        console_);
    addCommands();
    addReplayMenu();
    layOut();
    refresh();

    connect(&workbench.workspace(), &Workspace::changed, this, &Playtest::takeUpChange);
    connect(&workbench, &Workbench::documentChanged, this, [this] {
        if (game_) {
            setExpanded(false);
        }
    });
    Recordings& recordings = Recordings::of(workbench);
    connect(&recordings, &Recordings::refreshRequested, this, &Playtest::shareRecording);
    connect(&recordings, &Recordings::watchRequested, this,
            [this](const Take& take, const QString& title, std::optional<std::int64_t> tick) {
                play({.take = fromQt(title), .watched = take, .pauseAt = tick});
            });
    connect(&recordings, &Recordings::seekRequested, this, [this, &recordings](std::int64_t tick) {
        if (const Recording* current = recordings.current()) {
            play({.take = "the run", .watched = current->take, .pauseAt = tick});
        }
    });
    connect(&live_, &LiveGame::tampered, this, [this] { edited_ = true; });
    connect(&live_, &LiveGame::stopChanged, this, &Playtest::takeUpStop);
    connect(view_, &GameView::escaped, this, [this] {
        setExpanded(false);
        giveFocusBack();
    });
    connect(view_, &GameView::pressed, this, [this] {
        if (game_->status().phase == RunPhase::TakeEnded) {
            game_->setPaused(false);
        }
    });
}

Playtest::~Playtest() {
    view_->attach(nullptr);
}

std::optional<RunStatus> Playtest::status() const {
    return game_ ? std::optional(game_->status()) : std::nullopt;
}

void Playtest::addCommands() {
    const auto add = [this](const Command& command, const std::function<void()>& run) {
        QAction* action = workbench_.addCommand(command, run);
        action->setAutoRepeat(command.id == "play.step");
    };
    add({"play.start", "Play", "Play", 0, "play", {"F5"}}, [this] { playLevel(false); });
    add({"play.here", "Play from the Cursor", "Play", 0, "play-here", {"F6"}, AssetKind::Level},
        [this] { playLevel(true); });
    add({"play.pause", "Pause", "Play", 1, "pause", {"F9"}, {}, true},
        [this] { setPaused(game_->status().phase == RunPhase::Running && !live_.stop()); });
    add({"play.step", "Step a Tick", "Play", 1, "step", {"F10"}}, [this] { step(); });
    add({"play.restart", "Restart", "Play", 1, "restart", {"Ctrl+Shift+F5"}}, [this] { play(plan_); });
    add({"play.stop", "Stop", "Play", 1, "stop", {"Shift+F5"}}, [this] { stop(); });
    add({"play.record", "Save as Take…", "Play", 2, "record", {"F7"}}, [this] { saveTake(); });
    add({"play.take", "Replay This Take", "Play/Replay", 2, "take", {}, AssetKind::Take},
        [this] { play({.take = workbench_.tabs().frontKey()->name}); });
    add({"play.skip", "Skip to the End of the Take", "Play", 2, "skip", {"F8"}},
        [this] { game_->skipToEndOfTake(); });
    add({"play.expand", "Give the Game All the Room", "Play", 3, "expand", {"F11"}, {}, true},
        [this] { setExpanded(!workbench_.tabs().isHidden()); });
    workbench_.addCommand({"play.forget_saves", "Forget Playtest Saves", "Play", 3, "trash"}, [this] {
        // A running game would write them again.
        if (game_) {
            stop();
        }
        QFile::remove(playtestSaveFile(workbench_.workspace().folder()));
        workbench_.notify("The next playtest starts with no saved game, high scores or chosen controls.");
    });
    add({"play.mute", "Mute", "Play", 3, "sound", {}, {}, true}, [this] {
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
            menu->addAction("No takes yet: play, then Save as Take")->setEnabled(false);
        }
    });
}

void Playtest::layOut() {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // With a fixed size, its new text at every frame lays nothing out.
    clock_->setFixedSize(84, 24);
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    progress_->setRange(0, progressSteps);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(3);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 2, 4, 2);
    header->setSpacing(1);
    header->addWidget(title_, 1);
    header->addWidget(clock_);
    header->addSpacing(8);
    header->addWidget(makeViewAids(workbench_, *view_));
    for (const char* id : {"play.skip", "play.mute", "play.expand", "play.stop"}) {
        QToolButton* button = makeIconButton(workbench_.command(id));
        button->setObjectName(QString(id) + ".button");
        header->addWidget(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(progress_);
    layout->addWidget(view_, 1);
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
                    "The cursor is outside the level, so the player starts where it was placed.");
            }
        }
    } else if (const Document* page = workbench_.document()) {
        // The screen page says which level it shows.
        plan.start.level = fromQt(page->property("level").toString());
    }
    play(std::move(plan));
}

void Playtest::play(RunPlan plan) {
    shareRecording();
    if (!game_) {
        game_ = std::make_unique<GameThread>(
            [this] { QMetaObject::invokeMethod(this, &Playtest::takeUpNews, Qt::QueuedConnection); });
        game_->setMuted(workbench_.command("play.mute")->isChecked());
        view_->attach(game_.get());
        takeRoom();
    }
    // First, as a field that loses the focus makes its edit.
    if (!view_->hasFocus()) {
        focusBefore_ = QApplication::focusWidget();
        view_->setFocus();
    }
    plan_ = std::move(plan);
    plan_.folder = workbench_.workspace().folder();
    edited_ = false;
    lastRecording_.reset();
    problems_.clear();
    workbench_.report("play", {});
    console_->clear();

    view_->setActions(workbench_.project().settings->actions);
    played_ = workbench_.project();
    begunWith_ = played_;
    ++runNumber_;
    sharedTicks_ = 0;
    live_.begin(*game_, played_, plan_);
    if (const auto* level = played_.find<Level>(plan_.start.level); level && level->entityCount() == 0) {
        workbench_.notify("Nobody is in this level yet. Place a hero from the palette's Prefabs.");
    }
    refresh();
}

/// Half of the middle, or a little more if the screen then fits at the next whole scale.
void Playtest::takeRoom() {
    constexpr double mostShare = 0.62;
    auto* middle = static_cast<QSplitter*>(parentWidget());
    const int room = middle->width() - middle->handleWidth();
    const double screen = workbench_.project().settings->screenSize.x / devicePixelRatioF();
    const int snug = int(std::ceil(room / 2.0 / screen) * screen) + 4;
    const int wanted = share_ > 0 ? int(share_ * room) : snug <= mostShare * room ? snug : room / 2;
    show();
    middle->setSizes({room - wanted, wanted});
}

void Playtest::setPaused(bool paused) {
    game_->setPaused(paused);
    if (paused) {
        view_->releaseKeys();
        shareRecording();
    } else {
        live_.resume(Resume::Continue);
        view_->setFocus();
    }
    refresh();
}

void Playtest::step() {
    if (game_->status().phase == RunPhase::Running) {
        setPaused(true);
    }
    game_->step();
}

void Playtest::stop() {
    shareRecording();
    lastRecording_ = game_->recording();
    view_->attach(nullptr);
    live_.end();
    game_.reset();
    if (!workbench_.tabs().isHidden()) {
        share_ = double(width()) / (width() + workbench_.tabs().width());
    }
    setExpanded(false);
    giveFocusBack();
    hide();
    refresh();
}

void Playtest::setExpanded(bool expanded) {
    if (expanded) {
        view_->setFocus();
    }
    workbench_.tabs().setHidden(expanded);
    workbench_.command("play.expand")->setChecked(expanded);
}

void Playtest::giveFocusBack() {
    if (workbench_.focusWidget() != view_) {
        return;
    }
    if (focusBefore_ && focusBefore_->isVisible()) {
        focusBefore_->setFocus();
    } else if (Document* document = workbench_.document()) {
        document->setFocus();
    } else {
        view_->clearFocus();
    }
}

void Playtest::saveTake() {
    const bool wasRunning = game_ && game_->status().phase == RunPhase::Running && !live_.stop();
    if (wasRunning) {
        setPaused(true);
    }
    if (const std::optional<Take> take = game_ ? game_->recording() : lastRecording_; !take) {
        workbench_.notify("Nothing has been played yet.");
    } else {
        const QString warning = "You edited the project during this run. A take holds only\n"
                                "the keys, so it may turn out differently when replayed.\n\n";
        const std::optional<QString> name =
            askText(&workbench_, "Save as Take", (edited_ ? warning : QString()) + "Name",
                    toQt(unusedName(workbench_.project(), AssetKind::Take, take->props->level)),
                    [this](const QString& text) {
                        return toQt(newNameFault(workbench_.project(), {AssetKind::Take, fromQt(text)}));
                    });
        const auto add = [&](const Project& project) { return project.with(fromQt(*name), *take); };
        if (name && workbench_.workspace().edit("Save as Take", add)) {
            workbench_.notify("Added the take " + *name + ". Play > Replay shows it again.");
        }
    }
    if (wasRunning && game_) {
        setPaused(false);
    }
}

void Playtest::shareRecording() {
    if (std::optional<Take> take = game_ ? game_->recording() : std::nullopt) {
        sharedTicks_ = game_->status().ticks;
        Recordings::of(workbench_).put({runNumber_, std::move(*take), begunWith_});
    }
}

void Playtest::takeUpChange(const Change& change) {
    if (game_) {
        played_ = withoutHalfTypedScripts(played_, change.after);
        game_->apply(played_);
        edited_ = edited_ || concernsTheGame(change.diff);
    }
    // The game tells a problem again if the edit has not mended it.
    const auto isStale = [&](const Diagnostic& problem) {
        const std::optional<AssetKey> key = AssetKey::ofPath(problem.file);
        return !key || change.diff.find(*key);
    };
    if (std::erase_if(problems_, isStale) > 0) {
        workbench_.report("play", problems_);
    }
}

void Playtest::takeUpNews() {
    if (!game_) {
        return;
    }
    const RunNews news = game_->takeNews();
    const std::size_t known = problems_.size();
    QStringList lines;
    for (const std::string& line : news.printed) {
        lines << toQt(line);
    }
    if (!lines.isEmpty() && !std::exchange(consoleWasShown_, true)) {
        workbench_.showPanel("console");
    }
    for (const Diagnostic& problem : news.problems) {
        if (std::find(problems_.begin(), problems_.end(), problem) == problems_.end()) {
            problems_.push_back(problem);
            lines << toQt(problem.text());
        }
    }
    if (!news.closingLine.empty()) {
        lines << toQt(news.closingLine);
    }
    if (!lines.isEmpty()) {
        console_->append(lines.join('\n'));
    }
    if (problems_.size() > known) {
        workbench_.report("play", problems_);
    }
    if (news.failure) {
        stop();
        workbench_.notify(*news.failure);
        return;
    }
    for (const Diagnostic& refusal : news.refusals) {
        workbench_.notify(refusal);
    }
    live_.takeUp(news);
    if (news.hasFrame) {
        const RunStatus now = game_->status();
        if (now.ticks - sharedTicks_ >= (now.phase == RunPhase::Running ? ticksPerSecond / 2 : 1)) {
            shareRecording();
        }
        refresh();
    }
}

/// The documents come back for the script to be seen, and the game gets the keys again when it goes on.
void Playtest::takeUpStop() {
    if (live_.stop()) {
        view_->releaseKeys();
        setExpanded(false);
    } else if (live_.isRunning()) {
        view_->setFocus();
    }
    refresh();
}

void Playtest::refresh() {
    const RunStatus now = status().value_or(RunStatus());
    for (const char* id : {"play.pause", "play.restart", "play.stop", "play.expand"}) {
        workbench_.command(id)->setEnabled(game_ != nullptr);
    }
    workbench_.command("play.step")->setEnabled(game_ && !live_.stop());
    workbench_.command("play.pause")->setChecked(now.phase != RunPhase::Running || live_.stop());
    workbench_.command("play.record")->setEnabled(game_ || lastRecording_);
    workbench_.command("play.skip")->setEnabled(now.replaying());
    findChild<QToolButton*>("play.skip.button")->setVisible(now.replaying());

    Recordings::of(workbench_).setShownTick(game_ ? std::optional(now.ticks) : std::nullopt);
    title_->setText(titleOf(now, plan_));
    clock_->setText(clockOf(now));
    progress_->setVisible(now.replaying());
    progress_->setValue(now.replaying() ? int(now.ticks * progressSteps / now.takeLength) : 0);
    view_->update();
}

} // namespace retake
