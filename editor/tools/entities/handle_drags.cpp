#include "editor/core/edits.h"
#include "editor/tools/entities/arranging.h"
#include "editor/tools/entities/effects.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/handles.h"
#include "editor/tools/entities/joints.h"
#include "editor/tools/entities/picking.h"
#include "runtime/content/script_fields.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <numbers>

namespace retake {
namespace {

constexpr double slack = 2; // Screen points that a click may slip by.
constexpr double angleStep = 15;

List listOf(const std::vector<Vec2>& points) {
    return {points.begin(), points.end()};
}

/// Edits the starting project afresh for each place of the pointer, and says what it comes to.
class HandleDrag : public Drag {
public:
    HandleDrag(LevelFocus& focus, FigureHandle handle, const Pointer& pointer, const QString& label)
        : focus_(focus),
          handle_(std::move(handle)),
          start_(pointer.position),
          gesture_(focus.workspace(), label) {}

    void move(const Pointer& pointer) override {
        moved_ = moved_ || (pointer.position - start_).length() * pointer.zoom > slack;
        if (moved_ || handle_.kind == FigureHandle::Kind::NewVertex) {
            last_ = pointer.position;
            gesture_.replace([&](const Project& project) { return edit(project, pointer); });
        }
    }

    void release(const Pointer& pointer) override {
        move(pointer);
        gesture_.commit();
    }

    void paint(const Overlay& overlay) const override {
        if (!reading_.isEmpty()) {
            overlay.label(overlay.toScreen(last_) + QPointF(0, -14), reading_);
        }
    }

protected:
    virtual Project edit(const Project& project, const Pointer& pointer) = 0;

    Project replacing(const Project& project, const Props<EntityProps>& props) const {
        return withEntities(project, focus_.levelName(), {props->id},
                            [&](const Entity&, Vec2) { return props; });
    }

    LevelFocus& focus_;
    FigureHandle handle_;
    Vec2 start_;
    QString reading_;

private:
    Gesture gesture_;
    Vec2 last_;
    bool moved_ = false;
};

/// Changes the size of a box or a circle, and the scale of anything else.
class ResizeDrag : public HandleDrag {
public:
    ResizeDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer, Figure figure)
        : HandleDrag(focus, handle, pointer, tr("Resize entity")), figure_(std::move(figure)) {}

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        const Props<EntityProps>& old = figure_.props;
        const Box box = draggedBox(pointer);
        const Vec2 size{box.size().x * old->scale.x, box.size().y * old->scale.y};
        reading_ = QString("%1 × %2").arg(roundToInt(size.x)).arg(roundToInt(size.y));
        const Vec2 corner = figure_.toLevel(box.min) - figure_.origin + old->position;
        if (figure_.hasOutline()) {
            return replacing(project, withOwn(withOwn(old, "size", box.size()), "position", corner));
        }
        const Field& limit = *EntityProps::schema().find("scale");
        const Box body = figure_.body;
        const Vec2 scale{std::clamp(size.x / body.size().x, limit.min, limit.max),
                         std::clamp(size.y / body.size().y, limit.min, limit.max)};
        const Vec2 position = corner - rotated({body.min.x * scale.x, body.min.y * scale.y}, old->rotation);
        return replacing(project, withOwn(withOwn(old, "scale", scale), "position", position));
    }

    /// In the figure's local pixels. The sides across from the handle stay where they are.
    Box draggedBox(const Pointer& pointer) const {
        const Box body = figure_.body;
        const Vec2 side = Vec2::of(handle_.side);
        const Vec2 half{side.x * body.size().x / 2, side.y * body.size().y / 2};
        const Vec2 fixed = body.center() - half;
        Snapper snapper(focus_, pointer, handle_.entity);
        snapper.on = snapper.on && std::fmod(figure_.props->rotation, 90) == 0;
        const Vec2 edge = figure_.toLevel(body.center() + half) + pointer.position - start_;
        const Vec2 reach = figure_.toLocal(snapper.nearestCorner(edge)) - fixed;
        Vec2 size{side.x == 0 ? body.size().x : std::max(reach.x * side.x, 1 / figure_.props->scale.x),
                  side.y == 0 ? body.size().y : std::max(reach.y * side.y, 1 / figure_.props->scale.y)};
        if ((pointer.holds(Qt::ShiftModifier) || figure_.props->shape == EntityShape::Circle) &&
            body.size().x > 0 && body.size().y > 0) {
            size = body.size() * std::max(std::abs(side.x) * size.x / body.size().x,
                                          std::abs(side.y) * size.y / body.size().y);
        }
        return Box::around(fixed + Vec2{side.x * size.x, side.y * size.y} / 2, size);
    }

    Figure figure_;
};

/// Stretches several entities, and the gaps between them, away from the far side of the box round them all.
class GroupResizeDrag : public HandleDrag {
public:
    GroupResizeDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer)
        : HandleDrag(focus, handle, pointer, tr("Resize entities")) {
        const std::vector<ShownLayer> layers = shownEntityLayers(focus);
        for (const Id id : editableEntities(focus)) {
            if (std::optional<Figure> figure = findFigure(focus.project(), layers, id)) {
                all_ = ids_.empty() ? figure->bounds() : all_.united(figure->bounds());
                keepsProportions_ = keepsProportions_ || figure->props->shape == EntityShape::Circle ||
                                    std::fmod(figure->props->rotation, 90) != 0;
                ids_.insert(id);
                figures_.emplace(id, std::move(*figure));
            }
        }
    }

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        const Vec2 side = Vec2::of(handle_.side);
        const Vec2 size = all_.size();
        const Vec2 half{side.x * size.x / 2, side.y * size.y / 2};
        const Vec2 fixed = all_.center() - half;
        const Vec2 edge = all_.center() + half + pointer.position - start_;
        const Vec2 reach = Snapper(focus_, pointer, *ids_.begin()).nearestCorner(edge) - fixed;
        const auto share = [](double length, double old) {
            return old > 0 ? std::max(length, 1.0) / old : 1;
        };
        Vec2 by{side.x == 0 ? 1 : share(reach.x * side.x, size.x),
                side.y == 0 ? 1 : share(reach.y * side.y, size.y)};
        if (keepsProportions_ || pointer.holds(Qt::ShiftModifier)) {
            by.x = by.y = std::max(std::abs(side.x) * by.x, std::abs(side.y) * by.y);
        }
        reading_ = QString("%1 × %2").arg(roundToInt(size.x * by.x)).arg(roundToInt(size.y * by.y));
        return withEntities(project, focus_.levelName(), ids_, [&](const Entity& entity, Vec2) {
            return stretched(figures_.at(entity.props->id), fixed, by);
        });
    }

    static Props<EntityProps> stretched(const Figure& figure, Vec2 fixed, Vec2 by) {
        const Props<EntityProps>& old = figure.props;
        const Vec2 away = figure.origin - fixed;
        const Props<EntityProps> moved =
            withOwn(old, "position", old->position - away + Vec2{away.x * by.x, away.y * by.y});
        const Vec2 own = std::fmod(old->rotation, 180) == 0 ? by : Vec2{by.y, by.x};
        if (hasPoints(old->shape)) {
            std::vector<Vec2> points = old->points;
            for (Vec2& point : points) {
                point = {point.x * own.x, point.y * own.y};
            }
            return withOwn(moved, "points", listOf(points));
        }
        if (figure.hasOutline()) {
            return withOwn(moved, "size", Vec2{old->size.x * own.x, old->size.y * own.y});
        }
        const Field& limit = *EntityProps::schema().find("scale");
        const Vec2 scale{std::clamp(old->scale.x * own.x, limit.min, limit.max),
                         std::clamp(old->scale.y * own.y, limit.min, limit.max)};
        return old->shape == EntityShape::Point && !figure.art ? moved : withOwn(moved, "scale", scale);
    }

    EntityIds ids_;
    std::map<Id, Figure> figures_;
    Box all_;
    /// Circles, and what lies at a slant, cannot be stretched one way only.
    bool keepsProportions_ = false;
};

class RotateDrag : public HandleDrag {
public:
    RotateDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer)
        : HandleDrag(focus, handle, pointer, tr("Rotate entities")), center_(handle.anchor) {
        const EntityIds selected = editableEntities(focus);
        family_ = EntityIndex::of(focus).lineage().family(selected);
        const Id lead = handle.entity ? handle.entity : *selected.begin();
        startAngle_ = handle.entity ? focus.level().findEntity(lead)->props->rotation : 0;
        // Edits know nothing of the preview of parallax.
        const auto placed = focus.level().placed(focus.level().layerOfEntity(lead)->id());
        center_ += Vec2::of(placed->offset) - Snapper(focus, pointer, lead).shift;
    }

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        const Vec2 from = start_ - handle_.anchor;
        const Vec2 to = pointer.position - handle_.anchor;
        const double swept = std::atan2(cross(from, to), dot(from, to)) * 180 / std::numbers::pi;
        const double step = Snapper(focus_, pointer).on ? angleStep : 1;
        const double angle = std::round((startAngle_ + swept) / step) * step;
        reading_ = QString("%1°").arg(roundToInt(std::remainder(angle, 360)));
        return withEntitiesTurnedAbout(project, focus_.levelName(), family_, center_, angle - startAngle_);
    }

    EntityIds family_;
    Vec2 center_;
    double startAngle_ = 0;
};

class VertexDrag : public HandleDrag {
public:
    VertexDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer, Figure figure)
        : HandleDrag(focus, handle, pointer,
                     handle.kind == FigureHandle::Kind::Vertex ? tr("Move point") : tr("Add point")),
          figure_(std::move(figure)) {}

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        const Vec2 wanted = handle_.at + pointer.position - start_;
        const Vec2 at =
            wanted == handle_.at
                ? wanted
                : Snapper(focus_, pointer, handle_.entity).nearestFor(figure_.props->shape, wanted);
        reading_ = QString("%1, %2").arg(at.x).arg(at.y);
        std::vector<Vec2> points = figure_.props->points;
        if (handle_.kind == FigureHandle::Kind::NewVertex) {
            points.emplace(points.begin() + handle_.index);
        }
        points[handle_.index] = figure_.toLocal(at);
        return replacing(project, withOwn(figure_.props, "points", listOf(points)));
    }

    Figure figure_;
};

class FieldDrag : public HandleDrag {
public:
    FieldDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer, Figure figure)
        : HandleDrag(focus, handle, pointer, tr("Move point")), props_(std::move(figure.props)) {}

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        const Snapper snapper(focus_, pointer, handle_.entity);
        const Vec2 at = snapper.nearestFeet(handle_.at + pointer.position - start_) - snapper.shift;
        reading_ = QString("%1, %2").arg(at.x).arg(at.y);
        Value value = at;
        // A list is overridden as a whole.
        List list = resolveValues(project, *props_)[handle_.field].list();
        if (handle_.index < int(list.size())) {
            list[handle_.index] = at;
            value = std::move(list);
        }
        return replacing(project, Props<EntityProps>(withField(EntityProps::schema(), props_.record(),
                                                               {"values", handle_.field}, value)));
    }

    Props<EntityProps> props_;
};

class JointDrag : public HandleDrag {
public:
    JointDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer, Figure holder)
        : HandleDrag(focus, handle, pointer, tr("Move anchor")),
          holder_(std::move(holder)),
          joint_(*JointFigure::of(focus.project(), shownEntityLayers(focus), holder_)) {}

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        const Vec2 at = anchorAt(focus_, pointer);
        reading_ = QString("%1, %2").arg(at.x).arg(at.y);
        return replacing(project, withJointHandleAt(holder_, joint_, handle_.index, at));
    }

    Figure holder_;
    JointFigure joint_;
};

class EffectDrag : public HandleDrag {
public:
    EffectDrag(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer, const Figure& figure)
        : HandleDrag(focus, handle, pointer, tr("Adjust effect")),
          knob_(effectKnobs(focus.project(), figure).at(handle.index)) {}

private:
    Project edit(const Project& project, const Pointer& pointer) override {
        return replacing(project, knob_.movedTo(knob_.at + pointer.position - start_, reading_));
    }

    EffectKnob knob_;
};

} // namespace

std::unique_ptr<Drag> dragHandle(LevelFocus& focus, const FigureHandle& handle, const Pointer& pointer) {
    if (handle.kind == FigureHandle::Kind::Rotate) {
        return std::make_unique<RotateDrag>(focus, handle, pointer);
    }
    if (handle.kind == FigureHandle::Kind::Resize && !handle.entity) {
        return std::make_unique<GroupResizeDrag>(focus, handle, pointer);
    }
    const std::optional<Figure> figure = findFigure(focus.project(), shownEntityLayers(focus), handle.entity);
    if (!figure) {
        return nullptr;
    }
    if (handle.kind == FigureHandle::Kind::Resize) {
        return std::make_unique<ResizeDrag>(focus, handle, pointer, *figure);
    }
    if (handle.kind == FigureHandle::Kind::Joint) {
        return std::make_unique<JointDrag>(focus, handle, pointer, *figure);
    }
    if (handle.kind == FigureHandle::Kind::Effect) {
        return std::make_unique<EffectDrag>(focus, handle, pointer, *figure);
    }
    if (handle.kind == FigureHandle::Kind::Field) {
        return std::make_unique<FieldDrag>(focus, handle, pointer, *figure);
    }
    return std::make_unique<VertexDrag>(focus, handle, pointer, *figure);
}

void removeVertex(LevelFocus& focus, const FigureHandle& vertex) {
    focus.workspace().edit(tr("Remove point"), [&](const Project& project) {
        return withEntities(project, focus.levelName(), {vertex.entity}, [&](const Entity& entity, Vec2) {
            const bool closed = entity.props->shape == EntityShape::Polygon;
            if (entity.props->points.size() <= (closed ? 3U : 2U)) {
                throw Failure("", 0,
                              closed ? fromQt(tr("a polygon needs three points"))
                                     : fromQt(tr("a path needs two points")));
            }
            return entity.props.withAt({"points", vertex.index}, {});
        });
    });
}

} // namespace retake
