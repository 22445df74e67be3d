#include "editor/ui/prover/reach_card.h"

#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/common/workbench.h"
#include "editor/ui/prover/card_parts.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>

namespace retake {
namespace {

/// Marks round the square {1, 1}, drawn just as the canvas draws them.
QIcon swatchOf(const ReachMarks& sample) {
    constexpr int side = 16;
    constexpr int sharpness = 4;
    QPixmap pixmap(side * sharpness, side * sharpness);
    pixmap.setDevicePixelRatio(sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    const Box seen = Box::around(Vec2{1.5, 1.5} * Reach::side, Vec2{1.5, 1.5} * Reach::side);
    paintReach({painter, seen, side / seen.size().x, {}}, sample);
    painter.end();
    return pixmap;
}

/// One box for each group of rows that touch.
std::vector<Box> placesOf(const Shading& shading) {
    std::vector<Box> places;
    for (const Box& row : shading.rows) {
        Box place = row;
        std::erase_if(places, [&](const Box& other) {
            const bool touches = other.overlaps(row.grown(1));
            place = touches ? place.united(other) : place;
            return touches;
        });
        places.push_back(place);
    }
    return places;
}

QString countText(const QString& text, std::size_t count, bool known) {
    return text + (!known ? "" : count == 0 ? tr(": none") : QString(": %1").arg(count));
}

} // namespace

ReachCard::ReachCard(Workbench& workbench, LevelFocus& focus, double seconds)
    : focus_(focus),
      survey_(workbench.workspace(), focus.levelName(), seconds),
      note_(makeLabel({}, "faint")),
      progress_(makeThinProgress()) {
    const std::vector<Point> square{{1, 1}};
    const auto pickup = retake::Box::around(Vec2{1.5, 1.5} * Reach::side, {1, 1});
    reached_ = makeEntry("reached", marksOf({.reached = square}),
                         [this] { return placesOf(survey_.marks().reached); });
    noWayBack_ = makeEntry("noWayBack", marksOf({.noWayBack = square}),
                           [this] { return placesOf(survey_.marks().noWayBack); });
    lostPickups_ =
        makeEntry("lostPickups", {.lostPickups = {pickup}}, [this] { return survey_.marks().lostPickups; });
    reached_->setText(tr("The hero can get here"));
    noWayBack_->setToolTip(
        tr("From there it gets neither to a goal nor back to its start. Click to go to each."));
    lostPickups_->setToolTip(tr("Click to go to each."));
    longer_ = makeCardButton("surveyLonger", tr("Survey Longer"),
                             [this] { survey_.allow(survey_.allowedSeconds() * 6); });
    note_->setObjectName("reachNote");
    note_->setWordWrap(true);
    note_->setContentsMargins(0, 4, 0, 4);
    progress_->setRange(0, 0);

    QAction* toggle = workbench.command("prover.reach");
    auto* sign = new QLabel;
    sign->setPixmap(icon("reach", theme().accent).pixmap(QSize(18, 18), devicePixelRatioF()));
    QVBoxLayout* layout =
        layOutCard(*this, sign, makeLabel(tr("Reach"), "heading"), [toggle] { toggle->setChecked(false); });
    layout->setSpacing(1);
    for (QWidget* row :
         std::initializer_list<QWidget*>{reached_, noWayBack_, lostPickups_, note_, progress_}) {
        layout->addWidget(row);
    }
    layout->addWidget(longer_, 0, Qt::AlignLeft);
    hide();

    CanvasMarks& marks = CanvasMarks::of(workbench.workspace());
    marks.add(this, CanvasMarks::Depth::Shading, [this](const Overlay& overlay, const LevelFocus& painted) {
        if (&painted == &focus_ && survey_.isActive()) {
            overlay.painter.setOpacity(survey_.isStale() ? 0.45 : 1);
            picture_.paint(overlay, {}, [this](const Overlay& kept) { paintOnCanvas(kept); });
        }
    });
    connect(&survey_, &ReachSurvey::changed, &marks, &CanvasMarks::changed);
    connect(&survey_, &ReachSurvey::changed, this, &ReachCard::refresh);
    const auto follow = [this, &workbench, toggle] {
        survey_.setActive(toggle->isChecked() && workbench.levelFocus() == &focus_);
    };
    connect(toggle, &QAction::toggled, this, follow);
    connect(&workbench, &Workbench::documentChanged, this, follow);
    QTimer::singleShot(0, this, follow);
}

QPushButton* ReachCard::makeEntry(const char* id, const ReachMarks& sample,
                                  const std::function<std::vector<retake::Box>()>& places) {
    QPushButton* entry = makeCardButton(id, {}, [this, places, clicks = std::size_t()]() mutable {
        if (const auto all = places(); !all.empty()) {
            emit focus_.revealRequested(
                retake::Box::around(all[clicks++ % all.size()].center(), focus_.viewport.size() * 0.6));
        }
    });
    entry->setIcon(swatchOf(sample));
    entry->setProperty("role", "legend");
    return entry;
}

void ReachCard::paintOnCanvas(const Overlay& overlay) const {
    if (const Level& level = focus_.level(); !survey_.marks().reached.rows.empty()) {
        paintVeil(overlay, survey_.marks(),
                  level.props->endless ? overlay.viewport : retake::Box::of(level.bounds()));
    }
    paintReach(overlay, survey_.marks());
}

void ReachCard::refresh() {
    picture_.outdate();
    const ReachMarks& marks = survey_.marks();
    const std::optional<Diagnostic>& failure = survey_.failure();
    const bool known = marks.complete && !survey_.isStale();
    const bool cutShort = !survey_.isBusy() && !marks.complete && !failure;
    noWayBack_->setText(countText(tr("Places with no way back"), placesOf(marks.noWayBack).size(), known));
    lostPickups_->setText(countText(tr("Pickups out of reach"), marks.lostPickups.size(), known));
    for (QPushButton* entry : {reached_, noWayBack_, lostPickups_}) {
        entry->setVisible(!failure);
    }
    note_->setText(
        failure
            ? sentenceOf(*failure)
            : tr("Stopped after %1. The hero may get farther.").arg(durationText(survey_.allowedSeconds())));
    note_->setVisible(failure || cutShort);
    longer_->setVisible(cutShort);
    progress_->setVisible(survey_.isBusy());
    setVisible(survey_.isActive());
}

} // namespace retake
