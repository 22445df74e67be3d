#pragma once

#include "editor/ui/common/zoom_view.h"

#include <QImage>

namespace retake {

/// A picture on a checkerboard, to pan and zoom.
class PictureView : public ZoomView {
public:
    /// Fits the view when the picture's size changes.
    void setPicture(const QImage& picture);
    const QImage& picture() const { return picture_; }
    /// Shown while there is no picture.
    void setAdvice(const QString& advice) { advice_ = advice; }

protected:
    virtual void paintMarks(const Overlay&) {}

    Box contentBounds() const override;
    void paintEvent(QPaintEvent* event) override;

private:
    QImage picture_;
    QString advice_;
};

/// A sprite's sheet with its frames numbered. Dragging picks a run of frames, and Ctrl adds to those picked.
class SheetView : public PictureView {
public:
    SheetView();

    /// Costs nothing while the art is the same. `image` may be null.
    void showSheet(const Ptr<Image>& image, const SpriteProps& sprite);
    int frameCount() const { return columns_ * rows_; }
    Point frameSize() const { return frameSize_; }

    /// In the order of picking.
    const std::vector<int>& picked() const { return picked_; }
    void setPicked(std::vector<int> frames);
    std::function<void()> pickedChanged;

protected:
    void paintMarks(const Overlay& overlay) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    std::optional<int> frameAt(QPointF screen) const;
    QRectF onScreen(int frame) const;

    Ptr<Image> image_;
    Color colorKey_;
    Point frameSize_{1, 1};
    Vec2 pivot_;
    int columns_ = 0;
    int rows_ = 0;
    std::vector<int> picked_;
    std::vector<int> kept_; ///< Those picked before this drag.
    std::optional<int> dragFrom_;
};

} // namespace retake
