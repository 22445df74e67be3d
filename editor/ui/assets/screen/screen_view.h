#pragma once

#include "editor/ui/common/zoom_view.h"
#include "runtime/render/compositor.h"
#include "runtime/world/screen.h"

namespace retake {

class World;

/// A level's screen as the game draws it at the start, on which its parts are dragged about.
class ScreenView : public ZoomView {
public:
    /// The focus outlives it.
    explicit ScreenView(LevelFocus& focus);
    ~ScreenView() override;

    /// Those that show now. A menu shows while it is selected.
    const std::vector<ScreenPart>& parts();
    std::optional<ScreenPart> selectedPart();
    /// The part of the level that lies behind the screen.
    Rect levelArea();

protected:
    Box contentBounds() const override;
    int fitMargin() const override { return 24; }
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct PartDrag;

    void catchUp();
    std::optional<ScreenPart> partAt(QPointF screen);
    bool isOnHandle(QPointF screen);
    void paintSelection(const Overlay& overlay, const ScreenPart& part) const;

    LevelFocus& focus_;
    std::unique_ptr<World> world_;
    bool stale_ = true;
    QString fault_;
    Compositor compositor_;
    Surface picture_;
    std::vector<ScreenPart> parts_;
    std::optional<Rect> hovered_;
    std::unique_ptr<PartDrag> drag_;
};

} // namespace retake
