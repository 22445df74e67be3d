#include "editor/ui/trail/heat_painter.h"

#include "editor/ui/trail/canvas_parts.h"

#include <QPainter>

namespace retake {

QColor heatColor(double share) {
    static const std::array stops{QColor(0x5a, 0x3d, 0xff, 135), QColor(0xd2, 0x3c, 0xd6, 150),
                                  QColor(0xff, 0x8a, 0x3d, 160), QColor(0xff, 0xf0, 0x6a, 170)};
    const double place = std::clamp(share, 0.0, 1.0) * double(stops.size() - 1);
    const std::size_t below = std::min(std::size_t(place), stops.size() - 2);
    const auto mixed = [&](int (QColor::*part)() const) {
        return roundToInt(
            std::lerp((stops[below].*part)(), (stops[below + 1].*part)(), place - double(below)));
    };
    return {mixed(&QColor::red), mixed(&QColor::green), mixed(&QColor::blue), mixed(&QColor::alpha)};
}

void paintPathHeat(const Overlay& overlay, const LevelHeat& heat) {
    // From afar, a pixel of the picture stands for the hottest of several squares.
    const int merged = std::max(1, int(std::ceil(1.5 / (LevelHeat::side * overlay.zoom))));
    const double side = double(LevelHeat::side) * merged;
    const Rect area = Box{overlay.viewport.min / side, overlay.viewport.max / side}.covering().grown(1);
    std::vector<QRgb> colors;
    for (int runs = 1; runs <= heat.runs; ++runs) {
        colors.push_back(qPremultiply(heatColor(heat.runs == 1 ? 1 : (runs - 1.0) / (heat.runs - 1)).rgba()));
    }
    QImage picture(area.width, area.height, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    for (const LevelHeat::Square& square : heat.squares) {
        if (const Point place{floorDiv(square.place.x, merged), floorDiv(square.place.y, merged)};
            area.contains(place)) {
            QRgb& pixel = reinterpret_cast<QRgb*>(picture.scanLine(place.y - area.y))[place.x - area.x];
            const QRgb color = colors[square.runs - 1];
            pixel = qAlpha(color) >= qAlpha(pixel) ? color : pixel;
        }
    }
    overlay.painter.setRenderHint(QPainter::SmoothPixmapTransform);
    overlay.painter.drawImage(overlay.toScreen(Box{Box::of(area).min * side, Box::of(area).max * side}),
                              picture);
}

void paintDeathHeat(const Overlay& overlay, const Level& level, const LevelHeat& heat) {
    std::vector<LevelHeat::Deaths> rising = heat.deaths;
    std::ranges::stable_sort(rising, {}, &LevelHeat::Deaths::count);
    QPainter& painter = overlay.painter;
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const LevelHeat::Deaths& deaths : rising) {
        const QPointF at = overlay.toScreen(keptInLevel(level, deaths.place));
        const double weight = std::sqrt(double(deaths.count) / rising.back().count);
        const double reach = std::max(18 * overlay.zoom, 16.0) * (1 + weight);
        QRadialGradient glow(at, reach);
        QColor color = inks::death;
        color.setAlphaF(float(0.45 + 0.45 * weight));
        glow.setColorAt(0.2, color);
        color.setAlpha(0);
        glow.setColorAt(1, color);
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawEllipse(at, reach, reach);

        const QString count = QString::number(deaths.count);
        const double radius = std::max(9.0, painter.fontMetrics().horizontalAdvance(count) / 2.0 + 4);
        painter.setPen(QPen(Qt::white, 1.25));
        painter.setBrush(inks::death.darker(150));
        painter.drawEllipse(at, radius, radius);
        painter.drawText(QRectF(at, at).adjusted(-radius, -radius, radius, radius), Qt::AlignCenter, count);
    }
}

} // namespace retake
