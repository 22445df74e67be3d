#include "editor/ui/playtest/timeline_track.h"

#include "editor/ui/common/theme.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/playtest/rewinder.h"
#include "editor/ui/playtest/timeline_marks.h"

#include "editor/core/wording.h"
#include <QKeyEvent>
#include <QPainter>
#include <QToolTip>

namespace retake {
namespace {

// In pixels.
constexpr int margin = 10;
constexpr int rulerHeight = 17;
constexpr int laneHeight = 24;
constexpr int markReach = 5;
constexpr int leastLabelGap = 56;

constexpr double shortestSpan = ticksPerSecond;
constexpr int mostTipLines = 8;

bool isTimelineKey(const QKeyEvent& event) {
    constexpr std::array keys{Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Home,  Qt::Key_End,
                              Qt::Key_PageUp, Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Escape};
    return !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) &&
           std::ranges::find(keys, event.key()) != keys.end();
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

/// The ticks from one label of the ruler to the next.
std::int64_t labelStep(double least) {
    for (const int step : {6, 12, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 18000}) {
        if (step >= least) {
            return step;
        }
    }
    return 36000 * std::int64_t(std::ceil(least / 36000));
}

} // namespace

TimelineTrack::TimelineTrack(Rewinder& rewinder) : rewinder_(rewinder) {
    setObjectName("timelineTrack");
    setAccessibleName(tr("Timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    setFixedHeight(rulerHeight + laneHeight + 7);
    connect(&rewinder, &Rewinder::changed, this, &TimelineTrack::followRun);
}

void TimelineTrack::followRun() {
    const KeptRun* run = rewinder_.shown();
    if (!run) {
        return;
    }
    if (std::exchange(run_, run->number) != run->number) {
        moments_.clear();
        setView(first_, run->plan.resumption ? span() : wholeSpan());
    }
    std::ranges::move(run->footage->moments(moments_.size()), std::back_inserter(moments_));
    if (std::exchange(followedTick_, rewinder_.tick()) != rewinder_.tick() && zoomedSpan_) {
        const auto tick = double(followedTick_);
        setView(std::clamp(first_, tick - span(), tick), span());
    }
    update();
}

/// It grows in leaps, so that the marks stand still while the game runs.
double TimelineTrack::wholeSpan() const {
    const KeptRun* run = rewinder_.shown();
    const double length = run ? double(run->footage->plannedLength()) : 0;
    double whole = 10 * ticksPerSecond;
    while (whole < length) {
        whole *= 1.5;
    }
    return whole;
}

void TimelineTrack::setView(double first, double span) {
    const double whole = wholeSpan();
    zoomedSpan_ = span < whole ? std::optional(std::max(span, shortestSpan)) : std::nullopt;
    first_ = std::clamp(first, 0.0, whole - zoomedSpan_.value_or(whole));
    update();
}

void TimelineTrack::zoom(double factor) {
    zoomAbout(double(rewinder_.tick()), factor);
}

void TimelineTrack::zoomAbout(double tick, double factor) {
    const double next = std::max(span() / factor, shortestSpan);
    setView(tick - std::clamp((tick - first_) / span(), 0.0, 1.0) * next, next);
}

QRectF TimelineTrack::lane() const {
    return {margin, rulerHeight, std::max(width() - 2.0 * margin, 1.0), laneHeight};
}

int TimelineTrack::marksY() const {
    return int(lane().center().y());
}

double TimelineTrack::xOf(std::int64_t tick) const {
    return std::clamp(margin + (double(tick) - first_) / span() * lane().width(), -1e4, 1e5);
}

double TimelineTrack::exactTickAt(double x) const {
    return first_ + (x - margin) / lane().width() * span();
}

std::int64_t TimelineTrack::tickAt(double x) const {
    return std::max<std::int64_t>(std::llround(exactTickAt(x)), 0);
}

std::span<const Moment> TimelineTrack::momentsBetween(double left, double right) const {
    const auto tickOf = [](const Moment& moment) { return double(moment.tick); };
    return {std::ranges::lower_bound(moments_, exactTickAt(left), {}, tickOf),
            std::ranges::upper_bound(moments_, exactTickAt(right), {}, tickOf)};
}

std::span<const Moment> TimelineTrack::momentsAt(QPointF place) const {
    return place.y() >= rulerHeight ? momentsBetween(place.x() - markReach, place.x() + markReach)
                                    : std::span<const Moment>();
}

QString TimelineTrack::tipAt(QPointF place) const {
    const std::span<const Moment> near = momentsAt(place);
    if (near.empty()) {
        return tr("%1\nDrag to rewind. Shift+drag selects a stretch, and the wheel zooms.")
            .arg(timeText(tickAt(place.x())));
    }
    QStringList lines;
    for (const Moment& moment : near.first(std::min<std::size_t>(near.size(), mostTipLines))) {
        lines << timeText(moment.tick) + " · " + wordsFor(moment);
    }
    if (near.size() > mostTipLines) {
        lines << tr("and %1 more").arg(near.size() - mostTipLines);
    }
    return lines.join('\n');
}

bool TimelineTrack::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && isTimelineKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        // As markup it would be wrapped to a narrow column.
        QToolTip::showText(help->globalPos(),
                           plainTip(tipAt(help->pos())).replace("<qt>", "<qt><p style='white-space:pre'>"),
                           this);
        return true;
    }
    return QWidget::event(event);
}

void TimelineTrack::keyPressEvent(QKeyEvent* event) {
    if (!isTimelineKey(*event)) {
        event->ignore();
        return;
    }
    const int key = event->key();
    const int step = event->modifiers().testFlag(Qt::ShiftModifier) ? ticksPerSecond : 1;
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        rewinder_.seek(rewinder_.tick() + (key == Qt::Key_Left ? -step : step));
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        rewinder_.seek(key == Qt::Key_Home ? 0 : std::numeric_limits<std::int64_t>::max());
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        seekMoment(key == Qt::Key_PageUp ? -1 : 1);
    } else if (key == Qt::Key_Space) {
        rewinder_.setWatching(!rewinder_.isWatching());
    } else {
        rewinder_.select({});
    }
}

void TimelineTrack::seekMoment(int direction) {
    const auto here = std::ranges::equal_range(moments_, rewinder_.tick(), {}, &Moment::tick);
    if (direction < 0 ? here.begin() != moments_.begin() : here.end() != moments_.end()) {
        rewinder_.seek((direction < 0 ? std::prev(here.begin()) : here.end())->tick);
    }
}

void TimelineTrack::mousePressEvent(QMouseEvent* event) {
    const double x = event->position().x();
    pressedTick_ = exactTickAt(x);
    heldAt_.reset();
    if (event->button() == Qt::MiddleButton) {
        drag_ = Drag::Pan;
    } else if (event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        drag_ = Drag::Select;
        rewinder_.select({});
    } else if (const std::span<const Moment> near = momentsAt(event->position()); !near.empty()) {
        drag_ = Drag::Scrub;
        heldAt_ = x;
        const auto distance = [&](const Moment& moment) {
            return std::abs(double(moment.tick) - pressedTick_);
        };
        rewinder_.seek(std::ranges::min_element(near, {}, distance)->tick);
    } else {
        drag_ = Drag::Scrub;
        rewinder_.seek(tickAt(x));
    }
}

void TimelineTrack::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const KeptRun* run = rewinder_.shown();
    if (drag_ == Drag::Pan) {
        setView(first_ + pressedTick_ - exactTickAt(x), span());
    } else if (drag_ == Drag::Select && run) {
        const std::int64_t length = run->footage->length();
        const std::int64_t from = std::clamp<std::int64_t>(std::llround(pressedTick_), 0, length);
        const std::int64_t to = std::min(tickAt(x), length);
        rewinder_.seek(to);
        rewinder_.select(from == to ? std::nullopt
                                    : std::optional(TickRange{std::min(from, to), std::max(from, to)}));
    } else if (drag_ == Drag::Scrub && (!heldAt_ || std::abs(x - *heldAt_) > 2)) {
        heldAt_.reset();
        rewinder_.seek(tickAt(x));
    } else if (drag_ == Drag::None) {
        setCursor(momentsAt(event->position()).empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    }
}

void TimelineTrack::mouseReleaseEvent(QMouseEvent*) {
    drag_ = Drag::None;
}

void TimelineTrack::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())) {
        setView(first_ - (notches.x() + notches.y()) * span() / 8, span());
    } else {
        zoomAbout(exactTickAt(event->position().x()), std::pow(1.5, notches.y()));
    }
}

void TimelineTrack::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintRuler(painter);
    painter.setPen(hasFocus() ? theme().faint : theme().line);
    painter.setBrush(theme().field);
    painter.drawRoundedRect(lane().adjusted(-0.5, -0.5, 0.5, 0.5), 3, 3);
    if (!rewinder_.shown()) {
        return;
    }
    paintLane(painter);
    paintMarks(painter);

    painter.setPen(Qt::NoPen);
    if (zoomedSpan_) {
        const double scale = lane().width() / wholeSpan();
        painter.setBrush(theme().faint);
        painter.drawRoundedRect(
            QRectF(margin + first_ * scale, lane().bottom() + 3, std::max(span() * scale, 6.0), 3), 1.5, 1.5);
    }
    const double x = std::round(xOf(rewinder_.tick()));
    const double top = rulerHeight - 7;
    painter.setBrush(theme().accent);
    painter.drawRect(QRectF(x - 1, top, 2, lane().bottom() + 2 - top));
    painter.drawPolygon(
        QList<QPointF>{{x - 5, top}, {x + 5, top}, {x + 5, top + 4}, {x, top + 9}, {x - 5, top + 4}});
}

void TimelineTrack::paintRuler(QPainter& painter) const {
    QFont small = font();
    small.setPixelSize(10);
    painter.setFont(small);
    painter.setPen(theme().faint);
    const std::int64_t step = labelStep(span() / lane().width() * leastLabelGap);
    for (std::int64_t tick = std::int64_t(std::ceil(first_ / double(step))) * step;
         double(tick) <= first_ + span(); tick += step) {
        const double x = std::round(xOf(tick));
        painter.fillRect(QRectF(x, rulerHeight - 5, 1, 5), theme().line);
        const QString label = timeText(tick).remove(".0");
        if (x + 3 + painter.fontMetrics().horizontalAdvance(label) < width()) {
            painter.drawText(QPointF(x + 3, rulerHeight - 6), label);
        }
    }
}

void TimelineTrack::paintLane(QPainter& painter) const {
    const auto fill = [&](std::int64_t from, std::int64_t to, const QBrush& brush) {
        if (from < to) {
            painter.fillRect(
                QRectF(QPointF(xOf(from), lane().top()), QPointF(xOf(to), lane().bottom())) & lane(), brush);
        }
    };
    const KeptRun& run = *rewinder_.shown();
    const Footage& footage = *run.footage;
    fill(0, footage.length(), theme().raised);
    fill(footage.length(), footage.plannedLength(), QBrush(theme().line, Qt::BDiagPattern));
    fill(0, rewinder_.tick(), theme().selection);
    fill(0, footage.firstPicture(), withAlpha(theme().field, 150));
    fill(0, rewinder_.caughtUp().value_or(0), withAlpha(theme().accent, 130));
    if (const std::optional<TickRange> selected = rewinder_.selection()) {
        fill(selected->first, selected->last, withAlpha(theme().text, 70));
    }
    if (run.plan.resumption) {
        const double x = std::round(xOf(run.plan.resumption->tick)) + 0.5;
        painter.setPen(QPen(theme().accent, 1, Qt::DotLine));
        painter.drawLine(QLineF(x, lane().top(), x, lane().bottom()));
    }
}

/// What matters more lies on top, and marks of one kind that would hide each other are drawn once.
void TimelineTrack::paintMarks(QPainter& painter) const {
    using enum Moment::Kind;
    const std::span<const Moment> visible = momentsBetween(lane().left(), lane().right());
    const double scale = lane().width() / span();
    for (const Moment::Kind kind : {Level, Pickup, Trigger, Edit, Goal, Death}) {
        double free = 0;
        for (const Moment& moment : visible) {
            const double x = margin + (double(moment.tick) - first_) * scale;
            if (moment.kind == kind && x >= free) {
                paintMomentMark(painter, kind, {x, lane().center().y()});
                free = x + markReach;
            }
        }
    }
}

} // namespace retake
