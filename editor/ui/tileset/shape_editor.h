#pragma once

#include "editor/ui/tileset/tileset_focus.h"

namespace retake {

QColor colorOf(Collision collision);
/// What collides, with the box of the art standing for the whole cell.
TileShapes shownShapes(const TileProps& entry, Point artSize);

/// The first selected tile, enlarged, with handles on the corners of its collision shapes. Corners lie on
/// whole pixels of the art.
class ShapeEditor : public QWidget {
public:
    explicit ShapeEditor(TilesetFocus& focus);

    /// While this is on, each click is a corner of a new polygon.
    void setDrawing(bool drawing);
    /// Drawing has ended, with a polygon or without.
    std::function<void()> drawingEnded;

    QPointF toScreen(Vec2 pixel) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// What lies under the pointer. A side is named by the corner that it starts from.
    struct Hit {
        enum class Part { Nothing, Corner, Side, Inside };

        Part part = Part::Nothing;
        int shape = 0;
        int corner = 0;
    };

    /// A drag. Its shapes are those at the press.
    struct Grip {
        Hit hit;
        Vec2 from;
        TileShapes shapes;
        std::unique_ptr<Gesture> gesture;
    };

    double scale() const;
    Vec2 snapped(QPointF screen) const;
    TileShapes shapes() const;
    Hit hitAt(QPointF screen) const;
    Edit giving(TileShapes shapes) const;
    TileShapes dragged(Vec2 to) const;
    void remove(const Hit& hit);
    void addCorner(QPointF screen);
    void finishDrawing();
    void paintHandles(const Overlay& overlay) const;

    TilesetFocus& focus_;
    std::optional<Point> tile_;
    Point size_{1, 1};
    std::optional<Grip> grip_;
    bool drawing_ = false;
    std::vector<Vec2> drawn_;
    std::optional<QPointF> hover_;
};

} // namespace retake
