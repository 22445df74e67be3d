#include "editor/ui/playtest/mark_painter.h"

#include "editor/core/qt_types.h"

#include <QPainter>

namespace retake {
namespace {

using Kind = WorldMark::Kind;

/// They lie on the game's art, so they do not follow the theme.
QColor colorOf(Kind kind) {
    switch (kind) {
    case Kind::Solid:
        return 0x4dc3ff;
    case Kind::OneWay:
        return 0xb4f0ff;
    case Kind::Ladder:
        return 0xd9b38c;
    case Kind::Hazard:
    case Kind::Damage:
        return 0xff5c5c;
    case Kind::Blocker:
        return 0x5cff8a;
    case Kind::Pixels:
    case Kind::Sensor:
        return 0xffe14d;
    case Kind::Trigger:
        return 0xff9f40;
    case Kind::Path:
        return 0xe98cff;
    default:
        return Qt::white;
    }
}

void paintShape(QPainter& painter, WorldMark::Form form, const QPolygonF& points) {
    if (form == WorldMark::Form::Circle) {
        painter.drawEllipse(points.boundingRect());
    } else if (form == WorldMark::Form::Line) {
        painter.drawPolyline(points);
    } else {
        painter.drawPolygon(points);
    }
}

void paintLabel(QPainter& painter, const QString& label, const QColor& color, QPointF corner,
                const QRectF& screen) {
    const QString text = painter.fontMetrics().elidedText(label, Qt::ElideRight, 140);
    QRectF plate(0, 0, painter.fontMetrics().horizontalAdvance(text) + 8, painter.fontMetrics().height());
    plate.moveBottomLeft({std::max(std::min(corner.x(), screen.right() - plate.width()), screen.left()),
                          std::max(corner.y() - 2, screen.top() + plate.height())});
    painter.fillRect(plate, QColor(0, 0, 0, 180));
    painter.setPen(color);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

void paintWorldMarks(QPainter& painter, const std::vector<WorldMark>& marks, const QRectF& screen,
                     double scale) {
    painter.save();
    painter.setClipRect(screen);
    for (const WorldMark& mark : marks) {
        QPolygonF points;
        for (const Vec2 point : mark.points) {
            points << screen.topLeft() + toQt(point * scale);
        }
        const bool isTile = mark.kind <= Kind::Hazard;
        const QColor color = colorOf(mark.kind);
        painter.setRenderHint(QPainter::Antialiasing, mark.form != WorldMark::Form::Polygon);
        if (mark.kind == Kind::Pixels) {
            painter.fillRect(points.boundingRect(), QColor(color.red(), color.green(), color.blue(), 150));
            continue;
        }
        if (!isTile) {
            painter.setPen(QPen(QColor(0, 0, 0, 110), 3));
            painter.setBrush(Qt::NoBrush);
            paintShape(painter, mark.form, points);
        }
        const bool isLine = mark.form == WorldMark::Form::Line;
        // A mass of cells would otherwise glare as a grid.
        const int strength = isTile && !isLine ? 120 : 255;
        painter.setPen(QPen(QColor(color.red(), color.green(), color.blue(), strength), isLine ? 1.5 : 0));
        painter.setBrush(
            QColor(color.red(), color.green(), color.blue(), mark.kind == Kind::Picked ? 0 : 50));
        paintShape(painter, mark.form, points);
        if (mark.kind == Kind::Path) {
            painter.setBrush(color);
            for (const QPointF& point : points) {
                painter.drawEllipse(point, 2, 2);
            }
        }
        if (!mark.label.empty()) {
            paintLabel(painter, toQt(mark.label), color,
                       mark.kind == Kind::Path ? points[0] : points.boundingRect().topLeft(), screen);
        }
    }
    painter.restore();
}

} // namespace retake
