#include "editor/ui/level/level_canvas.h"

#include "editor/core/qt_types.h"
#include "editor/tools/cells/cell_tool.h"
#include "editor/tools/cells/paint_tools.h"
#include "editor/tools/cells/selection_tools.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/place_picker.h"
#include "editor/tools/entities/sprite_placing.h"
#include "editor/tools/triggers/trigger_marks.h"
#include "editor/ui/common/asset_drag.h"
#include "editor/ui/common/canvas_marks.h"
#include "editor/ui/common/theme.h"
#include "editor/ui/level/level_marks.h"
#include "editor/ui/level/minimap.h"
#include "runtime/world/first_view.h"

#include "editor/core/wording.h"
#include <QElapsedTimer>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>

namespace retake {
namespace {

constexpr int ticksPerAnimationStep = 2;
constexpr int ticksPerTileStep = 6;

std::unique_ptr<Tool> makeTool(ToolKind kind, LevelFocus& focus) {
    switch (kind) {
    case ToolKind::Entities:
        return makeEntityTool(focus);
    case ToolKind::Place:
        return makePlaceTool(focus);
    case ToolKind::Shape:
    case ToolKind::Trigger:
        return makeShapeTool(focus);
    case ToolKind::Note:
        return makeNoteTool(focus);
    case ToolKind::Ruler:
        return makeRulerTool(focus);
    default:
        std::unique_ptr<Tool> tool = makePaintTool(kind, focus);
        return tool ? std::move(tool) : makeSelectionTool(kind, focus);
    }
}

bool hasAnimatedTiles(const Project& project, const Level& level) {
    for (const Ptr<Layer>& layer : level.layers) {
        for (const std::string& name : layer->tilesets) {
            const auto* tileset = project.find<Tileset>(name);
            if (tileset && std::ranges::any_of(tileset->props->tiles, [](const TileProps& tile) {
                    return tile.animation.size() > 1;
                })) {
                return true;
            }
        }
    }
    return false;
}

double opacityInEditor(const LevelFocus& focus, const PlacedLayer& layer) {
    const LayerProps& props = *layer.layer->props;
    const bool active = props.id == focus.layer();
    if (!focus.shows(layer)) {
        return 0;
    }
    double opacity = 1;
    if (props.kind == LayerKind::Values) {
        // Values that rules draw would only show round the edges of the art.
        const bool drawnByRules = std::ranges::any_of(focus.level().layers, [&](const Ptr<Layer>& other) {
            return other->props->source == props.id && other->props->visible && !focus.view().solo;
        });
        opacity = drawnByRules ? (active ? 0.3 : 0) : (active ? 0.9 : 0.55);
    }
    const bool followsActive = props.source == focus.layer() || props.group == focus.layer();
    return focus.view().dimOthers && !active && !followsActive ? opacity * 0.25 : opacity;
}

} // namespace

bool isEntityTool(ToolKind kind) {
    return kind >= ToolKind::Entities && kind != ToolKind::Ruler;
}

LevelCanvas::LevelCanvas(LevelFocus& focus, Thumbnails& thumbnails)
    : focus_(focus), picture_(focus.levelName(), [&] {
          return thumbnails.get({AssetKind::Level, focus.levelName()});
      }) {
    setObjectName("levelCanvas");
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setAcceptDrops(true);
    new Minimap(*this, focus, thumbnails);

    connect(&picture_, &LevelPicture::outdated, this, qOverload<>(&QWidget::update));
    connect(&focus.workspace(), &Workspace::changed, this, &LevelCanvas::takeUpChange);
    connect(&CanvasMarks::of(focus.workspace()), &CanvasMarks::changed, this, qOverload<>(&QWidget::update));
    connect(&focus.toolbox(), &Toolbox::changed, this, &LevelCanvas::takeUpTool);
    for (const auto signal :
         {&LevelFocus::layerChanged, &LevelFocus::entitiesChanged, &LevelFocus::cellsChanged,
          &LevelFocus::viewChanged, &LevelFocus::entityPickerChanged}) {
        connect(&focus, signal, this, &LevelCanvas::outdatePreview);
    }
    connect(&focus, &LevelFocus::entityPickerChanged, this, qOverload<>(&QWidget::setFocus));
    connect(&focus, &LevelFocus::revealRequested, this, &ZoomView::ensureVisible);
    connect(this, &ZoomView::viewChanged, this, [this] {
        focus_.viewport = viewport();
        outdatePreview();
    });

    // Finding the first view visits every entity, so it waits until a drag pauses.
    firstViewTimer_.setSingleShot(true);
    firstViewTimer_.callOnTimeout(this, [this] {
        firstView_ = firstView(focus_.project(), focus_.level());
        update();
    });
    firstViewTimer_.start(0);
    edgeTimer_.callOnTimeout(this, &LevelCanvas::scrollAtEdge);
    animationTimer_.callOnTimeout(
        this, [this, now = std::int64_t(0)]() mutable { animate(now += ticksPerAnimationStep); });
    animationTimer_.start(1000 * ticksPerAnimationStep / ticksPerSecond);
    takeUpTool();
}

void LevelCanvas::animate(std::int64_t now) {
    if (!isVisible()) {
        return;
    }
    // Effects take at most a third of the time, which leaves the rest for editing.
    const bool effectsAreDue =
        picture_.moves() && (now - tick_) * 1000 / ticksPerSecond >= 3 * paintMilliseconds_;
    const bool isTileStep = now % ticksPerTileStep == 0;
    // Further out the picture comes from pieces that are drawn once.
    const bool artMoves =
        zoom() > 0.25 &&
        (((isTileStep || zoom() >= 1) && cyclesBetween(focus_.project(), tick_, now)) ||
         (isTileStep && zoom() >= 0.5 && hasAnimatedTiles(focus_.project(), focus_.level())));
    if (picture_.moves() ? effectsAreDue : artMoves) {
        tick_ = now;
        update();
    }
}

Box LevelCanvas::contentBounds() const {
    return Box::of(focus_.level().bounds());
}

void LevelCanvas::takeUpTool() {
    std::unique_ptr<Tool>& chosen = tools_[focus_.choices().tool];
    if (!chosen) {
        chosen = makeTool(focus_.choices().tool, focus_);
    }
    if (Tool* old = std::exchange(tool_, chosen.get()); old && old != tool_) {
        // The choice may come from the drag itself, which must outlive its own call.
        QMetaObject::invokeMethod(
            this,
            [this, old, drag = drag_.get()] {
                if (drag && drag == drag_.get()) {
                    cancelDrag();
                }
                old->leave();
                update();
            },
            Qt::QueuedConnection);
    }
    outdatePreview();
}

void LevelCanvas::takeUpChange(const Change& change) {
    previewRests_ = previewRests_ || change.cause != Change::Cause::Edit;
    firstViewTimer_.start(120);
    outdatePreview();
}

void LevelCanvas::outdatePreview() {
    previewIsCurrent_ = false;
    update();
}

std::optional<Point> LevelCanvas::camera() const {
    if (!focus_.view().parallax) {
        return std::nullopt;
    }
    return (viewport().center() - Vec2::of(focus_.project().settings->screenSize) / 2).rounded();
}

Vec2 LevelCanvas::parallaxShift() const {
    const std::optional<PlacedLayer> layer = camera() ? focus_.placedLayer() : std::nullopt;
    return layer ? Vec2::of(layerShift(*layer, camera()) - layer->offset) : Vec2();
}

Pointer LevelCanvas::pointer() const {
    return {toPlane(mouse_.value_or(QPointF())) - parallaxShift(), zoom(), button_, modifiers_};
}

Project LevelCanvas::previewed() const {
    const Project& project = focus_.project();
    if (!mouse_ || drag_ || isPanning() || previewRests_ || focus_.entityPicker() || zoom() <= 0.25) {
        return project;
    }
    try {
        const Edit edit = tool_->preview(pointer());
        return edit ? updateRuleLayers(project, edit(project), focus_.workspace().ruleCache()) : project;
    } catch (const Failure&) {
        // A click will say why.
        return project;
    }
}

PictureStyle LevelCanvas::pictureStyle() const {
    PictureStyle style{.camera = camera(),
                       .surround = theme().canvas,
                       .tick = tick_,
                       .effects = focus_.view().effects,
                       .fogOfWar = focus_.view().fogOfWar};
    for (const PlacedLayer& layer : focus_.level().placedLayers()) {
        if (const double opacity = opacityInEditor(focus_, layer); opacity != 1) {
            style.opacities[layer.layer->id()] = opacity;
        }
        if (layer.layer->id() == focus_.layer() && focus_.view().grid) {
            style.grid = layer.grid;
            style.gridOffset = layerShift(layer, style.camera);
        }
    }
    return style;
}

void LevelCanvas::paintEvent(QPaintEvent*) {
    QElapsedTimer clock;
    clock.start();
    picture_.setStyle(pictureStyle());
    if (!std::exchange(previewIsCurrent_, true)) {
        picture_.setProject(previewed());
    }
    const double ratio = devicePixelRatioF();
    const double scale = zoom() * ratio;
    const Point device{int(std::ceil(width() * ratio)), int(std::ceil(height() * ratio))};
    const QImage& image = picture_.draw({(viewport().min * scale).rounded(), device, scale});

    QPainter painter(this);
    painter.drawImage(QRectF({}, QSizeF(image.size()) / ratio), image);
    paintMarks(painter);
    paintMilliseconds_ = clock.elapsed();
}

void LevelCanvas::paintMarks(QPainter& painter) {
    const Overlay fixed = overlay(painter);
    if (focus_.view().collision) {
        paintCollision(fixed, focus_);
    }
    if (const std::optional<Point> corner = camera()) {
        paintCameraFrame(fixed, Rect::at(*corner, focus_.project().settings->screenSize));
    } else if (focus_.view().cameraFrame && !firstView_.empty()) {
        paintCameraFrame(fixed, firstView_);
    }

    const Overlay marks{painter, fixed.viewport.translated(-parallaxShift()), fixed.zoom, fixed.accent};
    CanvasMarks::of(focus_.workspace()).paint(marks, focus_);
    paintPins(marks, focus_);
    paintEntityMarks(marks, focus_);
    paintTriggerMarks(marks, focus_);
    if (const std::optional<PlacedLayer> layer = focus_.placedLayer(); layer && !focus_.cells().empty()) {
        paintCellBorder(marks, *layer, focus_.cells(), marks.accent, 0.22);
    }
    const bool hovers = mouse_ && !drag_ && !isPanning() && !focus_.entityPicker();
    tool_->paint(marks, hovers ? std::optional(pointer()) : std::nullopt);
    if (drag_) {
        drag_->paint(marks);
    }
    if (const PlacePicker* picker = PlacePicker::of(focus_)) {
        if (mouse_) {
            picker->preview(marks, pointer());
        }
        fixed.label({width() / 2.0, 36}, tr("%1 · Escape cancels").arg(picker->prompt), fixed.accent);
    } else if (focus_.entityPicker()) {
        fixed.label({width() / 2.0, 36}, tr("Click the entity to refer to · Escape cancels"), fixed.accent);
    }
}

void LevelCanvas::guarded(const std::function<void()>& step) {
    try {
        step();
    } catch (const Failure& failure) {
        cancelDrag();
        emit focus_.workspace().refused(failure.diagnostic);
    }
    outdatePreview();
}

void LevelCanvas::mousePressEvent(QMouseEvent* event) {
    if (drag_) {
        cancelDrag();
        return;
    }
    if (event->button() != Qt::LeftButton && event->button() != Qt::RightButton) {
        return;
    }
    mouse_ = event->position();
    modifiers_ = event->modifiers();
    button_ = event->button();
    const Pointer press = pointer();
    const bool right = button_ == Qt::RightButton;
    if (const PlacePicker* picker = PlacePicker::of(focus_); picker && !right) {
        const std::function<void(const Pointer&)> clicked = picker->clicked;
        focus_.pickEntity({});
        guarded([&] { clicked(press); });
    } else if (const std::function<void(Id)> picked = focus_.entityPicker()) {
        if (const Id entity = entityAt(focus_, press); entity || right) {
            focus_.pickEntity({});
            guarded([&] { right ? void() : picked(entity); });
        }
    } else if (right && focus_.choices().tool == ToolKind::Entities) {
        emit menuRequested(press, event->globalPosition().toPoint());
    } else if (!right && focus_.choices().tool <= ToolKind::Pin && press.holds(Qt::AltModifier)) {
        emit ruleRequested(press.position);
    } else {
        const bool second = event->type() == QEvent::MouseButtonDblClick;
        guarded([&] { drag_ = second ? tool_->doubleClick(press) : tool_->press(press); });
    }
    if (drag_) {
        edgeTimer_.start(16);
    } else {
        button_ = Qt::NoButton;
    }
}

void LevelCanvas::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    modifiers_ = event->modifiers();
    previewRests_ = false;
    trackPointer();
}

void LevelCanvas::trackPointer() {
    focus_.pointer = pointer().position;
    guarded([&] {
        if (drag_) {
            drag_->move(pointer());
        } else if (!isPanning()) {
            setCursor(focus_.entityPicker() ? Qt::PointingHandCursor : tool_->cursor(pointer()));
        }
    });
    emit hovered();
}

void LevelCanvas::scrollAtEdge() {
    const Vec2 mouse = fromQt(mouse_.value_or(rect().center()));
    const Vec2 beyond =
        mouse - Vec2{std::clamp<double>(mouse.x, 0, width()), std::clamp<double>(mouse.y, 0, height())};
    if (drag_ && beyond != Vec2{}) {
        centerOn(viewport().center() + beyond * std::min(0.2, 24 / beyond.length()) / zoom());
        trackPointer();
    }
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (drag_ && event->button() == button_) {
        mouse_ = event->position();
        modifiers_ = event->modifiers();
        finishDrag();
    }
}

void LevelCanvas::finishDrag() {
    const std::unique_ptr<Drag> drag = std::move(drag_);
    guarded([&] {
        drag->move(pointer());
        drag->release(pointer());
    });
    cancelDrag();
}

/// A prefab or a sprite that is dragged in is placed as by a press of the placing tool.
void LevelCanvas::dragEnterEvent(QDragEnterEvent* event) {
    const auto key = AssetKey::ofPath(event->mimeData()->data(assetMimeType).toStdString());
    if (key && (key->kind == AssetKind::Prefab || key->kind == AssetKind::Sprite)) {
        cancelDrag();
        mouse_ = event->position();
        modifiers_ = {};
        guarded([&] {
            if (key->kind == AssetKind::Sprite) {
                drag_ = beginPlacingSprite(focus_, pointer(), key->name);
            } else {
                focus_.toolbox().choose([&](ToolChoices& choices) { choices.prefab = key->name; });
                drag_ = makePlaceTool(focus_)->press(pointer());
            }
        });
        event->setDropAction(Qt::CopyAction);
        event->setAccepted(drag_ != nullptr);
    }
}

void LevelCanvas::dragMoveEvent(QDragMoveEvent* event) {
    mouse_ = event->position();
    event->setDropAction(Qt::CopyAction);
    trackPointer();
}

void LevelCanvas::dragLeaveEvent(QDragLeaveEvent* event) {
    cancelDrag();
    leaveEvent(event);
}

void LevelCanvas::dropEvent(QDropEvent* event) {
    if (drag_) {
        mouse_ = event->position();
        finishDrag();
        focus_.toolbox().chooseTool(ToolKind::Entities);
        setFocus();
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void LevelCanvas::cancelDrag() {
    drag_.reset();
    button_ = Qt::NoButton;
    edgeTimer_.stop();
    outdatePreview();
}

void LevelCanvas::leaveEvent(QEvent*) {
    if (!drag_) {
        mouse_.reset();
        focus_.pointer.reset();
        outdatePreview();
        emit hovered();
    }
}

bool LevelCanvas::event(QEvent* event) {
    // The key comes again as a press, which must not reach the tool a second time.
    if (event->type() == QEvent::ShortcutOverride && offerKey(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowBlocked) {
        cancelDrag();
    }
    return ZoomView::event(event);
}

bool LevelCanvas::offerKey(const QKeyEvent& event) {
    const bool escape = event.key() == Qt::Key_Escape;
    if (drag_) {
        if (escape) {
            cancelDrag();
        }
        // Commands rest during a drag, but for those of the playtest.
        return event.key() < Qt::Key_F1 || event.key() > Qt::Key_F12;
    }
    if (escape && focus_.entityPicker()) {
        focus_.pickEntity({});
        return true;
    }
    bool used = false;
    guarded([&] { used = tool_->key(Qt::Key(event.key()), event.modifiers()); });
    if (escape && !used) {
        focus_.selectCells({});
        focus_.selectEntities({});
    }
    return used;
}

void LevelCanvas::keyPressEvent(QKeyEvent* event) {
    keyReleaseEvent(event);
}

void LevelCanvas::keyReleaseEvent(QKeyEvent* event) {
    static const std::map<int, Qt::KeyboardModifier> modifierKeys{{Qt::Key_Shift, Qt::ShiftModifier},
                                                                  {Qt::Key_Control, Qt::ControlModifier},
                                                                  {Qt::Key_Alt, Qt::AltModifier}};
    if (modifierKeys.contains(event->key()) && mouse_) {
        modifiers_.setFlag(modifierKeys.at(event->key()), event->type() == QEvent::KeyPress);
        trackPointer();
    }
}

} // namespace retake
