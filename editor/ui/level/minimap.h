#pragma once

#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/zoom_view.h"

namespace retake {

/// The whole level in a corner of its canvas, while the canvas shows only a part. Dragging in it moves the
/// view.
class Minimap : public QWidget {
public:
    Minimap(ZoomView& canvas, LevelFocus& focus, Thumbnails& thumbnails);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void takeUpPicture();
    void place();

    ZoomView& canvas_;
    LevelFocus& focus_;
    Thumbnails& thumbnails_;
    Box bounds_;
    QImage picture_;
};

} // namespace retake
