#pragma once

#include "editor/ui/tileset/tileset_view.h"
#include "runtime/tiling/terrain_marks.h"

class QComboBox;
class QToolBar;

namespace retake {

/// The terrain mode's part on the sheet: shows the chosen set's marks, and paints and erases them.
class TerrainTools {
public:
    TerrainTools(TilesetFocus& focus, QToolBar& tools);

    bool isSelecting() const { return tool_ == Tool::Select; }
    void startMarking();
    /// The shape of the cells that the tiles are for. A cell lies at the bottom left of a tile's art.
    Grid grid() const;

    void refresh();
    std::unique_ptr<Drag> press(const TilesetView& view, const Pointer& pointer) const;
    void paintSet(const TilesetView& view, QPainter& painter, const TerrainSet& set, double opacity) const;
    /// Shows the regions of the tile under the pointer, and which one a click would paint.
    void paintHover(const TilesetView& view, const Overlay& overlay) const;
    QString hint() const;

private:
    enum class Tool { Select, Mark, Erase };

    /// In pixels of the tile's art.
    Box cellOf(Point tile) const;
    QRectF cellOnScreen(const TilesetView& view, Point tile) const;
    std::optional<int> markUnder(const TilesetView& view, TerrainKind kind, Point tile, Vec2 plane) const;

    TilesetFocus& focus_;
    Tool tool_ = Tool::Select;
    QList<QAction*> actions_;
    QComboBox* cells_;
    std::optional<Grid> levelGrid_;
};

} // namespace retake
