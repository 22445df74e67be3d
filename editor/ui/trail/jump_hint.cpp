#include "editor/analysis/jump_arc.h"
#include "editor/ui/common/background_job.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/trail/canvas_parts.h"
#include "editor/ui/trail/parts.h"
#include "editor/ui/trail/retaker.h"

#include "editor/core/wording.h"
#include <QAction>
#include <QGuiApplication>
#include <QPainter>

namespace retake {
namespace {

constexpr int restMilliseconds = 450;
/// In screen points: a smaller jump is not worth its labels.
constexpr double smallestLabelled = 44;

QColor inkOf(const JumpArc& arc) {
    return arc.end == JumpArc::End::Lands  ? inks::safe
           : arc.end == JumpArc::End::Dies ? inks::death
                                           : inks::oldTrail;
}

QString cellsOf(double pixels, int cell) {
    return QString::number(std::abs(pixels) / std::max(cell, 1), 'f', 1);
}

void paintArc(const Overlay& overlay, const Level& level, const JumpArc& arc) {
    QPainter& painter = overlay.painter;
    const bool isMain = arc.kind == JumpArc::Kind::Held;
    const QPointF end = overlay.toScreen(keptInLevel(level, arc.path.back()));
    QPolygonF line;
    for (const Vec2 feet : arc.path) {
        line.append(overlay.toScreen(feet));
        if (keptInLevel(level, feet) != feet) {
            break;
        }
    }
    painter.setOpacity(isMain ? 1 : 0.85);
    paintLine(painter, line, inkOf(arc), 1.75, isMain ? Qt::SolidLine : Qt::DotLine);
    const double radius = std::clamp(3.5 * overlay.zoom, 4.0, 6.0) * (isMain ? 1 : 0.7);
    if (arc.end == JumpArc::End::Dies) {
        paintDeath(painter, keptInLevel(level, arc.path.back()) == arc.path.back() ? end : line.back(),
                   inks::death, radius);
    } else if (arc.end == JumpArc::End::Lands) {
        paintSuccess(painter, end, inks::safe, radius);
    }
    painter.setOpacity(1);

    const Vec2 travelled = arc.path.back() - arc.path.front();
    if (isMain && arc.end == JumpArc::End::Lands &&
        std::abs(travelled.x) * overlay.zoom >= smallestLabelled) {
        const Point cell = level.props->cellSize;
        const QString across = cellsOf(travelled.x, cell.x);
        const QString text = std::abs(travelled.y) < 1
                                 ? tr("%1 cells").arg(across)
                                 : (travelled.y < 0 ? tr("%1 cells, %2 up") : tr("%1 cells, %2 down"))
                                       .arg(across, cellsOf(travelled.y, cell.y));
        overlay.label(end + QPointF(0, 10 + 4 + painter.fontMetrics().height()), text, inks::safe);
    }
}

/// Shows the hero's jumps from under the pointer. It keeps out of the way of painting: with a tool for cells,
/// or far from the ground, it waits until the pointer rests.
class JumpHint : public QObject {
public:
    explicit JumpHint(Workbench& workbench)
        : QObject(&workbench), workbench_(workbench), marks_(CanvasMarks::of(workbench.workspace())) {
        shown_ = addTrailToggle(
            workbench, {.id = "trail.jump", .text = tr("Show Jump Arc"), .icon = "jump-arc", .keys = {"J"}},
            tr("Rest the pointer on the level to see where a running jump from there lands."), true);
        connect(shown_, &QAction::triggered, this, [this](bool on) {
            if (on) {
                workbench_.notify(
                    tr("Rest the pointer on the level. The arc needs a player with a Platformer "
                       "component, and gravity."));
            }
        });
        marks_.add(this, CanvasMarks::Depth::Lines,
                   [this](const Overlay& overlay, const LevelFocus& focus) { paint(overlay, focus); });
        rest_.setSingleShot(true);
        rest_.callOnTimeout(&marks_, &CanvasMarks::changed);
        connect(&workbench.workspace(), &Workspace::changed, this, [this] { asked_.reset(); });
        // Whoever plays has only left the pointer there.
        connect(&Recordings::of(workbench), &Recordings::shownTickChanged, this, [this] {
            if (hovered_ && workbench_.document() && !workbench_.document()->hasFocus()) {
                abandoned_ = hovered_;
            }
        });
        connect(&job_, &BackgroundJob::failed, this, [this] { jumps_ = {}; });
        connect(&job_, &BackgroundJob::finished, &marks_, &CanvasMarks::changed);
    }

private:
    using Spot = std::pair<std::string, Point>;

    /// The worker's. It is made again only after an edit.
    struct Trial {
        Project project;
        std::string level;
        std::optional<JumpTrial> jumps;
    };

    void paint(const Overlay& overlay, const LevelFocus& focus) {
        if (!shown_->isChecked() || !focus.pointer || QGuiApplication::mouseButtons() != Qt::NoButton) {
            hovered_.reset();
            asked_.reset();
            jumps_ = {};
            return;
        }
        const Spot spot{focus.levelName(), focus.pointer->rounded()};
        if (std::exchange(hovered_, spot) != spot) {
            rest_.start(restMilliseconds);
        }
        if (abandoned_ == spot || (rest_.isActive() && focus.choices().tool < ToolKind::Entities)) {
            asked_.reset();
            jumps_ = {};
            return;
        }
        if (asked_ != spot && !job_.isBusy()) {
            ask(spot);
        }
        if (jumps_.arcs.empty() || (rest_.isActive() && !jumps_.onGround)) {
            return;
        }
        for (const JumpArc& arc : jumps_.arcs) {
            paintArc(overlay, focus.level(), arc);
        }
        ghosts_.paint(overlay, focus.project(),
                      {.look = jumps_.look, .position = jumps_.position, .opacity = 0.6});
    }

    void ask(const Spot& spot) {
        asked_ = spot;
        job_.start([this, spot, trial = trial_,
                    project = workbench_.project()](const std::stop_token&, const BackgroundJob::Post& post) {
            if (!trial->jumps || trial->level != spot.first || differsInPlay(trial->project, project)) {
                trial->project = project;
                trial->level = spot.first;
                trial->jumps.emplace(project, spot.first);
            }
            post([this, jumps = trial->jumps->from(Vec2::of(spot.second))] { jumps_ = jumps; });
        });
    }

    Workbench& workbench_;
    CanvasMarks& marks_;
    QAction* shown_ = nullptr;
    std::optional<Spot> hovered_;
    std::optional<Spot> asked_;
    std::optional<Spot> abandoned_;
    QTimer rest_;
    Jumps jumps_;
    GhostPainter ghosts_;
    std::shared_ptr<Trial> trial_ = std::make_shared<Trial>();
    BackgroundJob job_;
};

} // namespace

void installJumpHint(Workbench& workbench) {
    new JumpHint(workbench);
}

} // namespace retake
