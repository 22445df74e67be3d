#include "editor/ui/versions/changes_panel.h"

#include "editor/core/git.h"
#include "editor/tools/entities/figure.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/versions/cell_marks.h"
#include "editor/ui/versions/difference_view.h"

#include "editor/core/wording.h"
#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace retake {
namespace {

constexpr int mostMarkedEntities = 500;

QWidget* makeLegend() {
    auto* legend = new QWidget;
    auto* row = new QHBoxLayout(legend);
    row->setContentsMargins({});
    for (const auto& [fate, word] : {std::pair(Fate::Added, tr("Added")),
                                     {Fate::Changed, tr("Changed")},
                                     {Fate::Removed, tr("Deleted")}}) {
        auto* swatch = new QWidget;
        swatch->setFixedSize(10, 10);
        swatch->setStyleSheet("border-radius: 2px; background: " + colorOf(fate).name());
        row->addWidget(swatch);
        row->addWidget(makeLabel(word, "faint"), 1);
    }
    return legend;
}

} // namespace

ChangesPanel::ChangesPanel(Workbench& workbench)
    : SidePanel(workbench, "changes", tr("Changes")), view_(new DifferenceView(pictureSize)) {
    heading_->addWidget(makeIconButton("close", tr("Stop comparing"), [this] { stop(); }));
    column_->addWidget(makeLegend());
    column_->addWidget(view_, 1);
    connect(view_, &DifferenceView::clicked, this,
            [this](const Difference& difference) { goTo(difference.place, difference.area); });

    settle_.setSingleShot(true);
    settle_.setInterval(150);
    connect(&settle_, &QTimer::timeout, this, &ChangesPanel::refresh);
    connect(&workbench.workspace(), &Workspace::stateChanged, this, [this] {
        if (!isHidden()) {
            settle_.start();
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this](const Diagnostic& why) {
        stop();
        workbench_.notify(why);
    });
    CanvasMarks::of(workbench.workspace())
        .add(this, CanvasMarks::Depth::Lines,
             [this](const Overlay& overlay, const LevelFocus& focus) { paint(overlay, focus); });
}

void ChangesPanel::compareWithLastCommit() {
    isOfCommit_ = true;
    commit_.reset();
    view_->pictures().setCaptions(tr("Committed"), tr("Now"));
    advice_->setText(tr("Asking git…"));
    show();
    job_.start([this, files = workbench_.workspace().files(),
                saved = workbench_.workspace().saved()](const auto&, const BackgroundJob::Post& post) {
        post([this, last = lastCommit(*files, saved)] {
            commit_ = last.project;
            since_ = tr("the commit %1").arg(fontMetrics().elidedText(last.title, Qt::ElideRight, width()));
            refresh();
        });
    });
}

void ChangesPanel::compareWithSaved() {
    isOfCommit_ = false;
    since_ = tr("the last save");
    view_->pictures().setCaptions(tr("Saved"), tr("Now"));
    show();
    refresh();
}

void ChangesPanel::refresh() {
    if (isOfCommit_ && !commit_) {
        return;
    }
    const Project before = isOfCommit_ ? *commit_ : workbench_.workspace().saved();
    job_.start([this, before, after = workbench_.project()](const auto&, const BackgroundJob::Post& post) {
        post([this, found = compare(before, after)] {
            advice_->setText(
                (found.files.empty() ? tr("Nothing has changed since %1") : tr("Since %1")).arg(since_));
            view_->setComparison(found);
            emit CanvasMarks::of(workbench_.workspace()).changed();
        });
    });
}

void ChangesPanel::stop() {
    job_.cancel();
    settle_.stop();
    commit_.reset();
    view_->setComparison({});
    hide();
    emit CanvasMarks::of(workbench_.workspace()).changed();
}

void ChangesPanel::paint(const Overlay& overlay, const LevelFocus& focus) const {
    const ProjectComparison& whole = view_->comparison();
    const auto found = whole.levels.find(focus.levelName());
    if (found == whole.levels.end()) {
        return;
    }
    int marked = 0;
    for (const LayerChange& change : found->second.layers) {
        const Level& level = *(change.after ? whole.after : whole.before).find<Level>(found->first);
        const PlacedLayer layer = level.placed(change.id).value_or(PlacedLayer());
        for (const Fate fate : {Fate::Removed, Fate::Added, Fate::Changed}) {
            paintCells(
                overlay, layer, change.chunks, [&](Point cell) { return fateOf(change, cell) == fate; },
                colorOf(fate), translucent(colorOf(fate)));
        }
        for (const EntityChange& entity : change.entities) {
            const auto boxOf = [&](const Project& project, const Entity& version) {
                return Figure(project, version, Vec2::of(layer.offset)).bounds();
            };
            const Box box =
                entity.after ? boxOf(whole.after, *entity.after) : boxOf(whole.before, *entity.before);
            if (!box.overlaps(overlay.viewport) || ++marked > mostMarkedEntities) {
                continue;
            }
            const QColor color = colorOf(fateOf(entity));
            if (entity.before && entity.after &&
                entity.before->props->position != entity.after->props->position) {
                const QRectF was = overlay.toScreen(boxOf(whole.before, *entity.before));
                overlay.outline(was, translucent(color, 140));
                overlay.outline({{was.center(), overlay.toScreen(box.center())}}, color, 0, false);
            }
            overlay.outline(overlay.toScreen(box).adjusted(-2, -2, 2, 2), color, 0.25);
        }
    }
}

} // namespace retake
