#include "editor/ui/playtest/playtest.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/game_view.h"
#include "editor/ui/playtest/install.h"
#include "editor/ui/playtest/live_game.h"
#include "editor/ui/playtest/play_console.h"
#include "editor/ui/playtest/recordings.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/playtest/timeline_bar.h"
#include "editor/ui/playtest/view_aids.h"
#include "runtime/script/lua_host.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>
#include <QToolButton>

namespace retake {
namespace {

QString titleOf(const RunStatus& status, const RunPlan& plan) {
    const QString replayed = plan.resumption ? tr("the same input") : toQt(plan.take);
    QStringList parts{status.replaying() ? tr("Replaying %1").arg(replayed) : toQt(status.level)};
    if (status.won) {
        parts << tr("won");
    }
    if (status.deaths > 0) {
        parts << counted(status.deaths, "%n death", "%n deaths");
    }
    return parts.join(" · ");
}

QString clockOf(const RunStatus& status) {
    return status.phase == RunPhase::Running && !status.stop ? timeText(status.ticks)
                                                             : tr("tick %1").arg(status.ticks);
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
      rewinder_(new Rewinder(Recordings::of(workbench), this)),
      view_(new GameView(*rewinder_)),
      title_(makeLabel({}, "heading")),
      clock_(makeLabel({}, "faint")),
      console_(new PlayConsole(live_)) {
    setObjectName("playtest");
    hide();
    workbench.addCompanion(this);
    workbench.addPanel(
        {.id = "console", .title = tr("Console"), .area = Qt::BottomDockWidgetArea, .tabbedWith = "problems"},
        console_);
    addCommands();
    addRewindCommands();
    addReplayMenu();
    connectRewinder();
    layOut();
    refresh();

    connect(&workbench.workspace(), &Workspace::changed, this, &Playtest::takeUpChange);
    connect(&workbench, &Workbench::documentChanged, this, [this] {
        if (game_) {
            setExpanded(false);
        }
    });
    connect(&live_, &LiveGame::stopChanged, this, &Playtest::takeUpStop);
    connect(view_, &GameView::escaped, this, [this] {
        setExpanded(false);
        giveFocusBack();
    });
}

Playtest::~Playtest() {
    view_->attach(nullptr);
}

std::optional<RunStatus> Playtest::status() const {
    return game_ ? std::optional(game_->status()) : std::nullopt;
}

void Playtest::layOut() {
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // With a fixed size, its new text at every frame lays nothing out.
    clock_->setFixedSize(84, 24);
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);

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
    layout->addWidget(view_, 1);
    layout->addWidget(makeTimelineBar(workbench_, *rewinder_));
}

void Playtest::open() {
    if (!game_) {
        game_ = std::make_unique<GameThread>(
            [this] { QMetaObject::invokeMethod(this, &Playtest::takeUpNews, Qt::QueuedConnection); });
        game_->setMuted(workbench_.command("play.mute")->isChecked());
        game_->setSpeed(rewinder_->speed());
        played_ = workbench_.project();
        view_->attach(game_.get());
        takeRoom();
    }
}

void Playtest::takeKeys() {
    if (!view_->hasFocus()) {
        if (QWidget* focus = QApplication::focusWidget(); !isAncestorOf(focus)) {
            focusBefore_ = focus;
        }
        view_->setFocus();
    }
}

void Playtest::play(RunPlan plan) {
    open();
    // First, as a field that loses the focus makes its edit.
    takeKeys();
    problems_.clear();
    workbench_.report("play", {});
    console_->clear();
    played_ = workbench_.project();
    begin(std::move(plan));
    rewinder_->showGame();
    if (const auto* level = played_.find<Level>(plan_.start.level); level && level->entityCount() == 0) {
        workbench_.notify(tr("Nobody is in this level yet. Place a hero from the palette's Prefabs."));
    }
}

void Playtest::begin(RunPlan plan) {
    rewinder_->share();
    plan_ = std::move(plan);
    plan_.folder = workbench_.workspace().folder();
    view_->setActions(played_.settings->actions);
    view_->setScaling(played_.settings->scaling);
    live_.begin(*game_, played_, plan_);
    rewinder_->loseGame(plan_.resumption.has_value());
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
    if (paused && (rewinder_->isRewound() || isResuming())) {
        rewinder_->seek(rewinder_->tick());
    } else if (paused) {
        game_->setPaused(true);
        view_->releaseKeys();
        rewinder_->follow(game_->status(), plan_);
    } else {
        takeKeys();
        if (!rewinder_->isRewound()) {
            game_->setPaused(false);
            live_.resume(Resume::Continue);
        } else if (!isResuming()) {
            resumeAt(rewinder_->tick(), false);
        }
    }
    refresh();
}

/// Through the footage as far as that goes, and then by running the game.
void Playtest::step() {
    if (rewinder_->isRewound() && rewinder_->tick() < rewinder_->shown()->footage->plannedLength()) {
        rewinder_->seek(rewinder_->tick() + 1);
        return;
    }
    if (rewinder_->isRewound()) {
        bringGameToShownTick();
    } else if (game_->status().phase == RunPhase::Running) {
        setPaused(true);
    }
    game_->step();
}

void Playtest::stop() {
    rewinder_->follow(game_->status(), plan_);
    view_->attach(nullptr);
    live_.end();
    game_.reset();
    rewinder_->loseGame();
    rewinder_->showGame();
    rewinder_->share();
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
    if (!isAncestorOf(workbench_.focusWidget())) {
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

void Playtest::takeUpChange(const Change& change) {
    if (game_) {
        played_ = withoutHalfTypedScripts(played_, change.after);
        if (!rewinder_->isRewound()) {
            game_->apply(played_);
        }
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
            lines << translatedMessage(problem);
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
    rewinder_->follow(game_->status(), plan_);
    live_.takeUp(news);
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
    RunStatus now = status().value_or(RunStatus());
    refreshCommands(now);
    if (rewinder_->isRewound()) {
        const Standing then = rewinder_->shown()->footage->standing(rewinder_->tick());
        now = {rewinder_->isWatching() ? RunPhase::Running : RunPhase::Paused,
               rewinder_->tick(),
               0,
               then.level,
               then.deaths,
               then.won};
    }
    const bool showsRun = game_ && (rewinder_->hasGame() || rewinder_->isRewound());
    Recordings::of(workbench_).setShownTick(showsRun ? std::optional(rewinder_->tick()) : std::nullopt);
    title_->setText(titleOf(now, plan_));
    clock_->setText(clockOf(now));
    view_->update();
}

} // namespace retake
