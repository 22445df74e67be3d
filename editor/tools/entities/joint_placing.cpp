#include "editor/core/edits.h"
#include "editor/core/qt_types.h"
#include "editor/tools/entities/entity_edits.h"
#include "editor/tools/entities/joints.h"
#include "editor/tools/entities/place_picker.h"
#include "runtime/content/collision_components.h"
#include "runtime/content/movement_components.h"

#include "editor/core/wording.h"
#include <numbers>

namespace retake {
namespace {

constexpr double magnetReach = 7; // Screen points.

Ptr<Components> componentsOf(const Project& project, const EntityProps& entity) {
    return resolveComponents(project.get<Prefab>(entity.prefab), entity);
}

QString nameOf(JointKind kind) {
    return toQt(JointComponent::schema().find("kind")->choices[std::size_t(kind)]);
}

/// Those under the pointer that a joint can hold on to, the likeliest first.
std::vector<Figure> thingsAt(const LevelFocus& focus, const Pointer& pointer) {
    const std::vector<ShownLayer> layers = shownEntityLayers(focus);
    std::vector<Figure> things;
    for (const Id id : entitiesAt(focus, pointer)) {
        Figure figure = *findFigure(focus.project(), layers, id);
        if (const Ptr<Components> has = componentsOf(focus.project(), *figure.props);
            has->sprite || has->body || has->collider) {
            things.push_back(std::move(figure));
        }
    }
    return things;
}

/// With all that it needs to swing.
Props<EntityProps> asBody(const Project& project, Props<EntityProps> props, JointKind kind) {
    const Ptr<Components> has = componentsOf(project, *props);
    const auto give = [&](const char* component, const char* key, const Value& value) {
        List without = props.record()["without"].list();
        std::erase(without, Value(component));
        props = props.with("without", without.empty() ? Value() : Value(without))
                    .withAt({"components", component, key}, value);
    };
    if (!has->body && !has->collider && props->shape == EntityShape::None) {
        give("collider", "fit_art", true);
    }
    if (!has->body || (kind == JointKind::Hinge && !has->body->turns)) {
        give("body", "turns", true);
    }
    return props;
}

/// A joint whose body has been picked.
struct Draft {
    LevelFocus* focus;
    JointKind kind;
    Id body;
    Vec2 grip; ///< Where the body was clicked.

    /// What a click would make. Its position is where it shows. Throws a Failure if the body is gone.
    Props<EntityProps> entityFor(const Pointer& pointer) const {
        const std::optional<Figure> held = findFigure(focus->project(), shownEntityLayers(*focus), body);
        if (!held) {
            throw Failure("", 0, fromQt(tr("the body is no longer in the level")));
        }
        std::vector<Figure> others = thingsAt(*focus, pointer);
        std::erase_if(others, [&](const Figure& other) { return other.props->id == body; });
        const bool isSlider = kind == JointKind::Slider;
        JointComponent joint{
            .kind = kind, .body = body, .to = others.empty() ? Id{} : others.front().props->id};
        const Vec2 point = anchorAt(*focus, pointer);
        const Vec2 middle = held->bounds().center();
        Props<EntityProps> props =
            withOwn(Props<EntityProps>().with("shape", "point"), "position", isSlider ? middle : point);
        if (joint.spans()) {
            joint.anchor = Vec2::of(rotated(grip - held->origin, -held->props->rotation).rounded());
        } else if (isSlider && point != middle) {
            joint.limited = true;
            joint.lower = 0;
            joint.upper = std::min(std::round((point - middle).length()), 4096.0);
            props = withOwn(props, "rotation",
                            std::atan2(point.y - middle.y, point.x - middle.x) * 180 / std::numbers::pi);
        }
        // It is moved with whichever its position belongs to, and is picked before both.
        const int order = std::max(held->props->order, others.empty() ? 0 : others.front().props->order) + 1;
        props = withOwn(props, "order", std::min(order, int(EntityProps::schema().find("order")->max)));
        props = withOwn(props, "parent", joint.spans() ? joint.to : body);
        return props.withAt({"components", "joint"}, JointComponent::schema().encode(joint));
    }

    void preview(const Overlay& overlay, const Pointer& pointer) const {
        const Project& project = focus->project();
        const std::vector<ShownLayer> layers = shownEntityLayers(*focus);
        if (findFigure(project, layers, body) &&
            Box{}.grown(limits::coordinate / 2).contains(pointer.position)) {
            const JointFigure figure =
                *JointFigure::of(project, layers, Figure(project, {entityFor(pointer)}));
            if (const std::optional<Figure> to = findFigure(project, layers, figure.joint.to)) {
                overlay.outline(overlay.toScreen(to->outline()), overlay.accent);
            }
            figure.paint(overlay, overlay.accent);
        }
    }

    void finish(const Pointer& pointer) const {
        const Id id = freshId();
        const Props<EntityProps> props = entityFor(pointer).with("id", id);
        const Id layer = focus->level().layerOfEntity(body)->id();
        const Vec2 parallax =
            Snapper(*focus, pointer, body).shift - Vec2::of(focus->level().placed(layer)->offset);
        const bool added =
            focus->workspace().edit(tr("Add %1").arg(nameOf(kind)), [&](const Project& project) {
                const Project readied =
                    withEntities(project, focus->levelName(), {body}, [&](const Entity& entity, Vec2) {
                        return asBody(project, entity.props, kind);
                    });
                return withEntitiesAdded(readied, focus->levelName(),
                                         {{withOwn(props, "position", props->position - parallax), layer}});
            });
        if (added) {
            focus->toolbox().choose([](ToolChoices& choices) { choices.tool = ToolKind::Entities; });
            focus->selectEntities({id});
        }
    }
};

QString secondPrompt(JointKind kind) {
    if (kind == JointKind::Slider) {
        return tr("Click how far it slides");
    }
    return kind == JointKind::Hinge ? tr("Click where the pin goes")
                                    : tr("Click the entity or place that it is tied to");
}

void pickBody(LevelFocus& focus, JointKind kind, const Pointer& pointer) {
    const std::vector<Figure> things = thingsAt(focus, pointer);
    if (things.empty() || moverOf(*componentsOf(focus.project(), *things.front().props))) {
        beginJoint(focus, kind);
        emit focus.advised(
            things.empty()
                ? tr("Click an entity that has a sprite, a collider or a body.")
                : tr("A joint cannot hold a mover. Click the other entity first, and then the mover."));
        return;
    }
    const Draft draft{&focus, kind, things.front().props->id, anchorAt(focus, pointer)};
    focus.pickEntity(
        PlacePicker{secondPrompt(kind), [draft](const Pointer& at) { draft.finish(at); },
                    [draft](const Overlay& overlay, const Pointer& at) { draft.preview(overlay, at); }});
}

} // namespace

Vec2 anchorAt(const LevelFocus& focus, const Pointer& pointer) {
    const std::vector<Figure> things = thingsAt(focus, pointer);
    const Snapper snapper(focus, pointer);
    if (!snapper.on) {
        return Vec2::of(pointer.position.rounded());
    }
    std::optional<Vec2> nearest;
    for (const Figure& thing : things) {
        for (const double x : {0.0, -0.5, 0.5}) {
            for (const double y : {0.0, -0.5, 0.5}) {
                const Vec2 point = thing.toLevel(thing.body.center() +
                                                 Vec2{x * thing.body.size().x, y * thing.body.size().y});
                if ((point - pointer.position).length() <
                    (nearest ? (*nearest - pointer.position).length() : magnetReach / pointer.zoom)) {
                    nearest = point;
                }
            }
        }
    }
    const Vec2 step = things.empty() ? Vec2::of(snapper.grid.cellSize) / 2 : Vec2{1, 1};
    const Vec2 own = pointer.position - snapper.shift;
    return nearest.value_or(snapper.shift +
                            Vec2{std::round(own.x / step.x) * step.x, std::round(own.y / step.y) * step.y});
}

void beginJoint(LevelFocus& focus, JointKind kind) {
    const auto preview = [&focus](const Overlay& overlay, const Pointer& pointer) {
        if (const std::vector<Figure> things = thingsAt(focus, pointer); !things.empty()) {
            overlay.outline(overlay.toScreen(things.front().outline()), overlay.accent);
            overlay.outline(
                overlay.toScreen(Box::around(anchorAt(focus, pointer), Vec2{4, 4} / overlay.zoom)),
                overlay.accent, 1);
        }
    };
    focus.pickEntity(PlacePicker{tr("Click the body that the %1 holds").arg(nameOf(kind)),
                                 [&focus, kind](const Pointer& pointer) { pickBody(focus, kind, pointer); },
                                 preview});
}

} // namespace retake
