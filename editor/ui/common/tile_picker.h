#pragma once

#include "editor/ui/common/zoom_view.h"

#include <QImage>

namespace retake {

/// Shows a tileset's tiles in their columns and rows, without margin or spacing, and lets the designer drag
/// out a block of them. The tiles of a collection are shrunk into equal boxes.
class TilePicker : public ZoomView {
    Q_OBJECT

public:
    /// Call it again whenever the project changes; it costs nothing while the art is the same.
    void showTileset(const Project& project, const std::string& tileset);
    const std::string& tilesetName() const { return name_; }
    /// Null when it is missing.
    const Ptr<Tileset>& tileset() const { return tileset_; }

    /// In columns and rows.
    Rect block() const { return block_; }
    void setBlock(Rect block);

    /// The columns and rows that there are.
    Rect tiles() const { return tiles_; }
    /// Where the tile's art lies on the plane.
    Box boxOf(Point tile) const;
    std::optional<Point> tileAt(QPointF screen) const;

signals:
    /// The designer has dragged out a block.
    void picked(retake::Rect block);

protected:
    /// Draws over the tiles. This one draws the block, and the tile under the pointer.
    virtual void paintMarks(const Overlay& overlay);
    std::optional<Point> hovered() const { return hovered_; }

    Box contentBounds() const override;
    int fitMargin() const override { return 4; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    Point nearestTile(QPointF screen) const;
    Box slotsOf(Rect tiles) const;
    void paintArt(const Overlay& overlay) const;

    std::string name_;
    Ptr<Tileset> tileset_;
    Project::Slots images_;
    QImage sheet_;
    std::map<Point, QImage> collection_;
    Rect tiles_;
    Point slot_{16, 16};
    Rect block_;
    std::optional<Point> dragFrom_;
    std::optional<Point> hovered_;
};

} // namespace retake
