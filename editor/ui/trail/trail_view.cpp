#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/document_tabs.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/trail/legend.h"
#include "editor/ui/trail/parts.h"
#include "editor/ui/trail/trail_painter.h"

#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace retake {
namespace {

/// A run that has not grown for this long has been paused or stopped.
constexpr int settleMilliseconds = 800;

QString secondsOf(std::int64_t ticks) {
    return QString("%1 s").arg(double(ticks) / ticksPerSecond, 0, 'f', 1);
}

QString outcomeOf(const Trail& trail) {
    const auto deaths = int(std::ranges::count(trail.moments, Moment::Kind::Death, &Moment::kind));
    const auto goal = std::ranges::find(trail.moments, Moment::Kind::Goal, &Moment::kind);
    return (deaths == 0 ? tr("no deaths") : counted(deaths, "%n death", "%n deaths")) +
           (goal == trail.moments.end() ? "" : tr(", goal at %1").arg(secondsOf(goal->tick)));
}

Legend::Row* lineRow(const QColor& color, double width, Qt::PenStyle style) {
    return new Legend::Row([=](QPainter& painter, QRectF area) {
        const double middle = area.center().y();
        paintLine(painter, {QPointF(area.left() + 2, middle), QPointF(area.right() - 2, middle)}, color,
                  width, style);
    });
}

/// Which run has its trail on the canvases, with its commands and its legend.
class TrailView : public QObject {
public:
    explicit TrailView(Workbench& workbench)
        : QObject(&workbench),
          workbench_(workbench),
          recordings_(Recordings::of(workbench)),
          marks_(CanvasMarks::of(workbench.workspace())) {
        retaker_.setParent(this);
        addCommands();
        makeLegend();
        marks_.add(this, CanvasMarks::Depth::Lines, [this](const Overlay& overlay, const LevelFocus& focus) {
            painter_.paint(overlay, focus, retaker_.answer(), take_ ? std::nullopt : recordings_.shownTick());
        });

        settle_.setSingleShot(true);
        settle_.callOnTimeout(this, [this] {
            ask();
            revealHero();
        });
        connect(&recordings_, &Recordings::changed, this, &TrailView::takeUpRun);
        connect(&recordings_, &Recordings::shownTickChanged, this, &TrailView::followShownTick);
        connect(&workbench.workspace(), &Workspace::changed, this, &TrailView::takeUpChange);
        connect(&retaker_, &Retaker::progressed, this, &TrailView::describe);
        connect(&retaker_, &Retaker::answered, this, [this] {
            painter_.outdate();
            describe();
            emit marks_.changed();
        });
    }

private:
    void addCommands() {
        shown_ = addTrailToggle(
            workbench_, {.id = "trail.show", .text = tr("Show Trail"), .icon = "trail", .keys = {"Shift+T"}},
            tr("Your last run, and where the same keys lead after your edits."), true);
        connect(shown_, &QAction::toggled, this, &TrailView::ask);
        connect(shown_, &QAction::triggered, this, [this](bool on) {
            if (on && !take_ && !recordings_.current()) {
                workbench_.notify(tr("Play the level (%1) to leave a trail, or pick a take in Play > Trails.")
                                      .arg(keyOf("play.start", "F5")));
            }
        });
        goToParting_ =
            workbench_.addCommand({"trail.parting", tr("Go to Where the Trails Part"), "Play/Trails", 5},
                                  [this] { goToParting(); });
        goToParting_->setEnabled(false);
        QAction* front = workbench_.addCommand(
            {"trail.take", tr("Show This Take's Trail"), "Play/Trails", 5, "take", {}, AssetKind::Take},
            [this] { showTake(workbench_.tabs().frontKey()->name); });

        sources_ = new QMenu(tr("Trail Of"), &workbench_);
        sources_->setObjectName("trailSources");
        connect(sources_, &QMenu::aboutToShow, this, &TrailView::listSources);
        for (QObject* holder : front->associatedObjects()) {
            if (auto* menu = qobject_cast<QMenu*>(holder)) {
                menu->addMenu(sources_)->setProperty("section", 5);
            }
        }
    }

    void listSources() {
        sources_->clear();
        const auto add = [this](const QString& text, bool chosen, const std::function<void()>& choose) {
            QAction* action = sources_->addAction(text, this, choose);
            action->setCheckable(true);
            action->setChecked(chosen);
            return action;
        };
        add(tr("Your Last Run"), !take_, [this] {
            showSource({});
        })->setEnabled(recordings_.current() != nullptr);
        sources_->addSeparator();
        for (const std::string& name : workbench_.project().names(AssetKind::Take)) {
            add(toQt(name).replace('&', "&&"), take_ && name == take_->name,
                [this, name] { showTake(name); });
        }
    }

    void makeLegend() {
        title_->setObjectName("trailSource");
        title_->setToolTip(tr("Choose the run or the take"));
        title_->setIcon(icon("chevron-down"));
        title_->setIconSize({12, 12});
        title_->setLayoutDirection(Qt::RightToLeft);
        title_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        title_->setPopupMode(QToolButton::InstantPopup);
        title_->setFocusPolicy(Qt::NoFocus);
        title_->setMenu(sources_);
        legend_ = new Legend(workbench_, "trailLegend", title_, shown_);
        for (Legend::Row* row : {old_, newest_, parting_, note_}) {
            legend_->add(row);
        }
        QToolButton* go = makeIconButton("search", goToParting_->text(), [this] { goToParting(); });
        go->setIconSize({12, 12});
        parting_->layout()->addWidget(go);
        parting_->layout()->setContentsMargins(parting_->layout()->contentsMargins().left(), 0, 0, 0);
        note_->label().setProperty("role", "faint");
    }

    struct SavedTake {
        std::string name;
        Recording run;
    };

    void showSource(std::optional<SavedTake> take) {
        take_ = std::move(take);
        retaker_.clear();
        shown_->setChecked(true);
        ask();
    }

    /// It is compared with the project as last saved, if that has it.
    void showTake(const std::string& name) {
        const Project& now = workbench_.project();
        const Take* take = now.find<Take>(name);
        if (!take) {
            workbench_.notify(now.whyMissing({AssetKind::Take, name}));
            return;
        }
        const Project& saved = workbench_.workspace().saved();
        const AssetKey key{AssetKind::Take, name};
        showSource(SavedTake{name, {-1, *take, saved.slot(key) == now.slot(key) ? saved : now}});
        const std::string& level = take->props->level.empty() ? now.settings->firstLevel : take->props->level;
        if (now.slot(AssetKind::Level, level)) {
            workbench_.open({AssetKey{AssetKind::Level, level}});
        }
    }

    void takeUpRun() {
        const Recording* run = recordings_.current();
        if (run && std::exchange(lastRun_, run->number) != run->number) {
            take_.reset();
        }
        if (!take_) {
            settle_.start(settleMilliseconds);
            ask();
        }
    }

    void takeUpChange(const Change& change) {
        if (take_ && change.diff.find({AssetKind::Take, take_->name})) {
            const Take* take = change.after.find<Take>(take_->name);
            take ? void(take_->run.take = *take) : take_.reset();
            ask();
        } else if (differsInPlay(change.before, change.after)) {
            ask();
        }
    }

    void ask() {
        const Recording* run = take_ ? &take_->run : recordings_.current();
        if (!run || !shown_->isChecked()) {
            retaker_.clear();
            return;
        }
        retaker_.ask({*run, take_ ? AssetKey{AssetKind::Take, take_->name}.path() : "", workbench_.project(),
                      !take_ && settle_.isActive()});
    }

    void followShownTick() {
        const Ptr<Trail>& trail = retaker_.answer().before;
        const std::optional<std::int64_t> tick = recordings_.shownTick();
        // A long run is shared less often than it would take to settle.
        if (settle_.isActive() && trail && tick > trail->takeLength) {
            settle_.start(settleMilliseconds);
        }
        const bool highlights = trail && !take_ && tick && *tick <= trail->lastTick();
        if (std::exchange(highlighted_, highlights) || highlights) {
            emit marks_.changed();
        }
        if (highlights && *tick < trail->takeLength) {
            revealHero();
        }
    }

    /// Keeps the timeline's tick in view, but never moves a level that is being worked on.
    void revealHero() {
        const Ptr<Trail>& trail = retaker_.answer().before;
        const std::optional<std::int64_t> tick = recordings_.shownTick();
        LevelFocus* focus = workbench_.levelFocus();
        if (!trail || take_ || !tick || *tick > trail->lastTick() || !focus ||
            (focus->pointer && workbench_.document()->hasFocus())) {
            return;
        }
        if (const TrailPoint& point = trail->points[*tick];
            point.level == trail->levelNumber(focus->levelName())) {
            emit focus->revealRequested(
                Box::around(keptInLevel(focus->level(), point.middle), focus->viewport.size() / 2));
        }
    }

    void goToParting() {
        const Retake retake = retaker_.answer();
        const TrailPoint& point = retake.after->points[std::max<std::int64_t>(*retake.parting - 1, 0)];
        if (point.level >= 0 &&
            workbench_.open({AssetKey{AssetKind::Level, retake.after->levels[point.level]}})) {
            LevelFocus* focus = workbench_.levelFocus();
            emit focus->revealRequested(Box::around(point.middle, focus->viewport.size() * 0.8));
        }
        if (!take_ && recordings_.shownTick()) {
            emit recordings_.seekRequested(std::min(*retake.parting, retake.before->takeLength));
        }
    }

    QString note() const {
        const Retake& retake = retaker_.answer();
        if (retaker_.progress()) {
            return tr("Replaying… %1%").arg(int(*retaker_.progress() * 100));
        }
        const Trail* newest = retake.after ? retake.after.get() : retake.before.get();
        if (const std::optional<Diagnostic> fault =
                retaker_.fault() || !newest ? retaker_.fault() : newest->error) {
            return fault->file.empty() ? translatedMessage(fault->message) : translatedMessage(*fault);
        }
        if (newest && newest->levels.empty()) {
            return tr("There is no player to follow.");
        }
        return retake.parting ? ""
               : retake.after ? tr("Your edits leave it as it was.")
                              : tr("Edit the level, and it follows.");
    }

    void describe() {
        constexpr int widest = 240;
        const Retake& retake = retaker_.answer();
        const QFontMetrics metrics = title_->fontMetrics();
        title_->setText(metrics
                            .elidedText(take_ ? tr("Take %1").arg(toQt(take_->name)) : tr("Your last run"),
                                        Qt::ElideMiddle, widest)
                            .replace('&', "&&"));
        old_->setText(retake.parting ? tr("Before: %1").arg(outcomeOf(*retake.before)) : "");
        newest_->setText(retake.parting  ? tr("Now: %1").arg(outcomeOf(*retake.after))
                         : retake.before ? tr("As played: %1").arg(outcomeOf(*retake.before))
                                         : "");
        parting_->setText(retake.parting ? tr("They part at tick %1").arg(*retake.parting) : "");
        const QString remark = note();
        const bool isLong = metrics.horizontalAdvance(remark) > widest;
        note_->label().setWordWrap(isLong);
        note_->label().setMinimumWidth(isLong ? widest : 0);
        note_->setText(remark.left(300));
        goToParting_->setEnabled(retake.parting.has_value());
        legend_->setWanted(retake.before || retaker_.fault() || retaker_.progress());
    }

    Workbench& workbench_;
    Recordings& recordings_;
    CanvasMarks& marks_;
    Retaker retaker_;
    TrailPainter painter_;
    std::optional<SavedTake> take_; ///< Shown in place of the playtest's run, until there is a new one.
    int lastRun_ = 0;
    bool highlighted_ = false;
    QTimer settle_;

    QAction* shown_ = nullptr;
    QAction* goToParting_ = nullptr;
    QMenu* sources_ = nullptr;
    Legend* legend_ = nullptr;
    QToolButton* title_ = new QToolButton;
    Legend::Row* old_ = lineRow(inks::oldTrail, 1.5, Qt::DashLine);
    Legend::Row* newest_ = lineRow(inks::trail, 2.5, Qt::SolidLine);
    Legend::Row* parting_ =
        new Legend::Row([](QPainter& painter, QRectF area) { paintParting(painter, area.center(), 5.5); });
    Legend::Row* note_ = new Legend::Row;
};

} // namespace

void installTrailView(Workbench& workbench) {
    new TrailView(workbench);
}

} // namespace retake
