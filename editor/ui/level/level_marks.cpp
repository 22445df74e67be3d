#include "editor/ui/level/level_marks.h"

#include "editor/core/qt_types.h"
#include "runtime/physics/cell_shapes.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

/// Marks on cells smaller than this, in screen points, would only be noise.
constexpr double smallestMarkedCell = 5;

Rect cellsToMark(const Overlay& overlay, const PlacedLayer& layer) {
    if (std::min(layer.grid.cellSize.x, layer.grid.cellSize.y) * overlay.zoom < smallestMarkedCell) {
        return {};
    }
    return layer.grid.cellsIn(overlay.viewport.translated(-Vec2::of(layer.offset)).covering())
        .grown(1)
        .intersected(layer.cells);
}

QColor colorOf(Collision kind) {
    static const std::array<QColor, 5> colors{0U, 0x4aa3ff, 0x6fd08c, 0xffd166, 0xff5b5b};
    return colors[std::size_t(kind)];
}

} // namespace

void paintCollision(const Overlay& overlay, const LevelFocus& focus) {
    QPainter& painter = overlay.painter;
    painter.save();
    for (const PlacedLayer& layer : focus.level().placedLayers()) {
        const Rect cells = collides(*layer.layer) ? cellsToMark(overlay, layer) : Rect{};
        for (int y = cells.y; y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                for (const CellShape& shape : cellShapes(focus.project(), layer, {x, y})) {
                    QColor color = colorOf(shape.kind);
                    painter.setPen(QPen(color, 0));
                    color.setAlpha(70);
                    painter.setBrush(color);
                    painter.drawPolygon(overlay.toScreen(shape.points), Qt::WindingFill);
                }
            }
        }
    }
    painter.restore();
}

void paintPins(const Overlay& overlay, const LevelFocus& focus) {
    const std::optional<PlacedLayer> layer = focus.placedLayer();
    if (!layer || layer->layer->stacks.empty()) {
        return;
    }
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(0, 0, 0, 180), 1));
    painter.setBrush(overlay.accent);
    const Rect cells = cellsToMark(overlay, *layer);
    for (int y = cells.y; y < cells.bottom(); ++y) {
        for (int x = cells.x; x < cells.right(); ++x) {
            if (layer->layer->stacks.at({x, y}).pinned) {
                painter.drawEllipse(
                    overlay.toScreen(layer->grid.cellCenter({x, y}) + Vec2::of(layer->offset)), 3, 3);
            }
        }
    }
    painter.restore();
}

void paintCameraFrame(const Overlay& overlay, Rect view) {
    const QRectF frame = overlay.toScreen(Box::of(view));
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 70), 1));
    painter.drawRect(frame);
    painter.setPen(QPen(QColor(255, 255, 255, 170), 1, Qt::DashLine));
    painter.drawRect(frame);
    painter.restore();
    // In a smaller frame it would hide too much of the level.
    if (frame.width() > 320) {
        overlay.label(frame.topLeft() + QPointF(32, 22), tr("Screen"), QColor(210, 214, 224));
    }
}

std::optional<RuleAtCell> ruleAt(const LevelFocus& focus, Vec2 pixel) {
    std::optional<RuleAtCell> found;
    for (const PlacedLayer& layer : focus.level().placedLayers()) {
        const LayerProps& props = *layer.layer->props;
        const auto* rules = focus.project().find<RuleSet>(props.rules);
        if (!rules || (props.id != focus.layer() && props.source != focus.layer()) || !focus.shows(layer)) {
            continue;
        }
        const Point cell = layer.grid.cellAt(pixel - Vec2::of(layer.offset));
        const std::vector<RulePlacement> placements =
            layer.cells.contains(cell)
                ? explain(focus.project(), focus.level(), props.id, cell, focus.workspace().ruleCache())
                : std::vector<RulePlacement>();
        if (!placements.empty()) {
            const RulePlacement& top = placements.back();
            const RuleGroup& group = rules->props->groups[top.group];
            const std::string& name = group.rules[top.rule].name;
            found = {props.rules, top.group, top.rule,
                     QString("%1 › %2").arg(toQt(group.name.empty() ? props.rules : group.name),
                                            name.empty() ? tr("Rule %1").arg(top.rule + 1) : toQt(name))};
        }
    }
    return found;
}

} // namespace retake
