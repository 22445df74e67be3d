#include "editor/ui/sprite/frame_strip.h"

#include "editor/art/clip_edits.h"
#include "editor/core/qt_types.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/inspector/inputs.h"
#include "editor/ui/sprite/sprite_actions.h"

#include "editor/core/wording.h"
#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace retake {
namespace {

Frames runBetween(int from, int to) {
    return frameRun(std::min(from, to), std::abs(to - from) + 1);
}

} // namespace

FrameStrip::FrameStrip(SpriteFocus& focus) : focus_(focus) {
    setObjectName("frameStrip");
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::ClickFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    edgeTimer_.setInterval(30);
    connect(&edgeTimer_, &QTimer::timeout, this, [this] {
        if (const int past = pointer_.x() - std::clamp(pointer_.x(), 0, viewport()->width()); past != 0) {
            horizontalScrollBar()->setValue(horizontalScrollBar()->value() + past);
            drag();
        }
    });
    connect(&focus, &SpriteFocus::changed, this, &FrameStrip::follow);
    follow();
}

void FrameStrip::follow() {
    layOutBars();
    if (std::exchange(shownFrame_, focus_.frame()) != focus_.frame() && doing_ == Doing::Nothing &&
        isVisible()) {
        const QRect wanted = pictureRect(focus_.frame()).adjusted(-30, 0, 34, 0);
        const int shift = std::min(wanted.left(), std::max(wanted.right() - viewport()->width(), 0));
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + shift);
    }
    viewport()->update();
}

void FrameStrip::resizeEvent(QResizeEvent*) {
    setScrollRange();
}

void FrameStrip::wheelEvent(QWheelEvent* event) {
    QApplication::sendEvent(horizontalScrollBar(), event);
}

int FrameStrip::clipAt(QPoint point) const {
    for (int clip = 0; clip < std::ssize(bars_); ++clip) {
        if (clipRect(clip).contains(point)) {
            return clip;
        }
    }
    return -1;
}

std::optional<int> FrameStrip::gripAt(QPoint point) const {
    constexpr int reach = 7;
    const int clip = clipAt(point);
    if (clip < 0 || !isStretch(focus_.sprite().clips[clip])) {
        return std::nullopt;
    }
    return point.x() < clipRect(clip).left() + reach    ? std::optional(bars_[clip].last)
           : point.x() > clipRect(clip).right() - reach ? std::optional(bars_[clip].first)
                                                        : std::nullopt;
}

void FrameStrip::mousePressEvent(QMouseEvent* event) {
    endDrag();
    pressed_ = pointer_ = event->position().toPoint();
    const int frame = frameAt(pressed_.x());
    const bool left = event->button() == Qt::LeftButton;
    if (const int clip = clipAt(pressed_); clip >= 0) {
        const std::optional<int> grip = left ? gripAt(pressed_) : std::nullopt;
        // A right click keeps the selection, which its menu can give to the clip.
        if (left) {
            focus_.chooseClip(clip, true);
        } else {
            focus_.select(focus_.frame(), focus_.selected(), clip);
        }
        if (grip) {
            anchor_ = *grip;
            doing_ = Doing::Stretching;
            stretch_.emplace(focus_.workbench().workspace(), tr("Change clip"));
        }
    } else if (frame >= 0 && frame < focus_.frameCount()) {
        pressFrame(frame, *event);
    } else if (left && frame == focus_.frameCount() && frame > 0) {
        focus_.select(frame - 1);
        duplicateFrames(focus_);
    }
    if (doing_ != Doing::Nothing) {
        edgeTimer_.start();
        qApp->installEventFilter(this);
    }
}

void FrameStrip::pressFrame(int frame, const QMouseEvent& event) {
    Frames selected = focus_.selected();
    const bool wasSelected = std::ranges::count(selected, frame) > 0;
    if (event.button() != Qt::LeftButton) {
        focus_.select(frame, selected);
    } else if (event.modifiers().testFlag(Qt::ControlModifier)) {
        if (!wasSelected) {
            selected.push_back(frame);
        } else if (selected.size() > 1) {
            std::erase(selected, frame);
        }
        focus_.select(selected.back(), selected);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier)) {
        anchor_ = std::ranges::count(selected, anchor_) > 0 ? anchor_ : focus_.frame();
        doing_ = Doing::Selecting;
        drag();
    } else {
        anchor_ = frame;
        doing_ = pressed_.y() < pictureRect(frame).top() ? Doing::Selecting : Doing::Pressing;
        focus_.select(frame, doing_ == Doing::Pressing ? selected : Frames());
    }
}

void FrameStrip::mouseDoubleClickEvent(QMouseEvent* event) {
    const int frame = frameAt(int(event->position().x()));
    if (event->button() == Qt::LeftButton && clipAt(event->position().toPoint()) >= 0) {
        focus_.workbench().trigger("sprite.clip_rename");
    } else if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier &&
               frame == focus_.frame() && frame == anchor_) {
        focus_.workbench().trigger("sprite.duration");
    } else {
        mousePressEvent(event);
    }
}

void FrameStrip::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position().toPoint();
    if (doing_ == Doing::Pressing &&
        (pointer_ - pressed_).manhattanLength() >= QApplication::startDragDistance()) {
        doing_ = Doing::Moving;
    }
    viewport()->setCursor(doing_ == Doing::Moving ? Qt::ClosedHandCursor
                          : doing_ == Doing::Stretching || (doing_ == Doing::Nothing && gripAt(pointer_))
                              ? Qt::SizeHorCursor
                              : Qt::ArrowCursor);
    drag();
}

void FrameStrip::drag() {
    const int frame = std::clamp(frameAt(pointer_.x()), 0, std::max(focus_.frameCount() - 1, 0));
    if (doing_ == Doing::Selecting) {
        focus_.select(frame, runBetween(anchor_, frame));
    } else if (doing_ == Doing::Stretching) {
        const Frames frames = runBetween(anchor_, frame);
        stretch_->replace([&](const Project& project) {
            return withClipFrames(project, focus_.name(), focus_.clipIndex(), frames);
        });
        focus_.select(frame, frames, focus_.clipIndex());
    } else if (doing_ == Doing::Moving) {
        viewport()->update();
    }
}

void FrameStrip::mouseReleaseEvent(QMouseEvent* event) {
    const Doing done = doing_;
    if (stretch_) {
        stretch_->commit();
    }
    endDrag();
    if (done == Doing::Pressing) {
        focus_.select(anchor_);
    } else if (done == Doing::Moving) {
        const int gap = frameAt(int(event->position().x()) + (leftOf(1) - leftOf(0)) / 2);
        moveFrames(focus_, std::clamp(gap, 0, focus_.frameCount()));
    }
}

/// Escape ends a drag, wherever the keyboard is.
bool FrameStrip::eventFilter(QObject* watched, QEvent* event) {
    if (doing_ != Doing::Nothing && event->type() == QEvent::KeyPress &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        endDrag();
        return true;
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

void FrameStrip::endDrag() {
    doing_ = Doing::Nothing;
    stretch_.reset();
    edgeTimer_.stop();
    qApp->removeEventFilter(this);
    viewport()->unsetCursor();
    viewport()->update();
}

void FrameStrip::contextMenuEvent(QContextMenuEvent* event) {
    QMenu* menu = makePopup(this);
    if (clipAt(event->pos()) >= 0) {
        addSpriteCommands(*menu, focus_.workbench(),
                          {"clip_mode.forward", "clip_mode.reverse", "clip_mode.ping_pong", "clip_mode.once",
                           "", "clip_rename", "clip_frames", "clip_first", "clip_delete", "", "export"});
    } else {
        addSpriteCommands(*menu, focus_.workbench(),
                          {"frame_new", "frame_blank", "frame_delete", "frame_reverse", "", "duration",
                           "event", "", "clip_new"});
    }
    menu->popup(event->globalPos());
}

QString FrameStrip::tipAt(QPoint point) const {
    const int frame = frameAt(point.x());
    if (const int clip = clipAt(point); clip >= 0) {
        const Clip& shown = focus_.sprite().clips[clip];
        return tr("%1\nDouble-click to rename it.%2")
            .arg(tr("%1: frames %2").arg(toQt(shown.name), toQt(framesText(shown.frames))),
                 isStretch(shown) ? tr(" Drag an end to change its frames.") : "");
    }
    if (frame < 0 || frame >= focus_.frameCount()) {
        return frame == focus_.frameCount() ? tr("New Frame") : "";
    }
    const int duration = focus_.durationOf(frame);
    QString tip = tr("Frame %1, ").arg(frame) + (duration > 0 ? tr("%1 ms").arg(duration) : tr("in no clip"));
    for (const FrameMark& mark : marksIn(focus_.sprite(), frame)) {
        tip += mark.kind == FrameMark::Kind::Event ? tr("\nEvent: %1").arg(toQt(mark.name)) : "";
    }
    return tr("%1\nDrag its picture to move it, or along the numbers to select.").arg(tip);
}

bool FrameStrip::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        QToolTip::showText(help.globalPos(), plainTip(tipAt(help.pos())), this);
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace retake
