#pragma once

#include "editor/ui/sprite/sprite_focus.h"

#include <QAbstractScrollArea>

namespace retake {

/// A sprite's frames in a row, under the bars of its clips.
class FrameStrip : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit FrameStrip(SpriteFocus& focus);

    // In the viewport.
    /// The frame after the last is the button that adds one.
    QRect pictureRect(int frame) const;
    QRect numberRect(int frame) const;
    /// Empty for a clip that has no room or no frames.
    QRect clipRect(int clip) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Doing { Nothing, Pressing, Moving, Selecting, Stretching };

    struct Bar {
        int first = 0;
        int last = -1;
        int lane = 0;
    };

    void follow();
    void layOutBars();
    void setScrollRange();
    void paintBar(QPainter& painter, int clip) const;
    void paintFrame(QPainter& painter, int frame, bool selected) const;

    int leftOf(int frame) const;
    /// It may be past either end.
    int frameAt(int x) const;
    int clipAt(QPoint point) const;
    /// The frame at the other end, when the point is on an end of a bar that can be stretched.
    std::optional<int> gripAt(QPoint point) const;
    QString tipAt(QPoint point) const;
    void pressFrame(int frame, const QMouseEvent& event);
    void drag();
    void endDrag();

    SpriteFocus& focus_;
    std::vector<Bar> bars_;
    int lanes_ = 1;
    int shownFrame_ = -1;
    Doing doing_ = Doing::Nothing;
    int anchor_ = 0; ///< The frame at which a run begins.
    QPoint pressed_;
    QPoint pointer_;
    std::optional<Gesture> stretch_;
    QTimer edgeTimer_;
};

} // namespace retake
