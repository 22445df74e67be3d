#pragma once

#include "editor/ui/common/tile_picker.h"
#include "editor/ui/tileset/tileset_focus.h"

namespace retake {

class TilesetView;

/// What one mode does with the sheet. It is also that mode's page of the inspector.
class ModePanel : public QWidget {
public:
    /// Called while the mode is in front, whenever the focus has changed.
    virtual void refresh() = 0;
    /// Null leaves the press to selecting.
    virtual std::unique_ptr<Drag> press(const TilesetView&, const Pointer&) { return nullptr; }
    /// Whether a plain drag selects. Where it does not, Shift starts a selection rather than adding to one.
    virtual bool isSelecting() const { return true; }
    virtual void paint(const TilesetView& view, const Overlay& overlay) const = 0;
    /// One line on what the pointer does.
    virtual QString hint() const = 0;
    /// What the Delete key does to the selection.
    virtual void erase() = 0;
    /// What its command in the menu does.
    virtual void runCommand() = 0;

protected:
    /// Fills the panel with the parts, from the top.
    void stack(std::initializer_list<QWidget*> parts);
};

/// The tiles of the open tileset. It selects them, unless the mode's panel takes the press.
class TilesetView : public TilePicker {
public:
    explicit TilesetView(TilesetFocus& focus);

    /// May be null.
    void setPanel(ModePanel* panel);

    std::optional<Point> tileUnder(Vec2 plane) const { return tileAt(toScreen(plane)); }
    /// Where the pointer is on the plane, while it is over a tile.
    std::optional<Vec2> hover() const { return hovered() ? std::optional(pointer_) : std::nullopt; }
    /// Between the plane and pixels from the top left of a tile's art.
    Vec2 toArt(Point tile, Vec2 plane) const;
    QPolygonF artOnScreen(Point tile, std::span<const Vec2> pixels) const;
    /// The room that a block of tiles has, which in a collection may be more than their art takes.
    Box planeOf(Rect block) const;
    bool isInView(Point tile) const { return boxOf(tile).overlaps(viewport()); }

protected:
    int fitMargin() const override { return 20; }
    void paintMarks(const Overlay& overlay) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// Where the whole sheet would be too small to work on, shows its top left instead.
    void enlargeSmallTiles();
    Pointer pointerOf(const QMouseEvent& event) const;
    void paintSelection(const Overlay& overlay) const;

    TilesetFocus& focus_;
    ModePanel* panel_ = nullptr;
    std::unique_ptr<Drag> drag_;
    Qt::MouseButton button_ = Qt::NoButton;
    Vec2 pointer_;
    bool wasShown_ = false;
};

/// A drag that paints on every tile in its way, however fast it goes, as one undo step.
class SheetStroke : public Drag {
public:
    struct Touch {
        Point tile;
        Vec2 plane;
    };
    using Ink = std::function<Project(const Project&, const std::vector<Touch>&)>;

    /// `done` gets the tiles that were touched, on release. It may be empty.
    SheetStroke(const TilesetView& view, Workspace& workspace, const QString& label, const Pointer& press,
                Ink ink, std::function<void(std::vector<Point>)> done = {});

    void move(const Pointer& pointer) override { reach(pointer); }
    void release(const Pointer& pointer) override;

private:
    void reach(const Pointer& pointer);

    const TilesetView& view_;
    Gesture gesture_;
    Ink ink_;
    std::function<void(std::vector<Point>)> done_;
    Vec2 last_;
    std::set<Point> touched_;
};

} // namespace retake
