#include "editor/ui/trail/canvas_parts.h"

#include "editor/core/images.h"
#include "editor/core/qt_types.h"
#include "runtime/render/entity_painter.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

/// Larger art shows as a box.
constexpr int largestGhost = 1024;

QPen roundPen(const QColor& color, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {color, width, style, Qt::RoundCap, Qt::RoundJoin};
}

/// Leaves the pen ready for its sign.
void paintDisc(QPainter& painter, QPointF at, const QColor& color, double radius) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(inks::edge, 1.5));
    painter.setBrush(color);
    painter.drawEllipse(at, radius, radius);
    painter.setPen(
        roundPen(qGray(color.rgb()) > 160 ? QColor(inks::edge.rgb()) : QColor(Qt::white), radius / 4));
}

} // namespace

void KeptMarks::paint(const Overlay& overlay, const std::string& what,
                      const std::function<void(const Overlay&)>& draw) {
    const double ratio = overlay.painter.device()->devicePixelRatioF();
    const std::tuple view(overlay.viewport, overlay.zoom, ratio, what);
    if (std::exchange(view_, view) != view) {
        const QSize size = toQt(Box{{}, overlay.viewport.size() * overlay.zoom * ratio}.covering()).size();
        if (picture_.size() != size) {
            picture_ = QImage(size, QImage::Format_ARGB32_Premultiplied);
        }
        picture_.setDevicePixelRatio(ratio);
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        painter.setFont(overlay.painter.font());
        draw({painter, overlay.viewport, overlay.zoom, overlay.accent});
    }
    overlay.painter.drawImage(QPoint(), picture_);
}

void GhostPainter::paint(const Overlay& overlay, const Project& project, const Ghost& ghost) {
    SpriteComponent sprite = orDefaults(ghost.look.sprite);
    sprite.flipX = sprite.flipX != (ghost.look.facing < 0);
    sprite.flash = ghost.pale ? Color{0xb0e4eaf6} : sprite.flash;
    const EntityLook look{{},      ghost.rotation,  ghost.look.scale, &sprite,
                          nullptr, ghost.look.clip, ghost.clipTicks};
    const Rect bounds = entityBounds(project, look);
    overlay.painter.save();
    overlay.painter.setOpacity(ghost.opacity);
    if (bounds.empty() || std::max(bounds.width, bounds.height) > largestGhost) {
        const Box body = Box::around(ghost.position - Vec2{0, ghost.look.size.y / 2}, ghost.look.size);
        overlay.outline(overlay.toScreen(body), ghost.pale ? inks::oldTrail : inks::trail, 0.3);
    } else {
        Surface picture(bounds.size());
        list_.clear();
        EntityPainter painter;
        painter.begin(project, list_);
        painter.paint(look, Point() - bounds.topLeft());
        compositor_.draw(list_, picture);
        overlay.painter.setRenderHint(QPainter::Antialiasing, false);
        overlay.painter.setRenderHint(QPainter::SmoothPixmapTransform, overlay.zoom < 1);
        overlay.painter.drawImage(overlay.toScreen(Box::of(bounds.translated(ghost.position.rounded()))),
                                  viewOf(picture));
    }
    overlay.painter.restore();
}

void paintLine(QPainter& painter, const QPolygonF& line, const QColor& color, double width,
               Qt::PenStyle style) {
    // Qt takes far longer over one line that crosses itself often than over its parts.
    constexpr int piece = 48;
    const bool isSolid = style == Qt::SolidLine;
    painter.setRenderHint(QPainter::Antialiasing);
    for (QPen pen : {QPen(inks::edge, width + (isSolid ? 2 : 1.5), style,
                          isSolid ? Qt::FlatCap : Qt::RoundCap, Qt::BevelJoin),
                     QPen(color, width, style, Qt::RoundCap, Qt::BevelJoin)}) {
        if (!isSolid) {
            // In screen points, so that the edge has the same gaps.
            pen.setDashPattern({(style == Qt::DotLine ? 0.5 : 5) / pen.widthF(), 5 / pen.widthF()});
        }
        painter.setPen(pen);
        for (qsizetype first = 0; first + 1 < line.size(); first += piece) {
            painter.drawPolyline(&line[first], int(std::min<qsizetype>(piece + 1, line.size() - first)));
        }
    }
}

void paintDeath(QPainter& painter, QPointF at, const QColor& color, double radius) {
    paintDisc(painter, at, color, radius);
    const double arm = radius * 0.38;
    painter.drawLine(at - QPointF(arm, arm), at + QPointF(arm, arm));
    painter.drawLine(at - QPointF(arm, -arm), at + QPointF(arm, -arm));
}

void paintSuccess(QPainter& painter, QPointF at, const QColor& color, double radius) {
    paintDisc(painter, at, color, radius);
    painter.drawPolyline(QPolygonF{at + QPointF(-0.45, 0.05) * radius, at + QPointF(-0.12, 0.38) * radius,
                                   at + QPointF(0.45, -0.32) * radius});
}

void paintParting(QPainter& painter, QPointF at, double radius) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(inks::edge, 4), QPen(inks::parting, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(at, radius, radius);
        painter.drawEllipse(at, 1.2, 1.2);
    }
}

void labelInView(const Overlay& overlay, QPointF at, const QString& text, const QColor& color) {
    const double half = overlay.painter.fontMetrics().horizontalAdvance(text) / 2.0 + 10;
    const double width = overlay.viewport.size().x * overlay.zoom;
    overlay.label({std::max(half, std::min(at.x(), width - half)), at.y()}, text, color);
}

Vec2 keptInLevel(const Level& level, Vec2 place) {
    return {place.x, level.props->endless ? place.y : std::min<double>(place.y, level.bounds().bottom())};
}

} // namespace retake
