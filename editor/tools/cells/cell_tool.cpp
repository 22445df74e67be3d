#include "editor/tools/cells/cell_tool.h"

#include "editor/core/qt_types.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

QPolygonF outlineOf(const Overlay& overlay, const PlacedLayer& layer, Rect cells) {
    const Grid& grid = layer.grid;
    const QPointF shift = toQt(Vec2::of(layer.offset) * overlay.zoom);
    if (grid.shape != GridShape::Isometric) {
        return QPolygonF(overlay.toScreen(Box::of(grid.pixelsOf(cells)))).translated(shift);
    }
    const auto top = [&](int x, int y) { return grid.cellCenter({x, y}) - Vec2{0, grid.cellSize.y / 2.0}; };
    const std::array corners{top(cells.x, cells.y), top(cells.right(), cells.y),
                             top(cells.right(), cells.bottom()), top(cells.x, cells.bottom())};
    return overlay.toScreen(corners).translated(shift);
}

class RectangleDrag : public Drag {
public:
    using Handler = std::function<void(Point, Point, const Pointer&)>;

    RectangleDrag(const PlacedLayer& layer, const Pointer& pointer, Handler moved, Handler released,
                  bool showsFrame)
        : place_{.grid = layer.grid, .offset = layer.offset},
          from_(cellAt(pointer)),
          to_(from_),
          moved_(std::move(moved)),
          released_(std::move(released)),
          showsFrame_(showsFrame) {
        if (moved_) {
            moved_(from_, to_, pointer);
        }
    }

    void move(const Pointer& pointer) override {
        if (std::exchange(to_, cellAt(pointer)) != cellAt(pointer) && moved_) {
            moved_(from_, to_, pointer);
        }
    }

    void release(const Pointer& pointer) override { released_(from_, cellAt(pointer), pointer); }

    void paint(const Overlay& overlay) const override {
        const Rect cells = Rect::spanning(from_, to_);
        const QPolygonF frame = outlineOf(overlay, place_, cells);
        if (showsFrame_) {
            overlay.outline(frame, overlay.accent, 0.1);
            overlay.label({frame.boundingRect().center().x(), frame.boundingRect().top() - 4},
                          QString("%1 × %2").arg(cells.width).arg(cells.height));
        }
    }

private:
    Point cellAt(const Pointer& pointer) const {
        const Point cell = place_.grid.cellAt(pointer.position - Vec2::of(place_.offset));
        return {std::clamp(cell.x, cellSpace.x, cellSpace.right()),
                std::clamp(cell.y, cellSpace.y, cellSpace.bottom())};
    }

    PlacedLayer place_; ///< Without its layer, which edits replace.
    Point from_;
    Point to_;
    Handler moved_;
    Handler released_;
    bool showsFrame_;
};

} // namespace

bool hasCells(const Layer& layer) {
    const LayerKind kind = layer.props->kind;
    return kind == LayerKind::Tiles || kind == LayerKind::Values || kind == LayerKind::Rules;
}

std::vector<const Layer*> pickedCellLayers(const LevelFocus& focus) {
    std::set<Id> picked(focus.pickedLayers().begin(), focus.pickedLayers().end());
    std::vector<const Layer*> layers;
    for (const PlacedLayer& placed : focus.level().placedLayers()) {
        if (picked.contains(placed.layer->props->group)) {
            picked.insert(placed.layer->id());
        }
        if (picked.contains(placed.layer->id()) && hasCells(*placed.layer)) {
            layers.push_back(placed.layer);
        }
    }
    std::erase_if(layers, [&](const Layer* layer) { return picked.contains(layer->props->source); });
    return layers;
}

void paintCellBorder(const Overlay& overlay, const PlacedLayer& layer, const CellMap& mask,
                     const QColor& color, double fill) {
    const Grid& grid = layer.grid;
    const Vec2 offset = Vec2::of(layer.offset);
    const Rect seen = grid.cellsIn(overlay.viewport.translated(-offset).covering());
    QColor inside = color;
    inside.setAlphaF(float(fill));
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(inside);

    // From afar, single cells are too small to see and too many to visit.
    const bool coarse = std::max(grid.cellSize.x, grid.cellSize.y) * overlay.zoom < 2;
    QList<QLineF> border;
    mask.forEachChunk([&](Point chunk, const CellMap::Chunk& content) {
        const Rect cells = cellsOfChunk(chunk).intersected(seen);
        if (coarse && !cells.empty()) {
            painter.drawPolygon(outlineOf(overlay, layer, cells));
        }
        for (int y = cells.y; !coarse && y < cells.bottom(); ++y) {
            for (int x = cells.x; x < cells.right(); ++x) {
                if (content[indexInChunk({x, y})].empty()) {
                    continue;
                }
                const QPolygonF corners =
                    overlay.toScreen(grid.cellOutline({x, y})).translated(toQt(offset * overlay.zoom));
                painter.drawConvexPolygon(corners);
                const Cells around = grid.neighbours({x, y});
                for (qsizetype side = 0; side < corners.size(); ++side) {
                    if (mask.at(around[side]).empty()) {
                        border.append({corners[side], corners[(side + 1) % corners.size()]});
                    }
                }
            }
        }
    });

    painter.setRenderHint(QPainter::Antialiasing, grid.shape != GridShape::Square);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 120), 3), QPen(color, 1)}) {
        painter.setPen(pen);
        painter.drawLines(border);
    }
    painter.restore();
}

void CellTool::paint(const Overlay& overlay, const std::optional<Pointer>& hover) const {
    if (const auto layer = focus().placedLayer(); hover && layer && layer->cells.contains(cellAt(*hover))) {
        paintCellBorder(overlay, *layer, maskWith({}, footprint(*hover)), Qt::white, 0.08);
    }
}

Qt::CursorShape CellTool::cursor(const Pointer&) const {
    return layerObstacle().isEmpty() ? Qt::CrossCursor : Qt::ForbiddenCursor;
}

Point CellTool::cellAt(const Pointer& pointer) const {
    const std::optional<PlacedLayer> layer = focus().placedLayer();
    const Point cell = grid().cellAt(pointer.position - Vec2::of(layer ? layer->offset : Point()));
    return {std::clamp(cell.x, cellSpace.x, cellSpace.right()),
            std::clamp(cell.y, cellSpace.y, cellSpace.bottom())};
}

Grid CellTool::grid() const {
    const std::optional<PlacedLayer> layer = focus().placedLayer();
    return layer ? layer->grid : Grid();
}

QString CellTool::obstacle() const {
    const QString why = layerObstacle();
    return why.isEmpty() ? ownObstacle() : why;
}

QString CellTool::layerObstacle() const {
    const std::optional<PlacedLayer> layer = focus().placedLayer();
    if (!layer || !hasCells(*layer->layer)) {
        return tr("Choose a tile or value layer in the Layers panel first.");
    }
    const QString name = toQt(layer->layer->props->name);
    if (layer->locked) {
        return tr("The layer “%1” is locked.").arg(name);
    }
    return focus().shows(*layer) ? QString() : tr("The layer “%1” is hidden.").arg(name);
}

bool CellTool::isReady() const {
    const QString why = obstacle();
    if (!why.isEmpty()) {
        emit focus().advised(why);
    }
    return why.isEmpty();
}

std::optional<Cells> CellTool::flood(Point start, const CellMap& mask, int most) const {
    const PlacedLayer layer = *focus().placedLayer();
    Rect area = layer.cells;
    if (focus().level().props->endless && mask.empty() && shownCell(*layer.layer, start).empty()) {
        const Rect seen = layer.grid.cellsIn(focus().viewport.translated(-Vec2::of(layer.offset)).covering());
        area =
            area.intersected(seen.united(layer.layer->cells.chunkBounds()).united(Rect::at(start, {1, 1})));
    }
    return floodCells(layer, start, area, mask, most);
}

std::unique_ptr<Drag> CellTool::dragRectangle(const Pointer& pointer, SpanHandler moved, SpanHandler released,
                                              bool showsFrame) const {
    return std::make_unique<RectangleDrag>(*focus().placedLayer(), pointer, std::move(moved),
                                           std::move(released), showsFrame);
}

std::unique_ptr<Drag> CellTool::dragCapture(const Pointer& pointer) const {
    if (pickedCellLayers(focus()).empty()) {
        return nullptr;
    }
    return dragRectangle(pointer, {}, [this](Point from, Point to, const Pointer&) {
        Stamp stamp = Stamp::captured(pickedCellLayers(focus()),
                                      maskWith({}, rectangleCells(Rect::spanning(from, to))));
        if (stamp.empty()) {
            emit focus().advised(tr("There is nothing to pick up there on this layer."));
            return;
        }
        // A group cannot be painted on, so one of its layers takes over, and the others stay picked.
        if (const Layer* active = focus().level().findLayer(focus().layer()); active && !hasCells(*active)) {
            std::vector<Id> layers;
            for (const Layer* layer : pickedCellLayers(focus())) {
                layers.push_back(layer->id());
            }
            focus().setPickedLayers(layers, layers.back());
        }
        focus().toolbox().choose([&](ToolChoices& choices) {
            if (from == to && stamp.sheets.size() == 1 && stamp.sheets[0].holdsValues) {
                choices.value = int(stamp.sheets[0].cells.at(from).bits);
                stamp = {};
            }
            choices.stamp = stamp;
        });
    });
}

} // namespace retake
