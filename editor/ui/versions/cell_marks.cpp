#include "editor/ui/versions/cell_marks.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

constexpr double smallestCell = 4;

/// From afar, at least this many points wide and high.
constexpr double smallestMark = 6;

Rect markedPart(Rect cells, const std::function<bool(Point)>& isMarked) {
    Rect part;
    for (int index = 0; index < cells.width * cells.height; ++index) {
        if (const Point cell = cells.topLeft() + Point{index % cells.width, index / cells.width};
            isMarked(cell)) {
            part = part.united(Rect::at(cell, {1, 1}));
        }
    }
    return part;
}

} // namespace

void paintCells(const Overlay& overlay, const PlacedLayer& layer, std::span<const Point> chunks,
                const std::function<bool(Point)>& isMarked, const QColor& edge, const QBrush& fill) {
    const Grid& grid = layer.grid;
    const Vec2 offset = Vec2::of(layer.offset);
    const Rect seen = grid.cellsIn(overlay.viewport.translated(-offset).covering()).grown(1);
    const bool isFar = std::min(grid.cellSize.x, grid.cellSize.y) * overlay.zoom < smallestCell;
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    QList<QLineF> edges;
    for (const Point chunk : chunks) {
        const Rect cells = cellsOfChunk(chunk).intersected(seen);
        if (isFar) {
            if (const Rect part = markedPart(cells, isMarked); !part.empty()) {
                const QRectF area = overlay.toScreen(areaOf(layer, part));
                QRectF mark({}, area.size().expandedTo({smallestMark, smallestMark}));
                mark.moveCenter(area.center());
                painter.fillRect(mark, translucent(edge, 190));
            }
            continue;
        }
        for (int index = 0; index < cells.width * cells.height; ++index) {
            const Point cell = cells.topLeft() + Point{index % cells.width, index / cells.width};
            if (!isMarked(cell)) {
                continue;
            }
            const QPolygonF outline = overlay.toScreen(grid.cellOutline(cell))
                                          .translated(offset.x * overlay.zoom, offset.y * overlay.zoom);
            painter.drawConvexPolygon(outline);
            const std::vector<Point> around = grid.neighbours(cell);
            for (qsizetype side = 0; side < outline.size(); ++side) {
                if (!isMarked(around[side])) {
                    edges.emplace_back(outline[side], outline[(side + 1) % outline.size()]);
                }
            }
        }
    }
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 4), QPen(edge, 2)}) {
        painter.setPen(pen);
        painter.drawLines(edges);
    }
    painter.restore();
}

Box areaOf(const PlacedLayer& layer, Rect cells) {
    return Box::of(layer.grid.pixelsOf(cells).translated(layer.offset));
}

QColor translucent(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace retake
