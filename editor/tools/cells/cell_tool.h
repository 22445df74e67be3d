#pragma once

#include "editor/tools/cells/inks.h"
#include "editor/tools/tool.h"

namespace retake {

bool hasCells(const Layer& layer);
/// Those of the picked layers that have cells, bottom first. A rule layer is left out when its source is
/// there, since it will follow.
std::vector<const Layer*> pickedCellLayers(const LevelFocus& focus);

/// Draws the border round the cells of `mask` that are in view.
void paintCellBorder(const Overlay& overlay, const PlacedLayer& layer, const CellMap& mask,
                     const QColor& color, double fill);

/// What the tools that work on the active layer's cells share.
class CellTool : public Tool {
public:
    using Tool::Tool;

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override;
    Qt::CursorShape cursor(const Pointer& pointer) const override;

protected:
    /// Is given the cell of the press and the one under the pointer.
    using SpanHandler = std::function<void(Point from, Point to, const Pointer& pointer)>;

    Point cellAt(const Pointer& pointer) const;
    Grid grid() const;
    /// Why the tool cannot be used now and what to do about it, or empty.
    QString obstacle() const;
    /// The same, asked only once the active layer can be edited.
    virtual QString ownObstacle() const { return {}; }
    /// Tells the designer the obstacle, if there is one.
    bool isReady() const;
    /// The cells to outline under the pointer.
    virtual Cells footprint(const Pointer& pointer) const { return {cellAt(pointer)}; }

    /// Where a flood from `start` may go: the level, or on an endless one what is painted or in view.
    std::optional<Cells> flood(Point start, const CellMap& mask, int most = mostCellsAtOnce) const;
    /// Drags out a rectangle of cells, shown with its size.
    std::unique_ptr<Drag> dragRectangle(const Pointer& pointer, SpanHandler moved, SpanHandler released,
                                        bool showsFrame = true) const;
    /// Drags out a rectangle, and makes the stamp from what the picked layers have in it.
    std::unique_ptr<Drag> dragCapture(const Pointer& pointer) const;

private:
    QString layerObstacle() const;
};

} // namespace retake
