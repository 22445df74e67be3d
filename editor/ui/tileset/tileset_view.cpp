#include "editor/ui/tileset/tileset_view.h"

#include "editor/core/qt_types.h"
#include "editor/ui/inspector/form.h"

#include <QBoxLayout>
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

/// Selects a block. Shift adds it to the selection, and Ctrl adds it or takes it away.
class SelectDrag : public Drag {
public:
    SelectDrag(const TilesetView& view, TilesetFocus& focus, const Pointer& press)
        : view_(view), focus_(focus), press_(press), to_(press.position) {}

    void move(const Pointer& pointer) override { to_ = pointer.position; }

    void release(const Pointer&) override {
        const Rect picked = block();
        const bool toggles = press_.holds(Qt::ControlModifier);
        std::vector<Point> tiles =
            toggles || press_.holds(Qt::ShiftModifier) ? focus_.selection() : std::vector<Point>();
        const std::optional<Point> first = view_.tileUnder(press_.position);
        if (toggles && std::find(tiles.begin(), tiles.end(), first) != tiles.end()) {
            std::erase_if(tiles, [&](Point tile) { return picked.contains(tile); });
        } else {
            const std::vector<Point> added = tilesIn(focus_.project(), focus_.tileset(), picked);
            tiles.insert(tiles.end(), added.begin(), added.end());
        }
        focus_.select(std::move(tiles));
    }

    void paint(const Overlay& overlay) const override {
        if (const Rect picked = block(); !picked.empty()) {
            const QRectF area = overlay.toScreen(view_.planeOf(picked));
            overlay.outline(area, overlay.accent, 0.2);
            if (picked.width * picked.height > 1) {
                overlay.label({area.center().x(), std::max(area.top() - 2, 20.0)},
                              QString("%1 × %2").arg(picked.width).arg(picked.height));
            }
        }
    }

private:
    Rect block() const {
        const Vec2 slot = view_.planeOf({0, 0, 1, 1}).size();
        const auto tileAt = [slot](Vec2 plane) { return Vec2{plane.x / slot.x, plane.y / slot.y}.floored(); };
        return Rect::spanning(tileAt(press_.position), tileAt(to_)).intersected(view_.tiles());
    }

    const TilesetView& view_;
    TilesetFocus& focus_;
    Pointer press_;
    Vec2 to_;
};

} // namespace

void ModePanel::stack(std::initializer_list<QWidget*> parts) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(scrolling(parts));
}

TilesetView::TilesetView(TilesetFocus& focus) : focus_(focus) {
    setObjectName("sheet");
    const auto follow = [this] {
        showTileset(focus_.project(), focus_.name());
        update();
    };
    connect(&focus, &TilesetFocus::changed, this, follow);
    follow();
}

void TilesetView::setPanel(ModePanel* panel) {
    if (std::exchange(panel_, panel) != panel) {
        drag_.reset();
    }
}

Box TilesetView::planeOf(Rect block) const {
    const Vec2 all = contentBounds().size();
    const Point slot{int(all.x) / std::max(tiles().width, 1), int(all.y) / std::max(tiles().height, 1)};
    return Box::of({block.x * slot.x, block.y * slot.y, block.width * slot.x, block.height * slot.y});
}

Vec2 TilesetView::toArt(Point tile, Vec2 plane) const {
    const Box box = boxOf(tile);
    return (plane - box.min) * (focus_.sizeOf(tile).x / box.size().x);
}

QPolygonF TilesetView::artOnScreen(Point tile, std::span<const Vec2> pixels) const {
    const Box box = boxOf(tile);
    const double scale = box.size().x / focus_.sizeOf(tile).x;
    QPolygonF polygon;
    for (const Vec2 pixel : pixels) {
        polygon.append(toScreen(box.min + pixel * scale));
    }
    return polygon;
}

void TilesetView::paintMarks(const Overlay& overlay) {
    if (panel_) {
        overlay.painter.save();
        panel_->paint(*this, overlay);
        overlay.painter.restore();
    }
    TilePicker::paintMarks(overlay);
    paintSelection(overlay);
    if (drag_) {
        drag_->paint(overlay);
    }
}

void TilesetView::paintSelection(const Overlay& overlay) const {
    const std::vector<Point>& selection = focus_.selection();
    constexpr std::array<Point, 4> sides{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    QList<QLineF> border;
    for (const Point tile : selection) {
        const Box box = planeOf(Rect::at(tile, {1, 1}));
        const QPolygonF corners = overlay.toScreen(box);
        for (int side = 0; side < 4 && box.overlaps(overlay.viewport); ++side) {
            if (!std::binary_search(selection.begin(), selection.end(), tile + sides[side], inReadingOrder)) {
                border.append({corners[side], corners[side + 1]});
            }
        }
    }
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 130), 4), QPen(overlay.accent, 2)}) {
        overlay.painter.setPen(pen);
        overlay.painter.drawLines(border);
    }
}

void TilesetView::enlargeSmallTiles() {
    constexpr double leastSide = 20;
    constexpr double goodSide = 32;
    const double side = planeOf({0, 0, 1, 1}).size().x;
    if (tiles().empty() || side * zoom() >= leastSide) {
        return;
    }
    const Vec2 all = contentBounds().size();
    const double closer = std::ceil(goodSide / side);
    const Vec2 room = Vec2{width() - 2.0 * fitMargin(), height() - 2.0 * fitMargin()} / closer;
    setView(Vec2{std::min(all.x, room.x), std::min(all.y, room.y)} / 2, closer);
}

bool TilesetView::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key && key->key() == Qt::Key_Escape && drag_) {
        if (event->type() == QEvent::KeyPress) {
            drag_.reset();
            update();
        }
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide) {
        drag_.reset();
    }
    if (event->type() == QEvent::Show && !std::exchange(wasShown_, true)) {
        enlargeSmallTiles();
    }
    return TilePicker::event(event);
}

Pointer TilesetView::pointerOf(const QMouseEvent& event) const {
    return {toPlane(event.position()), zoom(), button_, event.modifiers()};
}

void TilesetView::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() != event->button() || !panel_ || tiles().empty()) {
        return;
    }
    button_ = event->button();
    drag_.reset();
    drag_ = panel_->press(*this, pointerOf(*event));
    if (!drag_ && button_ == Qt::LeftButton) {
        Pointer press = pointerOf(*event);
        press.modifiers.setFlag(Qt::ShiftModifier, press.holds(Qt::ShiftModifier) && panel_->isSelecting());
        drag_ = std::make_unique<SelectDrag>(*this, focus_, press);
    }
    update();
}

void TilesetView::mouseMoveEvent(QMouseEvent* event) {
    TilePicker::mouseMoveEvent(event);
    pointer_ = toPlane(event->position());
    if (drag_) {
        drag_->move(pointerOf(*event));
    }
    update();
}

void TilesetView::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == button_) {
        const std::unique_ptr<Drag> drag = std::move(drag_);
        drag->move(pointerOf(*event));
        drag->release(pointerOf(*event));
        update();
    }
}

SheetStroke::SheetStroke(const TilesetView& view, Workspace& workspace, const QString& label,
                         const Pointer& press, Ink ink, std::function<void(std::vector<Point>)> done)
    : view_(view),
      gesture_(workspace, label),
      ink_(std::move(ink)),
      done_(std::move(done)),
      last_(press.position) {
    reach(press);
}

void SheetStroke::reach(const Pointer& pointer) {
    const Vec2 from = std::exchange(last_, pointer.position);
    const int steps = 1 + floorToInt((last_ - from).length() * pointer.zoom);
    std::vector<Touch> touches;
    for (int step = 1; step <= steps; ++step) {
        const Vec2 plane = from + (last_ - from) * (double(step) / steps);
        if (const std::optional<Point> tile = view_.tileUnder(plane)) {
            touches.push_back({*tile, plane});
            touched_.insert(*tile);
        }
    }
    gesture_.advance([&](const Project& project) { return ink_(project, touches); });
}

void SheetStroke::release(const Pointer&) {
    gesture_.commit();
    if (done_) {
        done_({touched_.begin(), touched_.end()});
    }
}

} // namespace retake
