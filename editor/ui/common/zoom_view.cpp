#include "editor/ui/common/zoom_view.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"

#include <QMouseEvent>

namespace retake {
namespace {

constexpr double leastZoom = 1.0 / 16384;
constexpr double mostZoom = 64;

/// The next of 1, 1.5, 2, 3, 4, 6 and so on, in either direction.
double nextZoom(double zoom, bool closer) {
    double below = leastZoom;
    for (double octave = leastZoom; octave <= mostZoom; octave *= 2) {
        for (const double step : {octave, octave * 1.5}) {
            if (closer && step > zoom * 1.05) {
                return std::min(step, mostZoom);
            }
            below = step < zoom / 1.05 ? step : below;
        }
    }
    return closer ? mostZoom : below;
}

} // namespace

ZoomView::ZoomView() {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    glide_.setDuration(110);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this](const QVariant& zoom) {
        if (glide_.state() == QAbstractAnimation::Running) {
            place(glidePlane_ - fromQt(glideScreen_) / zoom.toDouble(), zoom.toDouble());
        }
    });
}

Box ZoomView::viewport() const {
    return {corner_, toPlane(QPointF(width(), height()))};
}

Vec2 ZoomView::toPlane(QPointF screen) const {
    return corner_ + fromQt(screen) / zoom_;
}

QPointF ZoomView::toScreen(Vec2 plane) const {
    return toQt((plane - corner_) * zoom_);
}

Overlay ZoomView::overlay(QPainter& painter) const {
    return {painter, viewport(), zoom_, theme().accent};
}

void ZoomView::setView(Vec2 center, double zoom) {
    glide_.stop();
    fitting_ = false;
    zoom = std::clamp(zoom, leastZoom, mostZoom);
    place(center - Vec2{width() / 2.0, height() / 2.0} / zoom, zoom);
}

void ZoomView::zoomToFit() {
    const Box bounds = contentBounds();
    const double across = std::max(1, width() - 2 * fitMargin()) / std::max(1.0, bounds.size().x);
    const double down = std::max(1, height() - 2 * fitMargin()) / std::max(1.0, bounds.size().y);
    const double device = std::min({across, down, 8.0}) * devicePixelRatioF();
    // Pixel art looks best at a whole number, when that costs little room.
    const bool whole = std::floor(device) >= device * 0.8;
    setView(bounds.center(), (whole ? std::floor(device) : device) / devicePixelRatioF());
    fitting_ = true;
}

void ZoomView::ensureVisible(Box area) {
    const Box seen = viewport();
    // Room around a place is not worth giving up the fit for.
    if (fitting_ && seen.contains(area.center())) {
        return;
    }
    const double margin = 32 / zoom_;
    const auto shift = [margin](double low, double high, double seenLow, double seenHigh) {
        if (high - low + 2 * margin > seenHigh - seenLow) {
            return low < seenHigh && high > seenLow ? 0 : (low + high - seenLow - seenHigh) / 2;
        }
        return low < seenLow ? low - margin - seenLow : high > seenHigh ? high + margin - seenHigh : 0;
    };
    const Vec2 by{shift(area.min.x, area.max.x, seen.min.x, seen.max.x),
                  shift(area.min.y, area.max.y, seen.min.y, seen.max.y)};
    if (by != Vec2{}) {
        centerOn(seen.center() + by);
    }
}

void ZoomView::perform(EditAction action) {
    if (action == EditAction::ZoomIn || action == EditAction::ZoomOut) {
        glideBy(action == EditAction::ZoomIn ? 1 : -1,
                underMouse() ? mapFromGlobal(QCursor::pos()) : rect().center());
    } else if (action == EditAction::ZoomToFit) {
        zoomToFit();
    } else if (action == EditAction::ActualSize) {
        setView(viewport().center(), 1);
    }
}

bool ZoomView::event(QEvent* event) {
    if (pans(event)) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Wheel) {
        wheel(*static_cast<QWheelEvent*>(event));
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Resize) {
        if (fitting_) {
            zoomToFit();
        }
        emit viewChanged();
    }
    return QWidget::event(event);
}

bool ZoomView::pans(QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    const QEvent::Type type = event->type();
    bool used = true;
    if (key && key->key() == Qt::Key_Space && type != QEvent::ShortcutOverride) {
        spaceHeld_ = key->isAutoRepeat() ? spaceHeld_ : type == QEvent::KeyPress;
    } else if (type == QEvent::FocusOut && isPanning()) {
        spaceHeld_ = used = false;
        panFrom_.reset();
    } else if (mouse && (type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
               mouse->buttons() == mouse->button() && (spaceHeld_ || mouse->button() == Qt::MiddleButton)) {
        panFrom_ = toPlane(mouse->position());
    } else if (mouse && panFrom_) {
        glide_.stop();
        fitting_ = false;
        place(*panFrom_ - fromQt(mouse->position()) / zoom_, zoom_);
        if (mouse->buttons() == Qt::NoButton) {
            panFrom_.reset();
        }
    } else {
        return false;
    }
    setCursor(panFrom_ ? Qt::ClosedHandCursor : spaceHeld_ ? Qt::OpenHandCursor : Qt::ArrowCursor);
    return used;
}

void ZoomView::wheel(const QWheelEvent& event) {
    const bool control = event.modifiers().testFlag(Qt::ControlModifier);
    if (event.deviceType() == QInputDevice::DeviceType::TouchPad && !event.pixelDelta().isNull() &&
        !control) {
        centerOn(viewport().center() - fromQt(QPointF(event.pixelDelta())) / zoom_);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) || event.angleDelta().y() == 0) {
        centerOn(viewport().center() -
                 Vec2{double(event.angleDelta().x() + event.angleDelta().y()), 0} / zoom_);
    } else {
        glideBy(event.angleDelta().y() / 120.0, event.position());
    }
}

void ZoomView::glideBy(double steps, QPointF fixed) {
    const double from = glide_.state() == QAbstractAnimation::Running ? glide_.endValue().toDouble() : zoom_;
    const double to = std::abs(steps) < 1 ? std::clamp(from * std::pow(1.4, steps), leastZoom, mostZoom)
                                          : nextZoom(from, steps > 0);
    // Past the point where everything is a speck, there is nothing more to see.
    const Vec2 size = contentBounds().size();
    if (to < zoom_ && to < 0.5 && std::max(size.x, size.y) * to < 48) {
        return;
    }
    glide_.stop();
    fitting_ = false;
    glideScreen_ = fixed;
    glidePlane_ = toPlane(fixed);
    glide_.setStartValue(zoom_);
    glide_.setEndValue(to);
    glide_.start();
}

void ZoomView::place(Vec2 corner, double zoom) {
    const double device = zoom * devicePixelRatioF();
    const auto snapped = [device](double position) {
        return std::round(std::clamp(position, -2 * limits::coordinate, 2 * limits::coordinate) * device) /
               device;
    };
    corner = {snapped(corner.x), snapped(corner.y)};
    if (corner != corner_ || zoom != zoom_) {
        corner_ = corner;
        zoom_ = zoom;
        update();
        emit viewChanged();
    }
}

} // namespace retake
