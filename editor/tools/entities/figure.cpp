#include "editor/tools/entities/figure.h"

#include "runtime/content/collision_components.h"
#include "runtime/render/entity_painter.h"

#include "editor/core/qt_types.h"
#include "editor/core/wording.h"
#include <numbers>

namespace retake {
namespace {

constexpr Box pointMarker{{-4, -4}, {4, 4}};
constexpr Box standingMarker{{-6, -12}, {6, 0}};
constexpr int circleSides = 48;

Box boxAround(const std::vector<Vec2>& points) {
    Box box = points.empty() ? Box{} : Box{points.front(), points.front()};
    for (const Vec2 point : points) {
        box = box.united({point, point});
    }
    return box;
}

/// Calls `test(from, to)` for each side until it is true.
template <class Test>
bool anySide(const std::vector<Vec2>& points, bool closed, Test&& test) {
    for (std::size_t index = 0; index < points.size(); ++index) {
        const bool last = index + 1 == points.size();
        if (test(points[index], last ? points[closed ? 0 : index] : points[index + 1])) {
            return true;
        }
    }
    return false;
}

bool encloses(const std::vector<Vec2>& polygon, Vec2 point) {
    bool inside = false;
    anySide(polygon, true, [&](Vec2 from, Vec2 to) {
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x)) {
            inside = !inside;
        }
        return false;
    });
    return inside;
}

bool crosses(Box area, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const Vec2 half = area.size() / 2;
    return area.overlaps(Box::spanning(from, to)) &&
           std::abs(cross(along, area.center() - from)) <=
               half.x * std::abs(along.y) + half.y * std::abs(along.x);
}

} // namespace

Vec2 rotated(Vec2 vector, double degrees) {
    const double radians = degrees * std::numbers::pi / 180;
    Vec2 right{std::cos(radians), std::sin(radians)};
    if (std::fmod(degrees, 90) == 0) {
        right = Vec2::of(right.rounded());
    }
    return right * vector.x + Vec2{-right.y, right.x} * vector.y;
}

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 along = to - from;
    const double part = from == to ? 0 : std::clamp(dot(point - from, along) / dot(along, along), 0.0, 1.0);
    return (point - from - along * part).length();
}

Figure::Figure(const Project& project, const Entity& entity, Vec2 layerShift)
    : props(entity.props), origin(props->position + layerShift) {
    const Ptr<Components> components = resolveComponents(project.get<Prefab>(props->prefab), *props);
    note = components->note;
    if (const Rect shown = entityBounds(project, EntityLook::of(*components)); !shown.empty()) {
        art = Box::of(shown);
    }
    if (hasPoints(props->shape)) {
        body = props->points.empty() ? pointMarker : boxAround(props->points);
    } else if (hasOutline()) {
        body = {{}, props->size};
    } else if (art) {
        body = *art;
    } else if (props->shape == EntityShape::Point) {
        body = pointMarker;
    } else {
        body = components->collider ? components->collider->box() : standingMarker;
    }
}

Vec2 Figure::toLevel(Vec2 local) const {
    const Vec2 scaled{local.x * props->scale.x, local.y * props->scale.y};
    return origin + (props->rotation == 0 ? scaled : rotated(scaled, props->rotation));
}

Vec2 Figure::toLocal(Vec2 level) const {
    const Vec2 upright = rotated(level - origin, -props->rotation);
    return {upright.x / props->scale.x, upright.y / props->scale.y};
}

std::vector<Vec2> Figure::corners(Box local) const {
    return {toLevel(local.min), toLevel({local.max.x, local.min.y}), toLevel(local.max),
            toLevel({local.min.x, local.max.y})};
}

std::vector<Vec2> Figure::outline() const {
    std::vector<Vec2> points;
    if (hasPoints(props->shape)) {
        points = props->points;
    } else if (props->shape == EntityShape::Circle) {
        for (int side = 0; side < circleSides; ++side) {
            const Vec2 out = rotated({0.5, 0}, 360.0 * side / circleSides);
            points.push_back(body.center() + Vec2{out.x * props->size.x, out.y * props->size.y});
        }
    }
    for (Vec2& point : points) {
        point = toLevel(point);
    }
    return points.empty() ? corners(body) : points;
}

Box Figure::bounds() const {
    const Box box = boxAround(outline());
    return art && hasOutline() ? box.united(boxAround(corners(*art))) : box;
}

Figure::Hit Figure::hit(Vec2 level, double reach) const {
    if (art && art->contains(toLocal(level))) {
        return Hit::Direct;
    }
    const std::vector<Vec2> points = outline();
    const bool closed = props->shape != EntityShape::Path;
    const bool inside = closed && encloses(points, level);
    if (inside && (!hasOutline() || isPaper())) {
        return Hit::Direct;
    }
    if (anySide(points, closed,
                [&](Vec2 from, Vec2 to) { return distanceToSegment(level, from, to) <= reach; })) {
        return hasOutline() ? Hit::Direct : Hit::Inside;
    }
    return inside ? Hit::Inside : Hit::Miss;
}

bool Figure::touches(Box area) const {
    const std::vector<Vec2> points = outline();
    return anySide(points, props->shape != EntityShape::Path,
                   [&](Vec2 from, Vec2 to) { return crosses(area, from, to); }) ||
           (!hasOutline() && encloses(points, area.center()));
}

const char* effectKeyOf(const EntityProps& entity) {
    for (const char* key : {"particles", "water", "weather", "light"}) {
        if (entity.components[key].isSet()) {
            return key;
        }
    }
    return nullptr;
}

std::string entityLabel(const EntityProps& entity) {
    if (!entity.name.empty() || !entity.prefab.empty()) {
        return entity.name.empty() ? entity.prefab : entity.name;
    }
    if (const Value& note = entity.components["note"]; note.isSet()) {
        const std::string text = note.record()["text"].text();
        const std::string firstLine = text.substr(0, text.find('\n'));
        return firstLine.empty() ? fromQt(tr("Note")) : firstLine;
    }
    if (isJoint(entity)) {
        const std::string kind = entity.components["joint"].record()["kind"].text();
        return kind.empty() ? fromQt(tr("Hinge")) : labelOf(kind);
    }
    if (const char* effect = effectKeyOf(entity)) {
        return labelOf(effect);
    }
    constexpr std::array names{QT_TR_NOOP("Entity"), QT_TR_NOOP("Point"),   QT_TR_NOOP("Box"),
                               QT_TR_NOOP("Circle"), QT_TR_NOOP("Polygon"), QT_TR_NOOP("Path")};
    return fromQt(tr(names[std::size_t(entity.shape)]));
}

} // namespace retake
