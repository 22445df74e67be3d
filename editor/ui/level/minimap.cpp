#include "editor/ui/level/minimap.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"

#include "editor/core/wording.h"
#include <QMouseEvent>
#include <QPainter>

namespace retake {

Minimap::Minimap(ZoomView& canvas, LevelFocus& focus, Thumbnails& thumbnails)
    : QWidget(&canvas), canvas_(canvas), focus_(focus), thumbnails_(thumbnails) {
    setObjectName("minimap");
    setCursor(Qt::PointingHandCursor);
    connect(&canvas, &ZoomView::viewChanged, this, &Minimap::place);
    connect(&focus, &LevelFocus::viewChanged, this, &Minimap::place);
    connect(&thumbnails, &Thumbnails::changed, this, [this](const AssetKey& key) {
        if (key == AssetKey{AssetKind::Level, focus_.levelName()}) {
            takeUpPicture();
        }
    });
    takeUpPicture();
}

void Minimap::takeUpPicture() {
    constexpr QSize largest(176, 120);
    bounds_ = Box::of(focus_.level().bounds());
    resize(QSizeF(bounds_.size().x, bounds_.size().y)
               .scaled(largest, Qt::KeepAspectRatio)
               .toSize()
               .expandedTo({16, 16}));
    const QImage whole = thumbnails_.get({AssetKind::Level, focus_.levelName()});
    picture_ = whole.isNull() ? whole
                              : whole.scaled(size() * devicePixelRatioF(), Qt::IgnoreAspectRatio,
                                             Qt::SmoothTransformation);
    place();
}

void Minimap::place() {
    const Box seen = canvas_.viewport();
    move(canvas_.width() - width() - 10, 10);
    setVisible(focus_.view().minimap && seen.united(bounds_) != seen && canvas_.width() > 2 * width());
    update();
}

void Minimap::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    painter.drawImage(rect(), picture_);
    painter.setPen(theme().line);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));

    const Box seen = canvas_.viewport().translated(-bounds_.min);
    const QTransform scale = QTransform::fromScale(width() / bounds_.size().x, height() / bounds_.size().y);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().accent, 1.5));
    painter.drawRect(scale.mapRect(toQt(seen)).intersected(QRectF(rect()).adjusted(1, 1, -1, -1)));
}

void Minimap::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        const Vec2 part{std::clamp(event->position().x() / width(), 0.0, 1.0),
                        std::clamp(event->position().y() / height(), 0.0, 1.0)};
        canvas_.centerOn(bounds_.min + Vec2{part.x * bounds_.size().x, part.y * bounds_.size().y});
    }
}

void Minimap::mouseReleaseEvent(QMouseEvent* event) {
    event->accept();
}

} // namespace retake
