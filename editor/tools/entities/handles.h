#pragma once

#include "editor/tools/tool.h"

namespace retake {

/// Something on the selection that can be dragged.
struct FigureHandle {
    enum class Kind {
        Resize,
        Rotate,
        Vertex,
        NewVertex, ///< Halfway along a side.
        Field,     ///< The value of a custom field of points.
        Joint,     ///< An anchor, or an end of a slider.
        Effect     ///< Of a light or an emitter.
    };

    Kind kind = Kind::Resize;
    Id entity;
    Vec2 at;       ///< In level pixels.
    Vec2 anchor;   ///< The middle of what it resizes or turns, or where the line to a field's point starts.
    Point side;    ///< Which edges it resizes: -1, 0 or 1 on each axis.
    int index = 0; ///< Of the vertex, in the field's list, or among the handles of the joint or the effects.
    std::string field;
};

/// The handles of the selected entities, at a zoom.
std::vector<FigureHandle> selectionHandles(const LevelFocus& focus, double zoom);
std::optional<FigureHandle> handleAt(const LevelFocus& focus, const Pointer& pointer);
void paintHandles(const Overlay& overlay, const std::vector<FigureHandle>& handles,
                  const std::optional<FigureHandle>& hovered);
Qt::CursorShape cursorFor(const FigureHandle& handle);

std::unique_ptr<Drag> dragHandle(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer);
/// Refuses to leave a polygon with less than three, or a path with less than two.
void removeVertex(LevelFocus& focus, const FigureHandle& vertex);

} // namespace retake
