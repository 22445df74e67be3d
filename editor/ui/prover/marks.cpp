#include "editor/ui/prover/marks.h"

#include "editor/ui/trail/canvas_parts.h"

#include <QPainter>
#include <QPainterPath>

namespace retake {
namespace {

bool readsBefore(Point a, Point b) {
    return std::pair(a.y, a.x) < std::pair(b.y, b.x);
}

/// Lengthens the last box instead, if this one goes on from it to the right.
void join(std::vector<Box>& boxes, Box box) {
    if (!boxes.empty() && boxes.back().max == Vec2{box.min.x, box.max.y}) {
        boxes.back().max = box.max;
    } else {
        boxes.push_back(box);
    }
}

Shading shadingOf(std::vector<Point> squares) {
    std::ranges::sort(squares, readsBefore);
    const auto has = [&](Point square) { return std::ranges::binary_search(squares, square, readsBefore); };
    Shading shading;
    std::vector<Box> bottoms;
    for (const Point square : squares) {
        const Box box = Box::of(Rect::at(square * Reach::side, {Reach::side, Reach::side}));
        join(shading.rows, box);
        if (!has(square - Point{0, 1})) {
            join(shading.edges, {box.min, {box.max.x, box.min.y}});
        }
        if (!has(square + Point{0, 1})) {
            join(bottoms, {{box.min.x, box.max.y}, box.max});
        }
    }
    shading.edges.insert(shading.edges.end(), bottoms.begin(), bottoms.end());
    for (const Box& row : shading.rows) {
        shading.edges.push_back({row.min, {row.min.x, row.max.y}});
        shading.edges.push_back({{row.max.x, row.min.y}, row.max});
    }
    return shading;
}

void paintShading(const Overlay& overlay, const Shading& shading, const QColor& color, int alpha) {
    const Box seen = overlay.viewport.grown(1);
    QColor wash = color;
    wash.setAlpha(alpha);
    for (const Box& row : shading.rows) {
        if (row.overlaps(seen)) {
            overlay.painter.fillRect(overlay.toScreen(row), wash);
        }
    }
    QList<QLineF> lines;
    for (const Box& edge : shading.edges) {
        if (edge.overlaps(seen)) {
            lines.emplace_back(overlay.toScreen(edge.min), overlay.toScreen(edge.max));
        }
    }
    overlay.painter.setPen(color);
    overlay.painter.drawLines(lines);
}

/// Draws twice, so that the line has a dark edge and shows on any art.
void stroke(QPainter& painter, const QColor& color, const std::function<void()>& draw) {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    for (const auto& [ink, width] : {std::pair(inks::edge, 4.5), {color, 2.25}}) {
        painter.setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::BevelJoin));
        draw();
    }
}

} // namespace

ReachMarks marksOf(const Reach& reach) {
    return {shadingOf(reach.reached), shadingOf(reach.noWayBack), reach.pickupsOutOfReach, reach.complete};
}

void paintVeil(const Overlay& overlay, const ReachMarks& marks, Box area) {
    QPainterPath veil;
    veil.addRect(overlay.toScreen(overlay.viewport));
    for (const Box& row : marks.reached.rows) {
        if (row.overlaps(overlay.viewport)) {
            veil.addRect(overlay.toScreen(row));
        }
    }
    overlay.painter.save();
    overlay.painter.setRenderHint(QPainter::Antialiasing, false);
    overlay.painter.setClipRect(overlay.toScreen(area), Qt::IntersectClip);
    overlay.painter.fillPath(veil, QColor(8, 8, 16, 110));
    overlay.painter.restore();
}

void paintReach(const Overlay& overlay, const ReachMarks& marks) {
    QPainter& painter = overlay.painter;
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintShading(overlay, marks.reached, inks::reached, 48);
    paintShading(overlay, marks.noWayBack, inks::noWayBack, 150);
    for (const Box& pickup : marks.lostPickups) {
        const double radius = std::max(6.0, pickup.size().length() * overlay.zoom / 2);
        if (pickup.grown(radius / overlay.zoom).overlaps(overlay.viewport)) {
            const QPointF middle = overlay.toScreen(pickup.center());
            const QPointF slant = QPointF(0.7, -0.7) * radius;
            stroke(painter, inks::lostPickup, [&] {
                painter.drawEllipse(middle, radius, radius);
                painter.drawLine(middle - slant, middle + slant);
            });
        }
    }
}

void paintRoute(const Overlay& overlay, std::span<const Vec2> route, const QColor& color) {
    constexpr double longestStride = 40;
    const Box seen = overlay.viewport.grown(longestStride);
    std::vector<QPolygonF> lines(1);
    for (std::size_t tick = 0; tick < route.size(); ++tick) {
        const bool breaks = !seen.contains(route[tick]) ||
                            (tick > 0 && (route[tick] - route[tick - 1]).length() > longestStride);
        if (breaks && !lines.back().isEmpty()) {
            lines.emplace_back();
        }
        const QPointF point = overlay.toScreen(route[tick]);
        if (seen.contains(route[tick]) &&
            (lines.back().isEmpty() || (point - lines.back().last()).manhattanLength() >= 2)) {
            lines.back() << point;
        }
    }
    for (const QPolygonF& line : lines) {
        paintLine(overlay.painter, line, color, 2.25);
    }
}

void paintSpot(const Overlay& overlay, Vec2 place, const QColor& color, const QString& words) {
    constexpr double radius = 7;
    const QPointF middle = overlay.toScreen(place);
    stroke(overlay.painter, color, [&] { overlay.painter.drawEllipse(middle, radius, radius); });
    if (!words.isEmpty() && overlay.viewport.contains(place)) {
        labelInView(overlay, middle + QPointF(0, radius + 10 + overlay.painter.fontMetrics().height()), words,
                    color);
    }
}

} // namespace retake
