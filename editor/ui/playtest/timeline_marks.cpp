#include "editor/ui/playtest/timeline_marks.h"

#include "editor/core/qt_types.h"
#include "editor/ui/common/theme.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {

QString wordsFor(const Moment& moment) {
    constexpr int longestTitle = 80;
    const QString whole = toQt(moment.title).simplified();
    const QString title = whole.size() > longestTitle ? whole.left(longestTitle) + "…" : whole;
    switch (moment.kind) {
    case Moment::Kind::Death:
        return tr("Died");
    case Moment::Kind::Pickup:
        return tr("Picked up %1").arg(title.isEmpty() ? tr("something") : title);
    case Moment::Kind::Trigger:
        return tr("Trigger: %1").arg(title);
    case Moment::Kind::Goal:
        return tr("Reached the goal");
    case Moment::Kind::Level:
        return tr("Entered %1").arg(title);
    case Moment::Kind::Edit:
        return tr("Edited %1").arg(title);
    }
    return {};
}

void paintMomentMark(QPainter& painter, Moment::Kind kind, QPointF middle) {
    const auto stroke = [&](const QColor& color, double width, const QList<QLineF>& lines) {
        painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap));
        painter.drawLines(lines);
    };
    const auto fill = [&](const QColor& color, const QPolygonF& shape) {
        painter.setBrush(color);
        painter.drawPolygon(shape);
    };
    painter.save();
    // Triggers lie higher and edits lower, so that they hide less.
    painter.translate(middle + QPointF(0, kind == Moment::Kind::Trigger ? -6
                                          : kind == Moment::Kind::Edit  ? 7
                                                                        : 0));
    painter.setPen(QPen(theme().field, 1));
    switch (kind) {
    case Moment::Kind::Death:
        stroke(theme().error, 2.2, {{-4, -4, 4, 4}, {-4, 4, 4, -4}});
        break;
    case Moment::Kind::Pickup:
        painter.setBrush(theme().warning);
        painter.drawEllipse(QPointF(), 3.5, 3.5);
        break;
    case Moment::Kind::Trigger:
        fill(isLightTheme() ? 0x1c6fd1 : 0x62b0ff, QList<QPointF>{{0, -5.5}, {5, 0}, {0, 5.5}, {-5, 0}});
        break;
    case Moment::Kind::Goal:
        fill(theme().success, QList<QPointF>{{0, -8}, {8, -4}, {0, 0}});
        stroke(theme().success, 1.6, {{0, -7, 0, 7}});
        break;
    case Moment::Kind::Level:
        stroke(theme().faint, 1.5, {{0, -9, 0, 9}});
        break;
    case Moment::Kind::Edit:
        fill(isLightTheme() ? 0x8a3fd1 : 0xc792ff, QList<QPointF>{{0, -5}, {5.5, 4.5}, {-5.5, 4.5}});
        break;
    }
    painter.restore();
}

} // namespace retake
