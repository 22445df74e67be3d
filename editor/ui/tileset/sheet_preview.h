#pragma once

#include "editor/ui/common/zoom_view.h"
#include "editor/ui/tileset/new_tileset.h"

#include <QImage>

namespace retake {

/// Shows the images of a tileset that is yet to be made, and where it would cut them.
class SheetPreview : public ZoomView {
public:
    void showTileset(const NewTileset& wanted);

    /// Gets the colour of the pixel that was clicked, as the image has it.
    std::function<void(Color)> clicked;

protected:
    Box contentBounds() const override { return Box::of(bounds_); }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Picture {
        Ptr<Image> image;
        QImage keyed;
        Rect place;
    };

    void arrange();
    void paintCuts(const Overlay& overlay) const;

    NewTileset wanted_;
    std::vector<Picture> pictures_;
    Rect bounds_;
};

} // namespace retake
