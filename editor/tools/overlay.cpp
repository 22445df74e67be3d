#include "editor/tools/overlay.h"

#include "editor/core/qt_types.h"

#include <QPainter>

namespace retake {

QPointF Overlay::toScreen(Vec2 pixel) const {
    return toQt((pixel - viewport.min) * zoom);
}

QRectF Overlay::toScreen(Box pixels) const {
    return {toScreen(pixels.min), toScreen(pixels.max)};
}

QPolygonF Overlay::toScreen(std::span<const Vec2> pixels) const {
    QPolygonF polygon;
    for (const Vec2 pixel : pixels) {
        polygon.append(toScreen(pixel));
    }
    return polygon;
}

void Overlay::outline(const QPolygonF& screen, const QColor& color, double fill, bool closed) const {
    QColor inside = color;
    inside.setAlphaF(float(fill));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill > 0 ? QBrush(inside) : QBrush());
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), 3), QPen(color, 1.5)}) {
        painter.setPen(pen);
        if (closed) {
            painter.drawPolygon(screen);
        } else {
            painter.drawPolyline(screen);
        }
        painter.setBrush(Qt::NoBrush);
    }
    painter.restore();
}

QRectF Overlay::labelPlace(QPointF screen, const QString& text) const {
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(12, 4);
    QRectF tag(screen - QPointF(size.width() / 2, size.height()), size);
    // What is in view has its label whole.
    if (const QRectF view = toScreen(viewport); view.contains(screen)) {
        tag.moveRight(std::min(tag.right(), view.right()));
        tag.moveTopLeft({std::max(tag.left(), view.left()), std::max(tag.top(), view.top())});
    }
    return tag;
}

void Overlay::label(QPointF screen, const QString& text, const QColor& color) const {
    const QRectF tag = labelPlace(screen, text);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(20, 21, 27, 215));
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(color);
    painter.drawText(tag, Qt::AlignCenter, text);
    painter.restore();
}

} // namespace retake
