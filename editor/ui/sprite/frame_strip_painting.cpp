#include "editor/art/clip_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/sprite/clip_preview.h"
#include "editor/ui/sprite/frame_strip.h"

#include <QPainter>
#include <QScrollBar>

#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

constexpr int margin = 6;
constexpr int pictureSide = 48;
constexpr int pitch = pictureSide + 4;
constexpr int laneHeight = 17;
constexpr int numberHeight = 15;
constexpr int mostLanes = 3;

QColor faded(QColor color, double opacity) {
    color.setAlphaF(float(opacity));
    return color;
}

} // namespace

int FrameStrip::leftOf(int frame) const {
    return margin + frame * pitch - horizontalScrollBar()->value();
}

int FrameStrip::frameAt(int x) const {
    return floorDiv(x - leftOf(0) + (pitch - pictureSide) / 2, pitch);
}

QRect FrameStrip::numberRect(int frame) const {
    return {leftOf(frame), lanes_ * laneHeight, pictureSide, numberHeight};
}

QRect FrameStrip::pictureRect(int frame) const {
    return {leftOf(frame), lanes_ * laneHeight + numberHeight, pictureSide, pictureSide};
}

QRect FrameStrip::clipRect(int clip) const {
    const Bar& bar = bars_[clip];
    return bar.last < bar.first || bar.lane >= lanes_
               ? QRect()
               : QRect(leftOf(bar.first), bar.lane * laneHeight, (bar.last - bar.first) * pitch + pictureSide,
                       laneHeight - 1);
}

void FrameStrip::layOutBars() {
    bars_.clear();
    for (const Clip& clip : focus_.sprite().clips) {
        Bar bar;
        if (!clip.frames.empty()) {
            const auto [least, most] = std::ranges::minmax(clip.frames);
            bar = {std::max(least, 0), std::min(most, focus_.frameCount() - 1)};
        }
        const auto meets = [&bar](const Bar& other) {
            return other.lane == bar.lane &&
                   std::max(bar.first, other.first) <= std::min(bar.last, other.last);
        };
        while (bar.lane < mostLanes && std::ranges::any_of(bars_, meets)) {
            ++bar.lane;
        }
        bars_.push_back(bar);
    }
    // The chosen clip always shows, in place of others if there is no room.
    if (const int chosen = focus_.clipIndex(); chosen >= 0 && bars_[chosen].lane == mostLanes) {
        for (Bar& bar : bars_) {
            bar.lane += bar.lane == mostLanes - 1 ? 1 : 0;
        }
        bars_[chosen].lane = mostLanes - 1;
    }
    lanes_ = bars_.empty() ? 1 : std::min(std::ranges::max(bars_, {}, &Bar::lane).lane + 1, mostLanes);
    setFixedHeight(pictureRect(0).bottom() + 2 + horizontalScrollBar()->sizeHint().height());
    setScrollRange();
}

void FrameStrip::setScrollRange() {
    horizontalScrollBar()->setRange(
        0, std::max(2 * margin + focus_.frameCount() * pitch + pictureSide / 2 - viewport()->width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(pitch / 2);
}

void FrameStrip::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().panel);
    if (focus_.frameCount() == 0) {
        return;
    }
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);
    for (int clip = 0; clip < std::ssize(bars_); ++clip) {
        paintBar(painter, clip);
    }
    const std::set<int> selected(focus_.selected().begin(), focus_.selected().end());
    const int last = std::min(frameAt(viewport()->width()), focus_.frameCount() - 1);
    for (int frame = std::max(frameAt(0), 0); frame <= last; ++frame) {
        paintFrame(painter, frame, selected.contains(frame));
    }
    const QRect adder = pictureRect(focus_.frameCount()).adjusted(0, 0, -pictureSide / 2, 0);
    painter.setPen(QPen(theme().line, 1, Qt::DashLine));
    painter.drawRect(adder.adjusted(0, 0, -1, -1));
    icon("add", theme().faint).paint(&painter, adder.adjusted(4, 4, -4, -4));
    if (doing_ == Doing::Moving) {
        const QRect gap = pictureRect(std::clamp(frameAt(pointer_.x() + pitch / 2), 0, focus_.frameCount()));
        painter.fillRect(gap.left() - 4, gap.top() - numberHeight, 4, gap.height() + numberHeight,
                         theme().warning);
    }
}

void FrameStrip::paintBar(QPainter& painter, int clip) const {
    const QRect bar = clipRect(clip);
    if (!bar.intersects(viewport()->rect())) {
        return;
    }
    const Clip& shown = focus_.sprite().clips[clip];
    const bool chosen = clip == focus_.clipIndex();
    const QColor color = chosen ? theme().accent : theme().faint;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(color, chosen ? 0.35 : 0.18));
    painter.drawRoundedRect(bar, 3, 3);
    painter.setBrush(color);
    if (isStretch(shown)) {
        painter.drawRoundedRect(bar.left(), bar.top(), 3, bar.height(), 1.5, 1.5);
        painter.drawRoundedRect(bar.right() - 2, bar.top(), 3, bar.height(), 1.5, 1.5);
    } else {
        for (const int frame : shown.frames) {
            if (frame >= 0 && frame < focus_.frameCount()) {
                painter.drawRect(leftOf(frame), bar.bottom() - 1, pictureSide, 2);
            }
        }
    }
    constexpr std::array modes{"", QT_TR_NOOP(" · reverse"), QT_TR_NOOP(" · ping-pong"),
                               QT_TR_NOOP(" · once")};
    const QRect room = bar.intersected(viewport()->rect()).adjusted(7, 0, -5, 0);
    painter.setPen(chosen ? theme().text : theme().faint);
    painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(toQt(shown.name) + tr(modes[int(shown.mode)]),
                                                      Qt::ElideRight, room.width()));
    painter.restore();
}

void FrameStrip::paintFrame(QPainter& painter, int frame, bool selected) const {
    const QRect picture = pictureRect(frame);
    const QRect number = numberRect(frame).adjusted(2, 0, -2, 0);
    const bool current = frame == focus_.frame();
    painter.fillRect(numberRect(frame), faded(theme().raised, 0.5));
    if (selected) {
        painter.fillRect(picture.united(numberRect(frame)).adjusted(-2, 0, 2, 2),
                         current ? theme().accent : theme().selection);
    }
    painter.fillRect(picture, theme().raised);
    paintFitted(painter, picture, focus_.artOf(frame));
    painter.setPen(current ? theme().onAccent : theme().text);
    const QString label = QString::number(frame);
    painter.drawText(number, Qt::AlignVCenter, label);
    if (const QString time = QString::number(focus_.durationOf(frame));
        time != "0" && painter.fontMetrics().horizontalAdvance(label + ' ' + time) <= number.width()) {
        painter.setPen(current ? faded(theme().onAccent, 0.75) : theme().faint);
        painter.drawText(number, Qt::AlignVCenter | Qt::AlignRight, time);
    }
    if (const FrameMarks* marks = focus_.sprite().marksOf(frame); marks && !marks->events.empty()) {
        const QRect tag(picture.left(), picture.bottom() - 12, picture.width(), 13);
        const QString more = marks->events.size() > 1 ? "+" : "";
        painter.fillRect(tag, faded(theme().window, 0.85));
        painter.setPen(theme().warning);
        painter.drawText(tag, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(toQt(marks->events.front()) + more, Qt::ElideRight,
                                                          tag.width()));
    }
}

} // namespace retake
