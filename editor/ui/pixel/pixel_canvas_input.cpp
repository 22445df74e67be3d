#include "editor/core/qt_types.h"
#include "editor/tools/pixels/selection_edits.h"
#include "editor/ui/pixel/pixel_canvas.h"

#include "editor/core/wording.h"
#include <QMouseEvent>

// The canvas's mouse and keys.
namespace retake {
namespace {

using Kind = PixelToolKind;

std::optional<Point> arrowOf(int key) {
    const Point by{int(key == Qt::Key_Right) - int(key == Qt::Key_Left),
                   int(key == Qt::Key_Down) - int(key == Qt::Key_Up)};
    return by == Point{} ? std::nullopt : std::optional(by);
}

} // namespace

void PixelCanvas::guarded(const std::function<void()>& step) {
    try {
        step();
    } catch (const Failure& failure) {
        cancelDrag();
        emit focus_.workspace().refused(failure.diagnostic);
    }
    if (markTool_) {
        update();
    }
    refresh();
}

void PixelCanvas::cancelDrag() {
    if (drag_) {
        drag_.reset();
        button_ = Qt::NoButton;
        resting_ = hovered();
        update();
    }
}

void PixelCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        guarded([this] { cancelDrag(); });
        return;
    }
    if ((event->button() != Qt::LeftButton && event->button() != Qt::RightButton) || !focus_.easel().image) {
        return;
    }
    mouse_ = event->position();
    modifiers_ = event->modifiers();
    button_ = event->button();
    resting_ = pressed_ = *hovered();
    if (event->type() == QEvent::MouseButtonDblClick && grid_ && !markTool_ &&
        focus_.choices().tool == Kind::Select) {
        selectTile();
    } else {
        guarded([this] { drag_ = markTool_ ? markTool_->press(pointer()) : tool().press(pointer()); });
    }
    if (!drag_) {
        button_ = Qt::NoButton;
    }
}

void PixelCanvas::selectTile() {
    const Easel& easel = focus_.easel();
    if (const std::optional<Point> at = easel.pixelAt(pressed_)) {
        const Point inSheet = *at + easel.area.topLeft() - Point{grid_->margin, grid_->margin};
        const Point tile{floorDiv(inSheet.x, grid_->size.x + grid_->spacing),
                         floorDiv(inSheet.y, grid_->size.y + grid_->spacing)};
        const QRegion region = toQt(grid_->rectOf(tile).translated(Point{} - easel.area.topLeft()));
        focus_.select(modifiers_.testFlag(Qt::ShiftModifier) ? easel.selection + region : region);
    }
}

void PixelCanvas::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    modifiers_ = event->modifiers();
    if (resting_ != hovered()) {
        resting_.reset();
    }
    trackPointer();
}

void PixelCanvas::trackPointer() {
    guarded([this] {
        if (!focus_.easel().image) {
            cancelDrag();
        } else if (drag_) {
            drag_->move(pointer());
        } else if (!isPanning()) {
            setCursor(markTool_ ? markTool_->cursor(pointer()) : tool().cursor(pointer()));
        }
    });
}

void PixelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == button_) {
        if (event->position() != mouse_) {
            mouseMoveEvent(event);
        }
        resting_ = hovered();
        guarded([this] {
            if (const std::unique_ptr<Drag> drag = std::move(drag_)) {
                drag->release(pointer());
            }
            button_ = Qt::NoButton;
        });
    }
}

std::function<void()> PixelCanvas::actionOf(const QKeyEvent& event) {
    const int key = event.key();
    const Qt::KeyboardModifiers held = event.modifiers() & ~Qt::KeypadModifier;
    const Easel& easel = focus_.easel();
    if (drag_ || !easel.image) {
        return drag_ && key == Qt::Key_Escape ? std::function([this] { cancelDrag(); }) : nullptr;
    }
    const bool selected = selectionPose(focus_).has_value();
    const bool drops = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (selected && ((drops && !held) || (key == Qt::Key_D && held == Qt::ControlModifier))) {
        return [this] { focus_.select({}); };
    }
    if (const std::optional<Point> by = arrowOf(key); by && !markTool_ && !(held & ~Qt::ShiftModifier)) {
        if (selected || focus_.choices().tool == Kind::Move) {
            const Point step = !held ? Point{1, 1} : grid_ ? grid_->size : Point{8, 8};
            return [this, by = Point{by->x * step.x, by->y * step.y}] { nudgeSelection(focus_, by); };
        }
        if (by->y != 0 && easel.image->layers().size() > 1) {
            return [this, layer = std::max(0, int(easel.layer) - by->y)] { focus_.setLayer(layer); };
        }
    }
    if (key >= Qt::Key_1 && key <= Qt::Key_6 && !held) {
        return [this, key] {
            setView(mouse_ ? pointer().position : viewport().center(), 1 << (key - Qt::Key_1));
        };
    }
    return nullptr;
}

void PixelCanvas::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> action = actionOf(*event)) {
        guarded(action);
    } else {
        keyReleaseEvent(event);
    }
}

void PixelCanvas::keyReleaseEvent(QKeyEvent* event) {
    event->ignore();
    // Whether a modifier's own event counts it as held differs between systems.
    const Qt::KeyboardModifier own = event->key() == Qt::Key_Shift     ? Qt::ShiftModifier
                                     : event->key() == Qt::Key_Control ? Qt::ControlModifier
                                     : event->key() == Qt::Key_Alt     ? Qt::AltModifier
                                                                       : Qt::NoModifier;
    if (own != Qt::NoModifier) {
        modifiers_.setFlag(own, event->type() == QEvent::KeyPress);
        trackPointer();
    }
}

bool PixelCanvas::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && actionOf(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (type == QEvent::Resize && fitted_ == std::pair(viewport().min, zoom())) {
        fit();
    } else if (type == QEvent::Show) {
        antsTimer_.start(150);
        cycle();
    } else if (type == QEvent::Hide || (type == QEvent::Leave && !drag_)) {
        guarded([this] {
            cancelDrag();
            mouse_.reset();
        });
        if (type == QEvent::Hide) {
            antsTimer_.stop();
        }
    }
    return ZoomView::event(event);
}

} // namespace retake
