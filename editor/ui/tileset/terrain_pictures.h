#pragma once

#include "runtime/tiling/terrain_marks.h"

#include <QListWidget>

class QPainter;

namespace retake {

/// Draws the marks of one set, for one shape of cell.
class MarkPainter {
public:
    MarkPainter(const TerrainSet& set, const Grid& grid);

    /// Fills the regions that have a terrain, and draws a line where each terrain ends. `cell` is the
    /// rectangle round the cell, on screen.
    void paint(QPainter& painter, const QRectF& cell, const Marks& marks, double opacity) const;
    /// The regions of one mark, or of all if `mark` is negative.
    std::vector<QPolygonF> regions(const QRectF& cell, int mark = -1) const;

private:
    /// A side of a region. `beyond` is the mark of the region on its other side, or -1 at the cell's edge.
    struct Border {
        int mark;
        int beyond;
        Vec2 from;
        Vec2 to;
    };

    QColor colorOf(int terrain) const;
    QPointF toScreen(const QRectF& cell, Vec2 point) const;

    std::vector<Terrain> terrains_;
    Point cellSize_;
    std::vector<MarkRegion> regions_;
    std::vector<Border> borders_;
};

/// A small picture of each combination that a set has no tile for.
class MissingList : public QListWidget {
public:
    MissingList();

    /// Null shows none.
    void showSet(const TerrainSet* set, const Grid& grid);
    /// All of them. The first ones are the list's rows.
    const std::vector<Marks>& missing() const { return missing_; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitRows();

    std::vector<Marks> missing_;
};

} // namespace retake
