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

} // namespace retake
