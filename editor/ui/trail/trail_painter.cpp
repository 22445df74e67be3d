#include "editor/ui/trail/trail_painter.h"

#include <QPainter>

namespace retake {
namespace {

/// More of one level than this would be a tangle. The stretch that shows moves in steps.
constexpr std::int64_t mostTicksShown = 90 * ticksPerSecond;
constexpr std::int64_t stretchStep = 15 * ticksPerSecond;
/// In screen points.
constexpr double shortestStroke = 2.5;
constexpr double closestGhosts = 24;

/// The ticks of a trail that are drawn in one level.
struct Stretch {
    const Trail& trail;
    int level = 0;
    std::int64_t first = 0;
    std::int64_t last = -1;
    bool old = false;

    bool has(std::int64_t tick) const {
        return tick >= first && tick <= last && trail.points[tick].level == level;
    }
};

/// All of it in that level, or as much as shows around a tick.
Stretch stretchOf(const Trail& trail, const std::string& level, std::int64_t around) {
    Stretch stretch{trail, trail.levelNumber(level)};
    stretch.first = stretch.last = std::min(around, trail.lastTick());
    std::int64_t count = 0;
    const auto spread = [&](std::int64_t& end, std::int64_t limit, std::int64_t most) {
        while (end != limit && count < most) {
            end += limit > end ? 1 : -1;
            count += trail.points[end].level == stretch.level ? 1 : 0;
        }
    };
    spread(stretch.last, trail.lastTick(), mostTicksShown / 3);
    spread(stretch.first, 0, mostTicksShown);
    spread(stretch.last, trail.lastTick(), mostTicksShown);
    return stretch;
}

GhostPainter::Ghost ghostOf(const Trail& trail, const TrailPoint& point, double opacity, bool pale) {
    return {trail.looks[point.look], point.position, point.rotation, point.clipTicks, opacity, pale};
}

/// One drawing of the parts that do not follow the timeline.
class Drawing {
public:
    Drawing(const Overlay& overlay, const LevelFocus& focus, GhostPainter& ghosts)
        : overlay_(overlay),
          focus_(focus),
          ghosts_(ghosts),
          near_(overlay.viewport.grown(64 + 16 / overlay.zoom)) {}

    void line(const Stretch& stretch) const {
        QPolygonF line;
        const auto end = [&](std::int64_t last) {
            const bool isGuess = last > stretch.trail.takeLength;
            paintLine(overlay_.painter, line, stretch.old ? inks::oldTrail : inks::trail,
                      stretch.old ? 1.5 : 2.5,
                      isGuess       ? Qt::DotLine
                      : stretch.old ? Qt::DashLine
                                    : Qt::SolidLine);
            line.clear();
        };
        const auto shows = [&](std::int64_t tick) {
            return stretch.has(tick) && near_.contains(stretch.trail.points[tick].middle);
        };
        for (std::int64_t tick = stretch.first; tick <= stretch.last; ++tick) {
            if (!shows(tick)) {
                continue;
            }
            const TrailPoint& point = stretch.trail.points[tick];
            const QPointF at = overlay_.toScreen(point.middle);
            const bool goesOn = shows(tick + 1) && stretch.trail.points[tick + 1].joined;
            const bool ends = !goesOn || tick == stretch.trail.takeLength;
            if (line.isEmpty() || ends || (at - line.back()).manhattanLength() >= shortestStroke) {
                line.append(at);
            }
            if (ends) {
                end(tick);
            }
            if (ends && goesOn) {
                line.append(at);
            }
        }
    }

    /// Evenly along the way, and never one on another.
    void ghosts(const Stretch& stretch) {
        std::optional<Vec2> before;
        for (std::int64_t tick = stretch.first; tick <= stretch.last; ++tick) {
            if (!stretch.has(tick)) {
                continue;
            }
            const TrailPoint& point = stretch.trail.points[tick];
            const Vec2 size = stretch.trail.looks[point.look].size;
            const double gap = std::max(1.7 * std::max(size.x, size.y), closestGhosts / overlay_.zoom);
            if (before && (point.middle - *before).length() < gap) {
                continue;
            }
            const bool isFirst = !std::exchange(before, point.middle);
            const auto isClose = [&](Vec2 other) { return (other - point.middle).length() < gap * 0.6; };
            if (!isFirst && near_.contains(point.middle) && std::ranges::none_of(haunted_, isClose)) {
                haunted_.push_back(point.middle);
                ghosts_.paint(overlay_, focus_.project(),
                              ghostOf(stretch.trail, point, stretch.old ? 0.4 : 0.62, stretch.old));
            }
        }
    }

    void moments(const Stretch& stretch) const {
        for (const Moment& moment : stretch.trail.moments) {
            if (!stretch.has(moment.tick - 1)) {
                continue;
            }
            const TrailPoint& point = stretch.trail.points[moment.tick - 1];
            const QPointF at = overlay_.toScreen(markOf(point));
            if (moment.kind == Moment::Kind::Death) {
                paintDeath(overlay_.painter, at, stretch.old ? inks::oldTrail : inks::death);
            } else {
                paintSuccess(overlay_.painter, at, stretch.old ? inks::oldTrail : inks::safe);
            }
        }
    }

    void parting(const Stretch& stretch, std::int64_t tick) const {
        // After the tick itself the hero may be back at its start.
        const TrailPoint& point = stretch.trail.points[std::max<std::int64_t>(tick - 1, 0)];
        if (point.level != stretch.level || !overlay_.viewport.contains(markOf(point))) {
            return;
        }
        const QPointF at = overlay_.toScreen(markOf(point));
        // The tag keeps clear of the ghosts, and of whatever is being dragged under their feet.
        const double rise = 26 + std::min(stretch.trail.looks[point.look].size.y * 1.5 * overlay_.zoom, 60.0);
        const double side = at.y() > rise + 24 ? -1 : 1;
        const QPointF tag = at + QPointF(0, side * rise);
        paintLine(overlay_.painter, {at + QPointF(0, side * 10), tag}, inks::parting, 1);
        paintParting(overlay_.painter, at);
        labelInView(overlay_, tag, QString("Parts at tick %1").arg(tick), inks::parting);
    }

private:
    Vec2 markOf(const TrailPoint& point) const { return keptInLevel(focus_.level(), point.middle); }

    const Overlay& overlay_;
    const LevelFocus& focus_;
    GhostPainter& ghosts_;
    Box near_;
    std::vector<Vec2> haunted_;
};

void draw(Drawing drawing, const Retake& retake, const std::string& level, std::int64_t around) {
    const Stretch newest = stretchOf(retake.parting ? *retake.after : *retake.before, level, around);
    Stretch old = stretchOf(*retake.before, level, around);
    old.old = true;
    old.first = retake.parting ? std::max(old.first, *retake.parting - 1) : old.last + 1;
    drawing.line(old);
    drawing.line(newest);
    drawing.ghosts(newest);
    drawing.ghosts(old);
    drawing.moments(old);
    drawing.moments(newest);
    if (retake.parting) {
        drawing.parting(newest, *retake.parting);
    }
}

} // namespace

void TrailPainter::paint(const Overlay& overlay, const LevelFocus& focus, const Retake& retake,
                         std::optional<std::int64_t> shownTick) {
    const std::string& level = focus.levelName();
    if (!retake.before ||
        (retake.before->levelNumber(level) < 0 && (!retake.after || retake.after->levelNumber(level) < 0))) {
        return;
    }
    const std::int64_t last = retake.before->lastTick();
    const std::int64_t around = last <= mostTicksShown ? 0
                                                       : shownTick.value_or(retake.parting.value_or(last)) /
                                                             stretchStep * stretchStep;
    kept_.paint(overlay, level + '\n' + std::to_string(around), [&](const Overlay& kept) {
        draw({kept, focus, ghosts_}, retake, level, around);
    });

    for (const Trail* trail : {retake.before.get(), retake.parting ? retake.after.get() : nullptr}) {
        if (!trail || !shownTick || *shownTick > trail->lastTick() ||
            trail->points[*shownTick].level != trail->levelNumber(level)) {
            continue;
        }
        const TrailPoint& point = trail->points[*shownTick];
        const bool old = retake.parting && trail == retake.before.get();
        const double radius = trail->looks[point.look].size.length() * 0.75 * overlay.zoom + 3;
        overlay.painter.setRenderHint(QPainter::Antialiasing);
        overlay.painter.setBrush(QColor(255, 255, 255, 50));
        for (const QPen& pen : {QPen(inks::edge, 4), QPen(old ? inks::oldTrail : inks::trail, 2)}) {
            overlay.painter.setPen(pen);
            overlay.painter.drawEllipse(overlay.toScreen(point.middle), radius, radius);
        }
        ghosts_.paint(overlay, focus.project(), ghostOf(*trail, point, 1, false));
    }
}

} // namespace retake
