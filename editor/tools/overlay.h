#pragma once

#include "runtime/base/geometry.h"

#include <QColor>
#include <QPolygonF>

#include <span>

class QPainter;

namespace retake {

/// Draws the editor's marks over a picture. The painter works in screen points, so lines keep their width.
struct Overlay {
    QPainter& painter;
    Box viewport; ///< What is in view, in the picture's pixels.
    double zoom = 1;
    QColor accent;

    QPointF toScreen(Vec2 pixel) const;
    QRectF toScreen(Box pixels) const;
    QPolygonF toScreen(std::span<const Vec2> pixels) const;

    /// A line with a dark edge, which shows on any art. `fill` is the opacity of the inside.
    void outline(const QPolygonF& screen, const QColor& color, double fill = 0, bool closed = true) const;
    /// Text on a dark tag, with the middle of its bottom edge at `screen`.
    void label(QPointF screen, const QString& text, const QColor& color = Qt::white) const;
    QRectF labelPlace(QPointF screen, const QString& text) const;
};

} // namespace retake
