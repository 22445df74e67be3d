#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include "editor/tools/entities/arranging.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/entity_tools.h"
#include "editor/tools/entities/handles.h"
#include "editor/tools/entities/picking.h"

namespace retake {
namespace {

constexpr double slack = 4; // Screen points that a click may slip by.

bool extendsSelection(const Pointer& pointer) {
    return pointer.holds(Qt::ShiftModifier) || pointer.holds(Qt::ControlModifier);
}

/// Moves the selection, or with Alt a copy of it. Without any movement it is a click on an entity.
class MoveDrag : public Drag {
public:
    MoveDrag(LevelFocus& focus, const Pointer& pointer, Id grabbed)
        : focus_(focus), press_(pointer), grabbed_(grabbed), before_(focus.entities()) {
        if (!before_.contains(grabbed)) {
            EntityIds selection = extendsSelection(pointer) ? before_ : EntityIds();
            selection.insert(grabbed);
            focus.selectEntities(std::move(selection));
        }
    }

    ~MoveDrag() override {
        gesture_.reset();
        if (!copies_.empty()) {
            focus_.selectEntities(std::move(originals_));
        }
    }

    void move(const Pointer& pointer) override {
        const bool starting = !gesture_;
        if (starting &&
            ((pointer.position - press_.position).length() * pointer.zoom < slack || !begin(pointer))) {
            return;
        }
        Vec2 by = pointer.position - press_.position;
        const bool sideways = std::abs(by.x) > std::abs(by.y);
        by = Snapper(focus_, pointer, grabbed_).nearestFor(shape_, handhold_ + by) - handhold_;
        if (pointer.holds(Qt::ShiftModifier)) {
            (sideways ? by.y : by.x) = 0;
        }
        if (starting || by != by_) {
            by_ = by;
            gesture_->replace([&](const Project& project) {
                const std::string& level = focus_.levelName();
                return withEntitiesMoved(copies_.empty() ? project
                                                         : withEntitiesAdded(project, level, copies_),
                                         level, moving_, by);
            });
        }
        if (starting && !copies_.empty() && focus_.level().findEntity(*moving_.begin())) {
            focus_.selectEntities(moving_);
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        if (gesture_) {
            gesture_->commit();
            copies_.clear();
        } else if (!extendsSelection(press_)) {
            focus_.selectEntities({grabbed_});
        } else if (before_.erase(grabbed_) > 0) {
            focus_.selectEntities(before_);
        }
    }

    void paint(const Overlay& overlay) const override {
        if (gesture_) {
            const Vec2 at = position_ + by_;
            overlay.label(overlay.toScreen(top_ + by_) - QPointF(0, 8),
                          QString("%1, %2").arg(at.x).arg(at.y));
        }
    }

private:
    bool begin(const Pointer& pointer) {
        const std::optional<Figure> figure =
            findFigure(focus_.project(), shownEntityLayers(focus_), grabbed_);
        if (!figure) {
            return false;
        }
        shape_ = figure->props->shape;
        position_ = figure->props->position;
        handhold_ = hasPoints(shape_) ? figure->outline().front() : figure->origin;
        top_ = {figure->bounds().center().x, figure->bounds().min.y};
        moving_ = EntityIndex::of(focus_).lineage().family(editableEntities(focus_));
        if (pointer.holds(Qt::AltModifier)) {
            originals_ = focus_.entities();
            copies_ = freshCopies(focus_.project(), focus_.level(), gatherEntities(focus_.level(), moving_));
            moving_.clear();
            for (const LooseEntity& copy : copies_) {
                moving_.insert(copy.props->id);
            }
        }
        gesture_.emplace(focus_.workspace(),
                         copies_.empty() ? tr("Move entities") : tr("Duplicate entities"));
        return true;
    }

    LevelFocus& focus_;
    Pointer press_;
    Id grabbed_;
    EntityIds before_;
    std::optional<Gesture> gesture_;
    EntityIds moving_;
    EntityIds originals_;
    std::vector<LooseEntity> copies_;
    EntityShape shape_ = EntityShape::None;
    Vec2 position_;
    Vec2 handhold_; ///< The point of the grabbed entity that snaps.
    Vec2 top_;
    Vec2 by_;
};

/// Selects what a box touches. Shift adds to the selection, and Ctrl or Alt takes away.
class BoxDrag : public Drag {
public:
    BoxDrag(LevelFocus& focus, const Pointer& pointer)
        : focus_(focus), press_(pointer), end_(pointer.position) {}

    void move(const Pointer& pointer) override { end_ = pointer.position; }

    void release(const Pointer& pointer) override {
        const bool subtracts = press_.holds(Qt::ControlModifier) || press_.holds(Qt::AltModifier);
        EntityIds selection = subtracts || press_.holds(Qt::ShiftModifier) ? focus_.entities() : EntityIds();
        for (const Id id : entitiesIn(focus_, Box::spanning(press_.position, pointer.position))) {
            if (subtracts) {
                selection.erase(id);
            } else {
                selection.insert(id);
            }
        }
        focus_.selectEntities(std::move(selection));
    }

    void paint(const Overlay& overlay) const override {
        overlay.outline(overlay.toScreen(Box::spanning(press_.position, end_)), overlay.accent, 0.12);
    }

private:
    LevelFocus& focus_;
    Pointer press_;
    Vec2 end_;
};

class EntityTool : public Tool {
public:
    using Tool::Tool;

    std::unique_ptr<Drag> press(const Pointer& pointer) override {
        if (pointer.button == Qt::RightButton) {
            return nullptr;
        }
        const std::optional<FigureHandle> handle = handleAt(focus(), pointer);
        pressedVertex_ =
            handle && handle->kind == FigureHandle::Kind::Vertex && !pointer.holds(Qt::AltModifier);
        if (handle && handle->kind == FigureHandle::Kind::Vertex && !pressedVertex_) {
            removeVertex(focus(), *handle);
            return nullptr;
        }
        if (handle) {
            return dragHandle(focus(), *handle, pointer);
        }
        if (const Id grabbed = grabbedAt(pointer)) {
            return std::make_unique<MoveDrag>(focus(), pointer, grabbed);
        }
        return std::make_unique<BoxDrag>(focus(), pointer);
    }

    std::unique_ptr<Drag> doubleClick(const Pointer& pointer) override {
        const std::optional<FigureHandle> handle = handleAt(focus(), pointer);
        // A vertex that the first click made is not one to remove.
        if (pressedVertex_ && handle && handle->kind == FigureHandle::Kind::Vertex) {
            removeVertex(focus(), *handle);
            return nullptr;
        }
        return press(pointer);
    }

    bool key(Qt::Key key, Qt::KeyboardModifiers modifiers) override {
        if (focus().entities().empty() || modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
            return false;
        }
        const bool shifted = modifiers.testFlag(Qt::ShiftModifier);
        switch (key) {
        case Qt::Key_Left:
        case Qt::Key_Right:
            nudge({key == Qt::Key_Left ? -1 : 1, 0}, shifted);
            return true;
        case Qt::Key_Up:
        case Qt::Key_Down:
            nudge({0, key == Qt::Key_Up ? -1 : 1}, shifted);
            return true;
        case Qt::Key_X:
        case Qt::Key_Y:
            focus().workspace().edit(tr("Flip entities"), [&](const Project& project) {
                return withEntitiesFlipped(project, focus().levelName(), editableEntities(focus()),
                                           key == Qt::Key_X ? Axis::Horizontal : Axis::Vertical);
            });
            return true;
        case Qt::Key_Z:
            focus().workspace().edit(tr("Rotate entities"), [&](const Project& project) {
                return withEntitiesTurned(project, focus().levelName(), editableEntities(focus()),
                                          shifted ? -90 : 90);
            });
            return true;
        case Qt::Key_Escape:
            focus().selectEntities({});
            return true;
        default:
            return false;
        }
    }

    void paint(const Overlay& overlay, const std::optional<Pointer>& hover) const override {
        const std::optional<FigureHandle> handle = hover ? handleAt(focus(), *hover) : std::nullopt;
        const Id under = hover && !handle ? grabbedAt(*hover) : Id{};
        if (under && !focus().entities().contains(under)) {
            const Figure figure = *findFigure(focus().project(), shownEntityLayers(focus()), under);
            overlay.outline(overlay.toScreen(figure.outline()), Qt::white, 0,
                            figure.props->shape != EntityShape::Path);
            // Marks have their names on them already, and a note may be too small for its words.
            if (figure.note || figure.art) {
                const Box bounds = figure.bounds();
                overlay.label(overlay.toScreen(Vec2{bounds.center().x, bounds.min.y}) - QPointF(0, 5),
                              toQt(figure.note ? figure.note->text : entityLabel(*figure.props)).left(400));
            }
        }
        paintHandles(overlay, selectionHandles(focus(), overlay.zoom), handle);
    }

    Qt::CursorShape cursor(const Pointer& pointer) const override {
        if (const std::optional<FigureHandle> handle = handleAt(focus(), pointer)) {
            return cursorFor(*handle);
        }
        return focus().entities().contains(grabbedAt(pointer)) ? Qt::SizeAllCursor : Qt::ArrowCursor;
    }

    QString hint() const override {
        const Entity* only = focus().entities().size() == 1
                                 ? focus().level().findEntity(*focus().entities().begin())
                                 : nullptr;
        if (only && hasPoints(only->props->shape)) {
            return tr(
                "Drag a point to move it, or the dot on a side to add one. Double-click a point to remove "
                "it.");
        }
        return tr(
            "Click or drag a box to select; Shift adds. Drag to move: Alt copies, Ctrl inverts snapping.");
    }

private:
    /// What is selected can be dragged from under what is not, unless it is an area that holds other things.
    Id grabbedAt(const Pointer& pointer) const {
        const std::vector<Id> under = entitiesAt(focus(), pointer);
        for (const Id id : under) {
            if (!extendsSelection(pointer) && focus().entities().contains(id) &&
                focus().level().findEntity(id)->props->shape <= EntityShape::Point &&
                findFigure(focus().project(), shownEntityLayers(focus()), id)->hit(pointer.position, 0) ==
                    Figure::Hit::Direct) {
                return id;
            }
        }
        return under.empty() ? Id{} : under.front();
    }

    /// Nudges of one selection in a row are one undo step.
    void nudge(Point direction, bool byCell) {
        const Point step = byCell ? focus().level().props->cellSize : Point{1, 1};
        const EntityIds moving = EntityIndex::of(focus()).lineage().family(editableEntities(focus()));
        if (moving != nudged_) {
            nudged_ = moving;
            focus().workspace().endMerging();
        }
        const auto edit = [&](const Project& project) {
            return withEntitiesMoved(project, focus().levelName(), moving,
                                     Vec2::of({direction.x * step.x, direction.y * step.y}));
        };
        focus().workspace().edit(tr("Move entities"), edit, "nudge " + toQt(focus().levelName()));
    }

    bool pressedVertex_ = false;
    EntityIds nudged_;
};

} // namespace

std::unique_ptr<Tool> makeEntityTool(LevelFocus& focus) {
    return std::make_unique<EntityTool>(focus);
}

} // namespace retake
