#pragma once

#include "editor/tools/tool.h"

#include <QVariantAnimation>
#include <QWidget>

namespace retake {

/// A view of a plane of pixels. Space or the middle button pans, and the wheel zooms about the cursor. The
/// plane's origin always lies on a whole device pixel. Subclasses get only the mouse events that do not pan.
class ZoomView : public QWidget {
    Q_OBJECT

public:
    ZoomView();

    /// Screen points per pixel of the plane.
    double zoom() const { return zoom_; }
    Box viewport() const;
    Vec2 toPlane(QPointF screen) const;
    QPointF toScreen(Vec2 plane) const;
    Overlay overlay(QPainter& painter) const;

    void setView(Vec2 center, double zoom);
    void centerOn(Vec2 center) { setView(center, zoom_); }
    /// Fits `contentBounds`, and again whenever the widget is resized, until the view is moved.
    void zoomToFit();
    /// Moves as little as it takes to show the area, or its middle if it is too large.
    void ensureVisible(Box area);
    /// Carries out the zoom actions, and ignores the others.
    void perform(EditAction action);
    static bool supports(EditAction action) { return action >= EditAction::ZoomIn; }

signals:
    void viewChanged();

protected:
    virtual Box contentBounds() const = 0;
    /// The room that fitting leaves on each side, in screen points.
    virtual int fitMargin() const { return 16; }
    bool event(QEvent* event) override;
    bool isPanning() const { return panFrom_.has_value() || spaceHeld_; }

private:
    bool pans(QEvent* event);
    void wheel(const QWheelEvent& event);
    void glideBy(double steps, QPointF fixed);
    void place(Vec2 corner, double zoom);

    Vec2 corner_; ///< The plane's pixel at the top left.
    double zoom_ = 1;
    bool fitting_ = true;
    bool spaceHeld_ = false;
    std::optional<Vec2> panFrom_;
    QVariantAnimation glide_;
    QPointF glideScreen_;
    Vec2 glidePlane_;
};

} // namespace retake
