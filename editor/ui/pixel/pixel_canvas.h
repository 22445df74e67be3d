#pragma once

#include "editor/tools/pixels/pixel_tool.h"
#include "editor/ui/common/zoom_view.h"
#include "editor/ui/pixel/pixel_editor.h"
#include "editor/ui/pixel/pixel_picture.h"
#include "runtime/content/palette.h"

#include <QElapsedTimer>
#include <QTimer>

namespace retake {

/// Shows a focus's area, and hands the pointer to the tools. It repaints only what changed.
class PixelCanvas : public ZoomView {
    Q_OBJECT

public:
    explicit PixelCanvas(PixelFocus& focus);

    /// As `zoomToFit`, but it goes closer for small art.
    void fit();
    void setOnionSkins(std::vector<OnionSkin> skins);
    /// The tiles or frames of the whole image.
    void setGrid(const std::optional<Sheet>& grid);
    bool hasGrid() const { return grid_.has_value(); }
    bool hasCycles() const { return !cycles_.empty(); }

    void addMarkTool(std::unique_ptr<MarkTool> tool) { markTools_.push_back(std::move(tool)); }
    /// Null goes back to the focus's tool.
    void chooseMarkTool(MarkTool* tool);
    MarkTool* markTool() const { return markTool_; }

    QString hint() const;
    /// Where the pointer is on the plane, and where the drag began if there is one.
    std::optional<Point> hovered() const;
    std::optional<Point> dragStart() const { return drag_ ? std::optional(pressed_) : std::nullopt; }
    /// Takes up a change to the image, the tool or the colours.
    void refresh();

signals:
    void statusChanged();

protected:
    Box contentBounds() const override { return Box::of(extent()); }
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    /// The area, or when it wraps three times that each way.
    Rect extent() const;
    Pointer pointer() const;
    bool hovers() const { return mouse_ && !drag_ && !isPanning() && focus_.easel().image; }
    /// The chosen tool, or the one that a held key borrows.
    PixelTool& tool() const;
    Ptr<Image> previewed() const;
    void updatePlane(Rect pixels);
    void findCycles();
    void cycle();
    void selectTile();
    void trackPointer();
    void cancelDrag();
    void guarded(const std::function<void()>& step);
    /// Empty when the key is not the canvas's.
    std::function<void()> actionOf(const QKeyEvent& key);
    void paintGuides(const Overlay& overlay) const;

    PixelFocus& focus_;
    std::map<PixelToolKind, std::unique_ptr<PixelTool>> tools_;
    std::vector<std::unique_ptr<MarkTool>> markTools_;
    MarkTool* markTool_ = nullptr;
    std::vector<OnionSkin> skins_;
    std::optional<Sheet> grid_;

    Easel shown_; ///< Its image includes the preview.
    Rect shownExtent_;
    QRegion tip_;
    std::optional<std::pair<Vec2, double>> fitted_; ///< The corner and zoom that `fit` chose.
    RegionBorder ants_;
    int antsPhase_ = 0;
    QTimer antsTimer_;
    std::vector<ColorRange> cycles_;
    std::vector<Color> cycled_; ///< Empty while colours stand still.
    QTimer cycleTimer_;
    QElapsedTimer clock_;

    std::optional<QPointF> mouse_;
    Qt::KeyboardModifiers modifiers_;
    Qt::MouseButton button_ = Qt::NoButton;
    Point pressed_;
    std::optional<Point> resting_; ///< No preview on this pixel, where it would hide what was just done.
    std::unique_ptr<Drag> drag_;
};

} // namespace retake
