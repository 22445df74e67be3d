#pragma once

#include "editor/ui/common/thumbnails.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/level/level_picture.h"

namespace retake {

bool isEntityTool(ToolKind kind);

/// Shows a level and hands the pointer to the chosen tool.
class LevelCanvas : public ZoomView {
    Q_OBJECT

public:
    LevelCanvas(LevelFocus& focus, Thumbnails& thumbnails);

    Tool& tool() const { return *tool_; }
    bool isBusy() const { return picture_.isBusy(); }

signals:
    void hovered();
    /// A right click with one of the entity tools.
    void menuRequested(const retake::Pointer& pointer, QPoint screen);
    void ruleRequested(retake::Vec2 pixel);

protected:
    Box contentBounds() const override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    void takeUpTool();
    void takeUpChange(const Change& change);
    void trackPointer();
    void scrollAtEdge();
    void finishDrag();
    void cancelDrag();
    bool offerKey(const QKeyEvent& event);
    /// Runs a step of a tool, and tells the designer if it is refused.
    void guarded(const std::function<void()>& step);

    Pointer pointer() const;
    std::optional<Point> camera() const;
    /// How far the parallax preview has moved the active layer.
    Vec2 parallaxShift() const;
    Project previewed() const;
    PictureStyle pictureStyle() const;
    void paintMarks(QPainter& painter);
    void outdatePreview();
    void animate(std::int64_t now);

    LevelFocus& focus_;
    LevelPicture picture_;
    std::map<ToolKind, std::unique_ptr<Tool>> tools_;
    Tool* tool_ = nullptr;
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton button_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
    std::optional<QPointF> mouse_;
    bool previewIsCurrent_ = false;
    bool previewRests_ =
        false; ///< After an undo, until the pointer moves: the preview would hide what it did.
    Rect firstView_;
    QTimer firstViewTimer_;
    QTimer edgeTimer_;
    QTimer animationTimer_;
    std::int64_t tick_ = 0;
    qint64 paintMilliseconds_ = 0; ///< What the last picture took, so that a slow one is animated less often.
};

} // namespace retake
