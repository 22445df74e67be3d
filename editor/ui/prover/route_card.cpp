#include "editor/ui/prover/route_card.h"

#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/playtest/recordings.h"
#include "editor/ui/prover/card_parts.h"
#include "editor/ui/prover/marks.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace retake {
namespace {

using Phase = RouteSearch::Phase;

struct Wording {
    QString iconName;
    QColor color;
    QString title;
    QString detail;
};

QString tenths(double seconds) {
    return QString::number(std::max(seconds, 0.1), 'f', 1);
}

Wording wordingOf(const RouteSearch& search) {
    const Proof& proof = search.proof();
    if (search.phase() == Phase::Searching) {
        return {"search", theme().accent, tr("Looking for a route…"),
                tr("%1 s of at most %2").arg(int(proof.seconds)).arg(durationText(search.allowedSeconds()))};
    }
    if (search.isStale()) {
        return {"info", theme().faint, tr("Out of date"), tr("The game has been edited since.")};
    }
    switch (search.phase()) {
    case Phase::Found:
        return {"check", theme().success, tr("Yes, it can be finished"),
                tr("A run of %1 s, found in %2 s and replayed.")
                    .arg(tenths(double(proof.route.size()) / ticksPerSecond), tenths(proof.seconds))};
    case Phase::NotFound:
        return {"warning", theme().warning, tr("No route found"),
                tr("None in %1 s. There may still be one.").arg(tenths(proof.seconds))};
    case Phase::Failed:
        return {"error", theme().error, tr("It cannot be searched"), sentenceOf(search.failure())};
    default:
        return {"info", theme().faint, tr("Search cancelled"),
                proof.route.empty() ? tr("No route had been tried yet.")
                                    : tr("The line shows the best try so far.")};
    }
}

} // namespace

RouteCard::RouteCard(Workbench& workbench, LevelFocus& focus, double seconds)
    : workbench_(workbench),
      focus_(focus),
      seconds_(seconds),
      search_(workbench.workspace(), focus.levelName()),
      sign_(new QLabel),
      title_(makeLabel({}, "heading")),
      detail_(makeLabel({}, "faint")),
      progress_(makeThinProgress()) {
    layOut();
    hide();

    CanvasMarks& marks = CanvasMarks::of(workbench.workspace());
    marks.add(this, CanvasMarks::Depth::Lines, [this](const Overlay& overlay, const LevelFocus& painted) {
        if (&painted == &focus_) {
            paintOnCanvas(overlay);
        }
    });
    connect(&search_, &RouteSearch::changed, &marks, &CanvasMarks::changed);
    connect(&search_, &RouteSearch::changed, this, &RouteCard::refresh);
    connect(&workbench.workspace(), &Workspace::stateChanged, this, &RouteCard::refresh);
    connect(&search_, &RouteSearch::gaveUp, this, [this](bool undisturbed) {
        workbench_.command("prover.reach")->setChecked(true);
        // The view must not move under a designer who has gone on editing.
        if (undisturbed && !endIsInSight()) {
            showEnd();
        }
    });
}

void RouteCard::layOut() {
    cancel_ = makeCardButton("cancelSearch", tr("Cancel"), [this] { search_.cancel(); });
    again_ = makeCardButton("searchAgain", tr("Check Again"), [this] { ask(); });
    watch_ = makeCardButton("watchRoute", tr("Watch"), [this] {
        if (const std::optional<Take> take = search_.proof().take) {
            emit Recordings::of(workbench_).watchRequested(*take, tr("the route"), {});
        }
    });
    keep_ = makeCardButton("keepRoute", {}, [this] { keep(); });
    keep_->setToolTip(tr("Adds the run to the project's takes, as a test that it still reaches the goal"));
    longer_ = makeCardButton("searchLonger", {}, [this] { search_.start(longerSeconds()); });
    showEnd_ = makeCardButton("showRouteEnd", tr("Show the End"), [this] { showEnd(); });
    again_->setProperty("role", "primary");
    watch_->setProperty("role", "primary");
    title_->setObjectName("verdict");
    detail_->setObjectName("verdictDetail");
    detail_->setWordWrap(true);

    auto* buttons = new QHBoxLayout;
    for (QPushButton* button : {cancel_, again_, watch_, keep_, longer_, showEnd_}) {
        buttons->addWidget(button);
    }
    buttons->addStretch();
    QVBoxLayout* layout = layOutCard(*this, sign_, title_, [this] { search_.forget(); });
    layout->addWidget(detail_);
    layout->addWidget(progress_);
    layout->addLayout(buttons);
}

void RouteCard::refresh() {
    const Phase phase = search_.phase();
    if (phase == Phase::Idle) {
        hide();
        return;
    }
    const Wording wording = wordingOf(search_);
    sign_->setPixmap(icon(wording.iconName, wording.color).pixmap(QSize(18, 18), devicePixelRatioF()));
    title_->setText(wording.title);
    detail_->setText(wording.detail);

    const bool searching = phase == Phase::Searching;
    const bool found = phase == Phase::Found && !search_.isStale();
    const bool notFound = phase == Phase::NotFound && !search_.isStale();
    if (searching) {
        keptAs_.clear();
    }
    const bool kept = workbench_.project().slot({AssetKind::Take, keptAs_}) != nullptr;
    progress_->setValue(std::min(100, int(100 * search_.proof().seconds / search_.allowedSeconds())));
    keep_->setText(kept ? tr("Kept") : tr("Keep as a Take"));
    keep_->setEnabled(!kept);
    longer_->setText(tr("Search for %1").arg(durationText(longerSeconds())));

    progress_->setVisible(searching);
    cancel_->setVisible(searching);
    again_->setVisible(!searching && !found && !notFound);
    watch_->setVisible(found);
    keep_->setVisible(found);
    longer_->setVisible(notFound);
    showEnd_->setVisible(notFound && !search_.proof().route.empty());
    show();
}

void RouteCard::paintOnCanvas(const Overlay& overlay) const {
    const Proof& proof = search_.proof();
    if (proof.route.empty()) {
        return;
    }
    const bool searching = search_.phase() == Phase::Searching;
    const QColor color = proof.take ? inks::found : inks::trying;
    overlay.painter.setOpacity(search_.isStale() ? 0.3 : 1);
    paintRoute(overlay, proof.route, color);
    if (search_.isStale()) {
        return;
    }
    for (const Vec2 goal : proof.take ? std::vector<Vec2>() : proof.goals) {
        paintSpot(overlay, goal, Qt::white, tr("Goal"));
    }
    paintSpot(overlay, proof.route.back(), color,
              proof.take  ? tr("Goal")
              : searching ? ""
                          : tr("The best try ends here"));
}

bool RouteCard::endIsInSight() const {
    const std::vector<Vec2>& route = search_.proof().route;
    const auto* canvas = qobject_cast<const ZoomView*>(parentWidget());
    if (route.empty() || !canvas) {
        return false;
    }
    const QRect spot =
        QRect(canvas->toScreen(route.back()).toPoint(), QSize(1, 1)) + QMargins(24, 36, 24, 16);
    canvas->layout()->activate();
    return canvas->rect().contains(spot) && !canvas->childrenRegion().intersects(spot);
}

void RouteCard::showEnd() {
    if (const std::vector<Vec2>& route = search_.proof().route; !route.empty()) {
        // Nearly the whole view, so that the place comes to the middle, clear of the cards.
        emit focus_.revealRequested(Box::around(route.back(), focus_.viewport.size() * 0.6));
    }
}

void RouteCard::keep() {
    const std::optional<Take> take = search_.proof().take;
    if (!take) {
        return;
    }
    keptAs_ = unusedName(workbench_.project(), AssetKind::Take, focus_.levelName() + "-route");
    if (workbench_.workspace().edit(tr("Keep as a Take"),
                                    [&](const Project& project) { return project.with(keptAs_, *take); })) {
        workbench_.notify(tr("Added the take %1, which expects to reach the goal.").arg(toQt(keptAs_)));
    }
}

double RouteCard::longerSeconds() const {
    const double last = search_.allowedSeconds();
    return std::min(last < 60 ? last * 6 : last * 5, 1800.0);
}

} // namespace retake
