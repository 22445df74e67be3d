#include "runtime/world/inspection.h"

#include "runtime/base/turning.h"
#include "runtime/content/health_components.h"
#include "runtime/content/script_fields.h"
#include "runtime/world/collider_shapes.h"
#include "runtime/world/frames.h"
#include "runtime/world/sprite_mask.h"
#include "runtime/world/systems.h"

namespace retake {
namespace {

using Kind = WorldMark::Kind;
using Form = WorldMark::Form;

std::vector<Vec2> cornersOf(Box box) {
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

Box boxAround(const std::vector<Vec2>& points) {
    Box box{points[0], points[0]};
    for (const Vec2 point : points) {
        box = box.united({point, point});
    }
    return box;
}

std::vector<Vec2> placed(std::vector<Vec2> points, Vec2 origin, double degrees, Vec2 scale) {
    for (Vec2& point : points) {
        point = origin + turnedBy({point.x * scale.x, point.y * scale.y}, degrees);
    }
    return points;
}

/// It has a collider. A mover's is upright and square, whatever its entity says.
WorldMark colliderMark(const LiveEntity& entity, Kind kind) {
    if (entity.collider->shape == ColliderShape::Circle && !entity.isMover()) {
        return {kind, Form::Circle, {entity.bounds.min, entity.bounds.max}};
    }
    const double degrees = colliderRotation(entity);
    return {kind, Form::Polygon, placed(cornersOf(entity.collider->box()), entity.position, degrees, {1, 1})};
}

/// Each run of covered pixels in a row is a box.
void addMask(const SpriteMask& mask, Rect view, std::vector<WorldMark>& marks) {
    if (!mask.art) {
        marks.push_back({Kind::Sensor, Form::Polygon, {mask.corners.begin(), mask.corners.end()}});
        return;
    }
    const Rect area = mask.area.intersected(view);
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            const int start = x;
            while (x < area.right() && mask.covers({x, y})) {
                ++x;
            }
            if (x > start) {
                marks.push_back({Kind::Pixels, Form::Polygon, cornersOf(Box::of({start, y, x - start, 1}))});
            }
        }
    }
}

/// The area or line that it marks. A path stays where it was placed, while its entity may travel along it.
std::optional<WorldMark> shapeMark(const LiveEntity& entity, Kind kind) {
    const EntityProps& props = entity.props();
    const auto here = [&](std::vector<Vec2> points) {
        return placed(std::move(points), entity.position, entity.rotation, entity.scale);
    };
    if (props.shape == EntityShape::Box) {
        return WorldMark{kind, Form::Polygon, here(cornersOf({{}, props.size}))};
    }
    if (props.shape == EntityShape::Circle) {
        const double diameter =
            std::min(std::abs(props.size.x * entity.scale.x), std::abs(props.size.y * entity.scale.y));
        const Box square = Box::around(here({props.size / 2})[0], {diameter, diameter});
        return WorldMark{kind, Form::Circle, {square.min, square.max}};
    }
    if (props.shape == EntityShape::Polygon && !props.points.empty()) {
        return WorldMark{kind, Form::Polygon, here(props.points)};
    }
    if (props.shape == EntityShape::Path && !props.points.empty()) {
        return WorldMark{kind, Form::Line,
                         placed(props.points, entity.placedAt, props.rotation, props.scale)};
    }
    return std::nullopt;
}

/// Around its art; else around its collider, its area or its position.
Box extentOf(const WorldState& world, const LiveEntity& entity) {
    EntityLook look = EntityLook::of(*entity.components);
    look.position = entity.position;
    look.rotation = entity.rotation;
    look.scale = {entity.scale.x * entity.facing, entity.scale.y};
    look.clip = entity.clip;
    look.clipTicks = world.tick - entity.clipStart;
    if (const Rect art = entityBounds(world.project, look); !art.empty()) {
        const PlacedLayer* layer = world.level->findLayer(entity.layer);
        const Vec2 lag = layer ? Vec2{1, 1} - layer->parallax : Vec2{};
        const Point camera = world.camera.view().topLeft();
        return Box::of(art).translated({camera.x * lag.x, camera.y * lag.y});
    }
    if (entity.collider) {
        return entity.bounds;
    }
    const std::optional<WorldMark> shape = shapeMark(entity, Kind::Picked);
    return shape && shape->form != Form::Line ? boxAround(shape->points)
                                              : Box::around(entity.position, {8, 8});
}

void addColliders(const WorldState& world, Box view, std::vector<WorldMark>& marks) {
    for (const auto& [collision, kind] : {std::pair(Collision::Solid, Kind::Solid),
                                          {Collision::OneWay, Kind::OneWay},
                                          {Collision::Ladder, Kind::Ladder},
                                          {Collision::Hazard, Kind::Hazard}}) {
        for (const Convex& piece : world.physics->tiles().piecesIn(view.grown(2), collision)) {
            const std::span<const Vec2> corners = piece.corners();
            marks.push_back(
                {kind, corners.size() > 2 ? Form::Polygon : Form::Line, {corners.begin(), corners.end()}});
        }
    }
    std::vector<LiveEntity*> found;
    world.colliders.collect(view, found);
    std::sort(found.begin(), found.end(), madeBefore);
    for (const LiveEntity* entity : found) {
        if (entity->mask && !entity->destroyed) {
            addMask(*entity->mask, view.covering(), marks);
        }
        if (!entity->destroyed && (entity->body || !entity->mask)) {
            marks.push_back(colliderMark(*entity, entity->body ? Kind::Blocker : Kind::Sensor));
        }
    }
}

/// The hit boxes that damage is limited to, and every point.
void addFrameMarks(const WorldState& world, Box view, std::vector<WorldMark>& marks) {
    std::vector<LiveEntity*> found;
    world.shown.collect(view, found);
    std::sort(found.begin(), found.end(), madeBefore);
    for (const LiveEntity* entity : found) {
        const std::optional<ShownFrame> frame =
            entity->destroyed ? std::nullopt : shownFrameOf(world, *entity);
        const FrameMarks* own = frame ? frame->sprite->marksOf(frame->frame) : nullptr;
        if (!own) {
            continue;
        }
        if (const Ptr<DamageComponent>& damage = entity->components->damage; damage && damage->active) {
            if (const auto corners = hitBoxOf(world, *entity, damage->hitBox)) {
                marks.push_back({Kind::Damage, Form::Polygon, {corners->begin(), corners->end()}});
            }
        }
        for (const AttachmentPoint& point : own->points) {
            const Box dot = Box::around(inLevel(*entity, frame->placed(point.position)), {2, 2});
            marks.push_back({Kind::Point, Form::Circle, {dot.min, dot.max}});
        }
    }
}

void addShapes(const WorldState& world, const Overlays& wanted, std::vector<WorldMark>& marks) {
    for (const LiveEntity* entity : world.entities.all.list()) {
        const auto add = [&](std::optional<WorldMark> mark) {
            if (mark) {
                mark->label = entity->props().name;
                marks.push_back(std::move(*mark));
            }
        };
        if (wanted.paths && entity->props().shape == EntityShape::Path) {
            add(shapeMark(*entity, Kind::Path));
        }
        if (wanted.triggers && entity->components->triggers) {
            const std::optional<WorldMark> shape = shapeMark(*entity, Kind::Trigger);
            const bool isArea = shape && shape->form != Form::Line;
            add(entity->collider && (entity->components->collider || !isArea)
                    ? colliderMark(*entity, Kind::Trigger)
                    : shape);
        }
    }
}

} // namespace

std::vector<WorldMark> marksOf(const World& world, const Overlays& wanted) {
    const WorldState& state = world.state();
    const Box view = Box::of(world.view());
    std::vector<WorldMark> marks;
    if (wanted.colliders) {
        addColliders(state, view, marks);
        addFrameMarks(state, view, marks);
    }
    if (wanted.triggers || wanted.paths) {
        addShapes(state, wanted, marks);
    }
    if (world.exists(wanted.picked)) {
        marks.push_back({Kind::Picked, Form::Polygon,
                         cornersOf(extentOf(state, *state.entities.find(wanted.picked))),
                         liveLabel(world, wanted.picked)});
    }
    std::erase_if(marks, [&](const WorldMark& mark) {
        return mark.points.empty() || !boxAround(mark.points).grown(1).overlaps(view);
    });
    for (WorldMark& mark : marks) {
        for (Vec2& point : mark.points) {
            point -= view.min;
        }
    }
    return marks;
}

std::vector<Handle> entitiesAt(const World& world, Vec2 pixel) {
    const Vec2 place = pixel + Vec2::of(world.view().topLeft());
    std::vector<std::pair<double, Handle>> bySize;
    for (const LiveEntity* entity : world.state().entities.all.list()) {
        const Box extent = extentOf(world.state(), *entity);
        if (extent.contains(place) || (entity->collider && entity->bounds.contains(place))) {
            bySize.emplace_back(extent.size().x * extent.size().y, entity->handle);
        }
    }
    std::sort(bySize.begin(), bySize.end());
    std::vector<Handle> found(bySize.size());
    std::ranges::transform(bySize, found.begin(), [](const auto& each) { return each.second; });
    return found;
}

std::vector<Handle> allEntities(const World& world) {
    const std::vector<LiveEntity*> entities = world.state().entities.all.list();
    std::vector<Handle> handles(entities.size());
    std::ranges::transform(entities, handles.begin(), &LiveEntity::handle);
    return handles;
}

std::string liveLabel(const World& world, Handle entity) {
    const std::string& name = world.name(entity).empty() ? world.prefab(entity) : world.name(entity);
    return name.empty() ? world.id(entity).text() : name;
}

std::optional<EntityReport> reportOn(const World& world, Handle entity) {
    if (!world.exists(entity)) {
        return std::nullopt;
    }
    const LiveEntity& live = *world.state().entities.find(entity);
    Record fields{{"position", live.position}, {"velocity", live.velocity}, {"rotation", live.rotation},
                  {"scale", live.scale},       {"visible", live.visible},   {"values", live.values}};
    for (const Field& component : Components::schema().fields) {
        if (world.hasComponent(entity, component.key)) {
            Record values;
            for (const Field& field : component.schema->fields) {
                values.set(field.key, fieldOf(live, component.key, field));
            }
            fields.set(component.key, std::move(values));
        }
    }
    return EntityReport{entity,
                        live.id,
                        liveLabel(world, entity),
                        live.home,
                        live.props().prefab,
                        schemaOf(scriptFields(world.project(), *live.components),
                                 declaredFields(live.prefab.get(), live.props())),
                        std::move(fields)};
}

void tune(World& world, Handle entity, const Path& path, const Value& value) {
    const auto& key = std::get<std::string>(path.at(0));
    if (key == "position") {
        world.setPosition(entity, *value.as<Vec2>());
    } else if (key == "velocity") {
        world.setVelocity(entity, *value.as<Vec2>());
    } else if (key == "rotation") {
        world.setRotation(entity, *value.as<double>());
    } else if (key == "scale") {
        world.setScale(entity, *value.as<Vec2>());
    } else if (key == "visible") {
        world.setVisible(entity, *value.as<bool>());
    } else if (key == "values") {
        world.setValue(entity, std::get<std::string>(path.at(1)), value);
    } else {
        world.setField(entity, key, std::get<std::string>(path.at(1)), value);
    }
}

} // namespace retake
