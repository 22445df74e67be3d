#include "editor/ui/trail/trail_painter.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

/// More of one level than this would be a tangle. The stretch that shows moves in steps.
constexpr std::int64_t mostTicksShown = 90 * ticksPerSecond;
constexpr std::int64_t stretchStep = 15 * ticksPerSecond;
/// A last life shorter than this is only the time that it took to pause.
constexpr std::int64_t shortestLife = 3 * ticksPerSecond;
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
    bool faint = false;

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

/// The ticks from a start or a death to the next death or the end.
struct Life {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

Life lifeAt(const Trail& trail, std::int64_t tick) {
    Life life{0, trail.lastTick()};
    for (const Moment& moment : trail.moments) {
        if (moment.kind == Moment::Kind::Death && moment.tick > tick) {
            return {life.first, moment.tick - 1};
        }
        life.first = moment.kind == Moment::Kind::Death ? moment.tick : life.first;
    }
    return life;
}

/// The tick that the designer is most likely thinking of.
std::int64_t tickOfInterest(const Retake& retake, std::optional<std::int64_t> shownTick) {
    const std::int64_t end = retake.before->takeLength;
    if (shownTick && *shownTick < end) {
        return *shownTick;
    }
    if (retake.parting) {
        return std::max<std::int64_t>(*retake.parting - 1, 0);
    }
    const Life last = lifeAt(*retake.before, end);
    return last.first > 0 && end - last.first < shortestLife ? last.first - 1 : end;
}

/// What comes before the life, what comes after it, and the life itself.
std::array<Stretch, 3> partsOf(const Stretch& whole, Life life, bool standsOut) {
    std::array parts{whole, whole, whole};
    parts[0].last = std::min(whole.last, life.first - 1);
    parts[1].first = std::max(whole.first, life.last + 1);
    parts[2].first = std::max(whole.first, life.first);
    parts[2].last = std::min(whole.last, life.last);
    parts[0].faint = parts[1].faint = standsOut;
    return parts;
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
        const double width =
            (stretch.old || stretch.faint ? 1.5 : 2.5) * std::clamp(overlay_.zoom, 0.75, 1.0);
        overlay_.painter.setOpacity(stretch.faint ? 0.35 : 1);
        const auto end = [&](std::int64_t last) {
            const bool isGuess = last > stretch.trail.takeLength;
            paintLine(overlay_.painter, line, stretch.old ? inks::oldTrail : inks::trail, width,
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
        for (std::int64_t tick = stretch.first; tick <= stretch.last && !stretch.faint; ++tick) {
            if (!stretch.has(tick)) {
                continue;
            }
            const TrailPoint& point = stretch.trail.points[tick];
            const Vec2 size = stretch.trail.looks[point.look].size;
            const double gap = std::max(2 * std::max(size.x, size.y), closestGhosts / overlay_.zoom);
            if (before && (point.middle - *before).length() < gap) {
                continue;
            }
            const bool isFirst = !std::exchange(before, point.middle);
            const auto isClose = [&](Vec2 other) { return (other - point.middle).length() < gap * 0.6; };
            if (!isFirst && near_.contains(point.middle) && std::ranges::none_of(haunted_, isClose)) {
                haunted_.push_back(point.middle);
                ghosts_.paint(overlay_, focus_.project(),
                              ghostOf(stretch.trail, point, stretch.old ? 0.4 : 0.55, stretch.old));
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
            const double radius = stretch.faint ? 4.5 : 7;
            overlay_.painter.setOpacity(stretch.faint ? 0.7 : 1);
            if (moment.kind == Moment::Kind::Death) {
                paintDeath(overlay_.painter, at, stretch.old ? inks::oldTrail : inks::death, radius);
            } else {
                paintSuccess(overlay_.painter, at, stretch.old ? inks::oldTrail : inks::safe, radius);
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
        overlay_.painter.setOpacity(1);
        // The tag keeps clear of the ghosts, and of whatever is being dragged under their feet.
        const double rise = 26 + std::min(stretch.trail.looks[point.look].size.y * 1.5 * overlay_.zoom, 60.0);
        const double side = at.y() > rise + 24 ? -1 : 1;
        const QPointF tag = at + QPointF(0, side * rise);
        paintLine(overlay_.painter, {at + QPointF(0, side * 10), tag}, inks::parting, 1);
        paintParting(overlay_.painter, at);
        labelInView(overlay_, tag, tr("Parts at tick %1").arg(tick), inks::parting);
    }

private:
    Vec2 markOf(const TrailPoint& point) const { return keptInLevel(focus_.level(), point.middle); }

    const Overlay& overlay_;
    const LevelFocus& focus_;
    GhostPainter& ghosts_;
    Box near_;
    std::vector<Vec2> haunted_;
};

const Trail& newestOf(const Retake& retake) {
    return retake.parting ? *retake.after : *retake.before;
}

void draw(Drawing drawing, const Retake& retake, const std::string& level, std::int64_t around,
          std::int64_t interest) {
    const Stretch newest = stretchOf(newestOf(retake), level, around);
    Stretch old = stretchOf(*retake.before, level, around);
    old.old = true;
    old.first = retake.parting ? std::max(old.first, *retake.parting - 1) : old.last + 1;
    const Life life = lifeAt(newest.trail, interest);
    const bool isHere =
        std::any_of(newest.trail.points.begin() + life.first, newest.trail.points.begin() + life.last + 1,
                    [&](const TrailPoint& point) { return point.level == newest.level; });
    const std::array oldParts = partsOf(old, lifeAt(old.trail, interest), isHere);
    const std::array newParts = partsOf(newest, life, isHere);
    const std::array parts{oldParts[0], oldParts[1], newParts[0], newParts[1], oldParts[2], newParts[2]};
    for (const Stretch& part : parts) {
        drawing.line(part);
    }
    std::for_each(parts.rbegin(), parts.rend(), [&](const Stretch& part) { drawing.ghosts(part); });
    if (retake.parting) {
        drawing.parting(newest, *retake.parting);
    }
    for (const Stretch& part : parts) {
        drawing.moments(part);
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
    const std::int64_t interest = tickOfInterest(retake, shownTick);
    const std::int64_t around =
        retake.before->lastTick() <= mostTicksShown ? 0 : interest / stretchStep * stretchStep;
    std::string what = level;
    for (const std::int64_t tick :
         {around, lifeAt(*retake.before, interest).first, lifeAt(newestOf(retake), interest).first}) {
        what += '\n' + std::to_string(tick);
    }
    kept_.paint(overlay, what, [&](const Overlay& kept) {
        draw({kept, focus, ghosts_}, retake, level, around, interest);
    });

    for (const Trail* trail : {retake.before.get(), retake.parting ? retake.after.get() : nullptr}) {
        if (!trail || !shownTick || *shownTick > trail->lastTick() ||
            trail->points[*shownTick].level != trail->levelNumber(level)) {
            continue;
        }
        const TrailPoint& point = trail->points[*shownTick];
        const bool old = retake.parting && trail == retake.before.get();
        if (old && *shownTick < *retake.parting) {
            continue;
        }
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
