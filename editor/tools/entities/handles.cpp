#include "editor/tools/entities/handles.h"

#include "editor/core/qt_types.h"
#include "editor/tools/entities/effects.h"
#include "editor/tools/entities/joints.h"
#include "editor/tools/entities/picking.h"
#include "runtime/content/script_fields.h"

#include "editor/core/wording.h"
#include <QPainter>

namespace retake {
namespace {

// In screen points.
constexpr double reach = 6;
constexpr double standOff = 4; // Keeps handles off small art, so that its middle can be grabbed.
constexpr double stalk = 22;
constexpr double leastSizeForHandles = 10;
constexpr double leastSideForMiddleHandle = 36;

constexpr std::size_t mostEntitiesToTurn = 500;

void addResizeHandles(const Figure& figure, double zoom, std::vector<FigureHandle>& handles) {
    const Vec2 size = figure.body.size();
    const Vec2 shown = Vec2{size.x * figure.props->scale.x, size.y * figure.props->scale.y} * zoom;
    if (!figure.hasOutline() && std::max(shown.x, shown.y) < leastSizeForHandles) {
        return;
    }
    for (const Point side : {Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        if ((side.x == 0 || side.y == 0) && (figure.props->shape == EntityShape::Circle ||
                                             (side.x == 0 ? shown.x : shown.y) < leastSideForMiddleHandle)) {
            continue;
        }
        const Vec2 onEdge = figure.toLevel(figure.body.center() + Vec2{side.x * size.x, side.y * size.y} / 2);
        const Vec2 outwards = rotated(Vec2::of(side), figure.props->rotation);
        handles.push_back({FigureHandle::Kind::Resize, figure.props->id,
                           onEdge + outwards * (figure.hasOutline() ? 0 : standOff / zoom),
                           figure.toLevel(figure.body.center()), side});
    }
}

void addGroupResizeHandles(Box all, double zoom, std::vector<FigureHandle>& handles) {
    const Vec2 size = all.size();
    for (const Point side : {Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        const double room = zoom * (side.x == 0 ? size.x : side.y == 0 ? size.y : std::max(size.x, size.y));
        if (room >= (side.x == 0 || side.y == 0 ? leastSideForMiddleHandle : leastSizeForHandles)) {
            const Vec2 onEdge = all.center() + Vec2{side.x * size.x, side.y * size.y} / 2;
            handles.push_back({FigureHandle::Kind::Resize,
                               {},
                               onEdge + Vec2::of(side) * (standOff / zoom),
                               all.center(),
                               side});
        }
    }
}

void addVertexHandles(const Figure& figure, double zoom, std::vector<FigureHandle>& handles) {
    const std::vector<Vec2>& points = figure.props->points;
    const int count = int(points.size());
    for (int index = 0; index < count; ++index) {
        const Vec2 at = figure.toLevel(points[index]);
        const Vec2 next = figure.toLevel(points[(index + 1) % count]);
        handles.push_back(
            {.kind = FigureHandle::Kind::Vertex, .entity = figure.props->id, .at = at, .index = index});
        if ((index + 1 < count || figure.props->shape == EntityShape::Polygon) &&
            (next - at).length() * zoom > 4 * reach) {
            handles.push_back({.kind = FigureHandle::Kind::NewVertex,
                               .entity = figure.props->id,
                               .at = (at + next) / 2,
                               .index = index + 1});
        }
    }
}

/// A point that is not set yet waits beside the entity.
void addFieldHandles(const Project& project, const Figure& figure, double zoom,
                     std::vector<FigureHandle>& handles) {
    const Vec2 shift = figure.origin - figure.props->position;
    Vec2 waiting{figure.bounds().max.x + 2 * stalk / zoom, figure.origin.y};
    for (const auto& [key, value] : resolveValues(project, *figure.props)) {
        Vec2 from = figure.origin;
        int index = 0;
        for (const Value& element : value.as<List>() ? value.list() : List{value}) {
            if (const Vec2* point = element.as<Vec2>()) {
                Vec2 at = *point + shift;
                if (*point == Vec2{}) {
                    at = waiting;
                    waiting.y += 1.5 * stalk / zoom;
                }
                handles.push_back({FigureHandle::Kind::Field, figure.props->id, at, from, {}, index++, key});
                from = at;
            }
        }
    }
}

void paintKnob(const Overlay& overlay, const FigureHandle& handle, bool hovered) {
    QPainter& painter = overlay.painter;
    const QPointF at = overlay.toScreen(handle.at);
    const bool faint = handle.kind == FigureHandle::Kind::NewVertex && !hovered;
    const double radius = (faint ? 2.5 : 3.5) + (hovered ? 1 : 0);
    painter.setPen(QPen(QColor(20, 21, 27), 1));
    painter.setBrush(hovered || faint                            ? overlay.accent
                     : handle.kind == FigureHandle::Kind::Effect ? QColor(255, 223, 138)
                                                                 : Qt::white);
    if (handle.kind == FigureHandle::Kind::Resize) {
        painter.drawRect(
            QRectF(QPointF(at.toPoint()) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)));
    } else if (handle.kind == FigureHandle::Kind::Field) {
        const double tip = radius + 2;
        painter.drawPolygon(QPolygonF({{0, -tip}, {tip, 0}, {0, tip}, {-tip, 0}}).translated(at));
    } else {
        painter.drawEllipse(at, radius + 0.5, radius + 0.5);
    }
}

} // namespace

std::vector<FigureHandle> selectionHandles(const LevelFocus& focus, double zoom) {
    std::vector<FigureHandle> handles;
    if (focus.entities().empty() || focus.entities().size() > mostEntitiesToTurn) {
        return handles;
    }
    const std::vector<ShownLayer> layers = shownEntityLayers(focus);
    std::vector<Figure> figures;
    for (const Id id : editableEntities(focus)) {
        if (std::optional<Figure> figure = findFigure(focus.project(), layers, id)) {
            figures.push_back(std::move(*figure));
        }
    }
    if (figures.size() > 1) {
        Box all = figures.front().bounds();
        for (const Figure& figure : figures) {
            all = all.united(figure.bounds());
        }
        addGroupResizeHandles(all, zoom, handles);
        handles.push_back(
            {FigureHandle::Kind::Rotate, {}, {all.center().x, all.min.y - stalk / zoom}, all.center()});
    } else if (!figures.empty()) {
        const Figure& figure = figures.front();
        const bool isPoint = figure.props->shape == EntityShape::Point && !figure.art;
        if (hasPoints(figure.props->shape)) {
            addVertexHandles(figure, zoom, handles);
        } else if (!isPoint) {
            addResizeHandles(figure, zoom, handles);
        }
        if (!isPoint && !figure.isPaper()) {
            const Vec2 top = figure.toLevel({figure.body.center().x, figure.body.min.y});
            handles.push_back({FigureHandle::Kind::Rotate, figure.props->id,
                               top + rotated({0, -stalk / zoom}, figure.props->rotation),
                               figure.toLevel(figure.body.center())});
        }
        addFieldHandles(focus.project(), figure, zoom, handles);
        if (const std::optional<JointFigure> joint = JointFigure::of(focus.project(), layers, figure)) {
            addJointHandles(*joint, figure.props->id, handles);
        }
        for (int index = 0; const EffectKnob& knob : effectKnobs(focus.project(), figure)) {
            handles.push_back({.kind = FigureHandle::Kind::Effect,
                               .entity = figure.props->id,
                               .at = knob.at,
                               .index = index++});
        }
    }
    return handles;
}

std::optional<FigureHandle> handleAt(const LevelFocus& focus, const Pointer& pointer) {
    std::optional<FigureHandle> nearest;
    double least = reach / pointer.zoom;
    for (const FigureHandle& handle : selectionHandles(focus, pointer.zoom)) {
        if (const double distance = (handle.at - pointer.position).length(); distance <= least) {
            least = distance;
            nearest = handle;
        }
    }
    return nearest;
}

void paintHandles(const Overlay& overlay, const std::vector<FigureHandle>& handles,
                  const std::optional<FigureHandle>& hovered) {
    QPainter& painter = overlay.painter;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const FigureHandle& handle : handles) {
        const QPointF at = overlay.toScreen(handle.at);
        if (handle.kind == FigureHandle::Kind::Rotate) {
            QLineF line(at, overlay.toScreen(handle.anchor));
            line.setLength(stalk - 2);
            overlay.outline({{line.p1(), line.p2()}}, overlay.accent, 0, false);
        } else if (handle.kind == FigureHandle::Kind::Field) {
            overlay.outline({{overlay.toScreen(handle.anchor), at}}, overlay.accent, 0, false);
            if (handle.index == 0) {
                overlay.label(at - QPointF(0, 8), toQt(handle.field));
            }
        }
    }
    for (const FigureHandle& handle : handles) {
        if (overlay.viewport.grown(reach / overlay.zoom).contains(handle.at)) {
            paintKnob(overlay, handle, hovered && hovered->at == handle.at);
        }
    }
    painter.restore();
}

Qt::CursorShape cursorFor(const FigureHandle& handle) {
    if (handle.kind != FigureHandle::Kind::Resize) {
        return handle.kind == FigureHandle::Kind::Rotate ? Qt::OpenHandCursor : Qt::CrossCursor;
    }
    const Vec2 outwards = handle.at - handle.anchor;
    if (handle.side.x != 0 && handle.side.y != 0) {
        return outwards.x * outwards.y > 0 ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
    }
    return std::abs(outwards.x) > std::abs(outwards.y) ? Qt::SizeHorCursor : Qt::SizeVerCursor;
}

} // namespace retake
