#pragma once

#include "editor/ui/common/zoom_view.h"
#include "editor/ui/world/world_layout.h"

namespace retake {

class Thumbnails;

/// The levels of one world, where they lie. It holds the selection, and only asks for changes.
class WorldView : public ZoomView {
    Q_OBJECT

public:
    explicit WorldView(Thumbnails& thumbnails);

    void showLevels(std::vector<WorldLevel> levels, std::string firstLevel);
    const std::vector<WorldLevel>& levels() const { return levels_; }
    /// Null when it is not in this world.
    const WorldLevel* find(const std::string& name) const;

    const LevelNames& selection() const { return selection_; }
    void select(LevelNames names);

    /// Shows a level from elsewhere with its middle under the pointer, snapped. Nothing while the pointer is
    /// outside the view.
    void offer(const WorldLevel& level, QPointF screen, Qt::KeyboardModifiers modifiers);
    /// Ends the offer, and gives the level where it lay.
    std::optional<WorldLevel> takeOffer();

    /// A button beside the one selected level that adds a neighbour there. Sides without room have
    /// none.
    struct Handle {
        Point side;
        QPointF center;
    };
    std::vector<Handle> handles() const;

signals:
    void selectionChanged();
    void moveAsked(retake::Point shift, bool byKey);
    void openAsked(const std::string& level);
    void neighbourAsked(retake::Point side);
    void levelAskedAt(retake::Vec2 center);

protected:
    Box contentBounds() const override;
    int fitMargin() const override { return 56; }
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Of the selected levels, or of a box to select with when no level was grabbed.
    struct Dragging {
        Vec2 from;
        Vec2 to;
        std::string grabbed;
        bool begun = false;
        Point shift;
    };

    const WorldLevel* levelAt(QPointF screen) const;
    std::optional<Point> handleAt(QPointF screen) const;
    Point shiftOf(const WorldLevel& level, Vec2 wanted, Qt::KeyboardModifiers modifiers) const;
    /// As they would lie if the drag or the offer ended now, back to front.
    std::vector<WorldLevel> shownLevels() const;

    void paintDots(QPainter& painter) const;
    void paintPicture(const Overlay& overlay, const WorldLevel& level) const;
    void paintTag(const Overlay& overlay, const WorldLevel& level) const;

    Thumbnails& thumbnails_;
    std::vector<WorldLevel> levels_;
    std::string firstLevel_;
    LevelNames selection_;
    std::optional<Dragging> drag_;
    std::optional<WorldLevel> offered_;
    std::optional<Point> hoveredHandle_;
    bool pressedHandle_ = false;
};

} // namespace retake
