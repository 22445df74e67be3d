#include "editor/tools/entities/arranging.h"

#include "editor/core/edits.h"
#include "editor/tools/entities/entity_index.h"
#include "editor/tools/entities/picking.h"
#include "runtime/content/collision_components.h"

namespace retake {
namespace {

double along(Vec2 point, Axis axis) {
    return axis == Axis::Horizontal ? point.x : point.y;
}

Vec2 step(Axis axis, double length) {
    return axis == Axis::Horizontal ? Vec2{length, 0} : Vec2{0, length};
}

Vec2 mirrored(Vec2 point, Axis axis) {
    return point - step(axis, 2 * along(point, axis));
}

/// An entity that moves by itself, and where it lies along an axis.
struct Span {
    Id id;
    double start = 0;
    double length = 0;
    double shift = 0;
};

/// Lets `arrange` set the shift of each entity that does not move with another of them.
Project withSpansShifted(const Project& project, const std::string& level, const EntityIds& entities,
                         Axis axis, const std::function<void(std::vector<Span>&)>& arrange) {
    const auto& old = require<Level>(project, level);
    const Lineage lineage(old);
    const EntityIds family = lineage.family(entities);
    std::vector<Span> spans;
    for (const LooseEntity& entity : gatherEntities(old, entities)) {
        if (!family.contains(entity.props->parent)) {
            const Box bounds = Figure(project, {entity.props}).bounds();
            spans.push_back({entity.props->id, along(bounds.min, axis), along(bounds.size(), axis)});
        }
    }
    if (spans.size() < 2) {
        return project;
    }
    arrange(spans);
    std::map<Id, double> shifts;
    for (const Span& span : spans) {
        for (const Id member : lineage.family({span.id})) {
            shifts[member] = std::round(span.shift);
        }
    }
    return withEntities(project, level, family, [&](const Entity& entity, Vec2) {
        return withOwn(entity.props, "position", entity.props->position + step(axis, shifts[entity.id()]));
    });
}

/// Sets a component's field, or clears it when the prefab gives that value anyway.
Props<EntityProps> withOverride(const Props<EntityProps>& props, const Prefab* prefab, const char* component,
                                const char* key, const Value& value) {
    const Path path{"components", component, key};
    const bool inherits = prefab && valueAt(prefab->props.record(), {"components", component}).isSet();
    Value beneath = inherits ? valueAt(prefab->props.record(), path) : Value();
    beneath = beneath.isSet() ? beneath : EntityProps::schema().fieldAt(path)->defaultValue;
    Props<EntityProps> next = props.withAt(path, value == beneath ? Value() : value);
    if (inherits && next->components[component].record().empty()) {
        next = next.withAt({"components", component}, {});
    }
    return next->components.empty() ? next.with("components", {}) : next;
}

/// The orders that put `moving` just past the layer's other entities, or past the next that they overlap.
void restack(const Project& project, const Layer& layer, const EntityIds& moving, Restack where,
             std::map<Id, int>& orders) {
    const bool rising = where == Restack::ToFront || where == Restack::Forward;
    const bool allTheWay = where == Restack::ToFront || where == Restack::ToBack;
    std::vector<const Entity*> stack = layer.entities.all();
    if (!rising) {
        std::reverse(stack.begin(), stack.end());
    }
    std::vector<const Entity*> met;
    std::optional<Box> covered;
    const Entity* passed = nullptr;
    for (const Entity* entity : stack) {
        if (moving.contains(entity->id())) {
            const Box bounds = Figure(project, *entity).bounds();
            covered = bounds.united(covered.value_or(bounds));
            met.push_back(entity);
        } else if (covered &&
                   (allTheWay || (!passed && covered->overlaps(Figure(project, *entity).bounds())))) {
            passed = entity;
        }
    }
    if (!passed) {
        return;
    }
    // Entities that tie keep their order among themselves, so they share a number again.
    const int direction = rising ? 1 : -1;
    int order = passed->props->order;
    for (std::size_t index = 0; index < met.size(); ++index) {
        order += index > 0 && met[index]->props->order == met[index - 1]->props->order ? 0 : direction;
        orders[met[index]->id()] =
            direction * std::max(direction * order, direction * met[index]->props->order);
    }
    if (allTheWay) {
        return;
    }
    // What they overlap beyond the one that they pass makes room, to stay beyond them.
    for (auto next = std::find(stack.begin(), stack.end(), passed) + 1; next != stack.end(); ++next) {
        if (!moving.contains((*next)->id()) && covered->overlaps(Figure(project, **next).bounds())) {
            order = direction * std::max(direction * order + 1, direction * (*next)->props->order);
            orders[(*next)->id()] = order;
        }
    }
}

} // namespace

Project withEntitiesAligned(const Project& project, const std::string& level, const EntityIds& entities,
                            Axis axis, double edge) {
    return withSpansShifted(project, level, entities, axis, [&](std::vector<Span>& spans) {
        double start = spans.front().start;
        double end = start;
        for (const Span& span : spans) {
            start = std::min(start, span.start);
            end = std::max(end, span.start + span.length);
        }
        for (Span& span : spans) {
            span.shift = start + (end - start) * edge - (span.start + span.length * edge);
        }
    });
}

Project withEntitiesDistributed(const Project& project, const std::string& level, const EntityIds& entities,
                                Axis axis) {
    return withSpansShifted(project, level, entities, axis, [](std::vector<Span>& spans) {
        std::stable_sort(spans.begin(), spans.end(), [](const Span& a, const Span& b) {
            return a.start + a.length / 2 < b.start + b.length / 2;
        });
        double room = spans.back().start + spans.back().length - spans.front().start;
        for (const Span& span : spans) {
            room -= span.length;
        }
        double next = spans.front().start;
        for (Span& span : spans) {
            span.shift = next - span.start;
            next += span.length + room / double(spans.size() - 1);
        }
    });
}

Project withEntitiesRestacked(const Project& project, const std::string& level, const EntityIds& entities,
                              Restack where) {
    std::map<Id, int> orders;
    for (const Ptr<Layer>& layer : require<Level>(project, level).layers) {
        restack(project, *layer, entities, where, orders);
    }
    EntityIds changed;
    for (const auto& [id, order] : orders) {
        changed.insert(id);
    }
    return withEntities(project, level, changed, [&](const Entity& entity, Vec2) {
        return withOwn(entity.props, "order", orders[entity.id()]);
    });
}

Props<EntityProps> flipped(const Project& project, Props<EntityProps> props, Axis axis) {
    const Ptr<Prefab> prefab = project.get<Prefab>(props->prefab);
    const Ptr<Components> components = resolveComponents(prefab, *props);
    props = withOwn(props, "rotation", -props->rotation);
    // A box or a circle always grows right and down from its position, so the position changes sides.
    const bool hasSize = props->shape == EntityShape::Box || props->shape == EntityShape::Circle;
    const Vec2 swing = hasSize ? step(axis, -along(props->size, axis)) : Vec2{};
    props = withOwn(props, "position", Figure(project, {props}).toLevel(swing));
    if (hasPoints(props->shape)) {
        List points;
        for (const Vec2 point : props->points) {
            points.emplace_back(mirrored(point, axis));
        }
        props = withOwn(props, "points", points);
    }
    if (const Ptr<SpriteComponent>& sprite = components->sprite) {
        props = axis == Axis::Horizontal
                    ? withOverride(props, prefab.get(), "sprite", "flip_x", !sprite->flipX)
                    : withOverride(props, prefab.get(), "sprite", "flip_y", !sprite->flipY);
    }
    if (const Ptr<ColliderComponent>& collider = components->collider; collider && !collider->fitArt) {
        const Vec2 offset = mirrored(collider->box().center(), axis) - swing + Vec2{0, collider->size.y / 2};
        props = withOverride(props, prefab.get(), "collider", "offset", offset);
    }
    return props;
}

Project withEntitiesFlipped(const Project& project, const std::string& level, const EntityIds& entities,
                            Axis axis) {
    const auto& old = require<Level>(project, level);
    const Vec2 center = boundsOfEntities(project, old, entities).value_or(Box{}).center();
    return withEntities(project, level, Lineage(old).family(entities),
                        [&](const Entity& entity, Vec2 offset) {
                            const Vec2 middle = center - offset;
                            const Vec2 position = middle + mirrored(entity.props->position - middle, axis);
                            return flipped(project, withOwn(entity.props, "position", position), axis);
                        });
}

Project withEntitiesTurned(const Project& project, const std::string& level, const EntityIds& entities,
                           double degrees) {
    const auto& old = require<Level>(project, level);
    return withEntitiesTurnedAbout(project, level, Lineage(old).family(entities),
                                   boundsOfEntities(project, old, entities).value_or(Box{}).center(),
                                   degrees);
}

Project withEntitiesTurnedAbout(const Project& project, const std::string& level, const EntityIds& entities,
                                Vec2 center, double degrees) {
    return withEntities(project, level, entities, [&](const Entity& entity, Vec2 offset) {
        const Vec2 middle = center - offset;
        const Vec2 position = middle + rotated(entity.props->position - middle, degrees);
        return withOwn(withOwn(entity.props, "position", position), "rotation",
                       std::remainder(entity.props->rotation + degrees, 360));
    });
}

} // namespace retake
