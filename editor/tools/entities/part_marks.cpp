#include "editor/tools/entities/part_marks.h"

#include "editor/core/qt_types.h"
#include "runtime/content/art_mask.h"
#include "runtime/content/health_components.h"
#include "runtime/content/movement_components.h"
#include "runtime/content/shown_frame.h"
#include "runtime/content/sound_settings.h"
#include "runtime/content/spawner_component.h"
#include "runtime/content/staging_components.h"

#include "editor/core/wording.h"
#include <set>

namespace retake {
namespace {

constexpr QRgb colliderColor = 0xff7ee08a;
constexpr QRgb touchColor = 0xffffe14d;
constexpr QRgb damageColor = 0xffff5c5c;
constexpr QRgb chaseColor = 0xffff9a76;
constexpr QRgb soundColor = 0xff8fd3ff;
constexpr QRgb travelColor = 0xffff9ad5;
constexpr QRgb spawnColor = 0xff8fd3ff;
/// An arrow shows this many seconds of flight.
constexpr double arrowTime = 0.25;
constexpr double leastZoomForNames = 8;

std::vector<Vec2> circleAround(Vec2 center, double radius) {
    constexpr int sides = 64;
    std::vector<Vec2> points(sides);
    for (int side = 0; side < sides; ++side) {
        points[side] = center + rotated({radius, 0}, 360.0 * side / sides);
    }
    return points;
}

/// Turned as its sprite is drawn.
Figure asDrawn(Figure figure, const Components& has) {
    if (has.sprite && has.sprite->directions > 0) {
        figure.props =
            figure.props.with("rotation", snappedRotation(figure.props->rotation, has.sprite->directions));
    }
    return figure;
}

void paintCollider(const Overlay& overlay, const Project& project, const Figure& figure,
                   const Components& has) {
    const ColliderComponent collider = ArtMasks().fittedCollider(project, has);
    const bool isMover = moverOf(has) != nullptr;
    if (collider.shape == ColliderShape::Pixels && !isMover && !has.body && !collider.solid) {
        return;
    }
    Figure shape = collider.hitBox.empty() || has.body ? figure : asDrawn(figure, has);
    shape.props = isMover ? figure.props.with("rotation", {}) : shape.props;
    std::vector<Vec2> outline = shape.corners(collider.box());
    if (collider.shape == ColliderShape::Circle && !isMover) {
        const double diameter =
            std::min((outline[1] - outline[0]).length(), (outline[2] - outline[1]).length());
        outline = circleAround((outline[0] + outline[2]) / 2, diameter / 2);
    }
    overlay.outline(overlay.toScreen(outline), QColor(colliderColor), 0.15);
}

void paintSpawner(const Overlay& overlay, const Figure& figure, const SpawnerComponent& spawner,
                  Vec2 muzzle) {
    const bool fillsBox =
        spawner.area == Vec2{} && spawner.point.empty() && figure.props->shape == EntityShape::Box;
    const Vec2 middle = (fillsBox ? figure.bounds().center() : muzzle) + spawner.offset;
    const Vec2 least = Vec2{4, 4} / overlay.zoom;
    overlay.outline(overlay.toScreen(Box::around(middle, spawner.area).united(Box::around(middle, least))),
                    QColor(spawnColor), 0.15);
    if (spawner.velocity == Vec2{}) {
        return;
    }
    for (const double angle : std::set{-spawner.spread / 2, 0.0, spawner.spread / 2}) {
        const Vec2 way = rotated(spawner.velocity * arrowTime, angle);
        const QPointF tip = overlay.toScreen(middle + way);
        const Vec2 back = way * (-7 / way.length());
        overlay.outline({{overlay.toScreen(middle), tip}}, QColor(spawnColor), 0, false);
        overlay.outline({{tip + toQt(rotated(back, 28)), tip, tip + toQt(rotated(back, -28))}},
                        QColor(spawnColor), 0, false);
    }
}

/// Where it has its full volume, and where it dies away.
void paintSoundRange(const Overlay& overlay, const Figure& figure, double range) {
    for (const double radius : {range, range * SoundComponent::fullVolumePart}) {
        overlay.outline(overlay.toScreen(circleAround(figure.origin, radius)), QColor(soundColor), 0.06);
    }
    overlay.label(overlay.toScreen(figure.origin - Vec2{0, range}) - QPointF(0, 3),
                  tr("heard within %1 px").arg(range), QColor(soundColor));
}

} // namespace

void paintFrameMarks(const Overlay& overlay, const Project& project, const Components& has,
                     std::int64_t ticks, const std::function<Vec2(Vec2)>& toPicture) {
    const std::optional<ShownFrame> frame =
        has.sprite ? ShownFrame::of(project, *has.sprite, {}, ticks) : std::nullopt;
    const FrameMarks* marks = frame ? frame->sprite->marksOf(frame->frame) : nullptr;
    if (!marks) {
        return;
    }
    const auto paintBox = [&](const std::string& name, QRgb color) {
        if (const std::optional<Box> box = frame->box(name)) {
            const std::array corners{toPicture(box->min), toPicture({box->max.x, box->min.y}),
                                     toPicture(box->max), toPicture({box->min.x, box->max.y})};
            overlay.outline(overlay.toScreen(corners), QColor(color), 0.12);
        }
    };
    if (has.collider && frame->box(has.collider->hitBox) != steadyHitBox(project, has)) {
        paintBox(has.collider->hitBox, touchColor);
    }
    if (has.damage) {
        paintBox(has.damage->hitBox, damageColor);
    }
    for (const AttachmentPoint& point : marks->points) {
        const Vec2 at = toPicture(frame->placed(point.position));
        overlay.outline(overlay.toScreen(circleAround(at, 3 / overlay.zoom)), Qt::white, 0.6);
        if (overlay.zoom >= leastZoomForNames) {
            overlay.label(overlay.toScreen(at) - QPointF(0, 6), toQt(point.name));
        }
    }
}

void paintAttachment(const Overlay& overlay, const Project& project, const Level& level,
                     const Figure& figure) {
    const Entity* parent = figure.props->parent ? level.findEntity(figure.props->parent) : nullptr;
    const auto layer = parent ? level.placed(level.layerOfEntity(parent->id())->id()) : std::nullopt;
    if (!layer) {
        return;
    }
    const Ptr<Components> own = resolveComponents(project.get<Prefab>(figure.props->prefab), *figure.props);
    const Ptr<Components> held =
        resolveComponents(project.get<Prefab>(parent->props->prefab), *parent->props);
    const std::optional<ShownFrame> frame =
        own->sprite && held->sprite ? ShownFrame::of(project, *held->sprite) : std::nullopt;
    if (const std::optional<Vec2> point = frame ? frame->point(own->sprite->attachTo) : std::nullopt) {
        Figure attached = figure;
        attached.origin = asDrawn({project, *parent, Vec2::of(layer->offset)}, *held).toLevel(*point);
        overlay.outline({{overlay.toScreen(figure.origin), overlay.toScreen(attached.origin)}},
                        QColor(travelColor), 0, false);
        overlay.outline(overlay.toScreen(attached.outline()), QColor(travelColor), 0.15);
    }
}

void paintPartMarks(const Overlay& overlay, const Project& project, const Figure& figure) {
    const Ptr<Components> has = resolveComponents(project.get<Prefab>(figure.props->prefab), *figure.props);
    if (has->collider) {
        paintCollider(overlay, project, figure, *has);
    }
    const Figure drawn = asDrawn(figure, *has);
    paintFrameMarks(overlay, project, *has, 0, [&](Vec2 place) { return drawn.toLevel(place); });
    const Chasing* chasing =
        has->topDown ? static_cast<const Chasing*>(has->topDown.get()) : has->gridMover.get();
    if (chasing && chasing->chase != Chase::Nothing && chasing->chaseRange > 0 && !followsActions(*has)) {
        overlay.outline(overlay.toScreen(circleAround(figure.bounds().center(), chasing->chaseRange)),
                        QColor(chaseColor), 0.05);
    }
    if (has->sound && has->sound->positional) {
        paintSoundRange(overlay, figure, has->sound->range);
    }
    if (has->pathFollower && !has->pathFollower->path) {
        const Box end = figure.bounds().translated(has->pathFollower->offset);
        overlay.outline({{overlay.toScreen(figure.bounds().center()), overlay.toScreen(end.center())}},
                        QColor(travelColor), 0, false);
        overlay.outline(overlay.toScreen(end), QColor(travelColor), 0.15);
    }
    if (has->spawner) {
        const std::optional<ShownFrame> frame =
            has->sprite ? ShownFrame::of(project, *has->sprite) : std::nullopt;
        const std::optional<Vec2> point = frame ? frame->point(has->spawner->point) : std::nullopt;
        paintSpawner(overlay, figure, *has->spawner, drawn.toLevel(point.value_or(Vec2{})));
    }
}

} // namespace retake
